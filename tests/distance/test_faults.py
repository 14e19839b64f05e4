"""A faulty rival changes nothing."""

import json

import pytest

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.chance import chain
from mineduel.rng import Rng
from support.far import Side, chances, exchange, play, seated


def guesses(side):
    view = side.played.state.view()
    return [square for square in view.closed_squares() if chances(view)[square] < 1]


def forged(sender, telling=(), **changes):
    account = json.loads(sender.post["text"])
    account["games"][-1] |= dict(telling)
    return {**sender.post, "text": json.dumps(account | {"serial": 999} | changes)}


def link(side, index):
    return {"shown": index, "link": chain(protocol.current(side.match)["secret"])[index]}


def cause(hearer, sender, post):
    before = hearer.match
    hearer.tab.do("dismiss", topic="fault")
    hearer.deliver(post, sender)
    assert hearer.match == before
    return hearer.tab.stack[-1]["notices"][0]["text"][0]["args"]["cause"]["id"]


@pytest.mark.parametrize("bombs", ["off", "on"])
def test_each_fault_is_refused_with_its_cause_and_the_game_goes_on(bombs):
    host, guest = seated(bombs=bombs)
    first, second, *_ = guesses(host)
    start = host.played.record.setup.start
    for sender, post, expected in [
        (host, forged(host, {"moves": [first], "shown": 2, "link": "0" * 64}), "fault-link"),
        (host, forged(host, {"moves": [first]}), "fault-link"),
        (host, forged(host, link(host, 2)), "fault-link"),
        (host, forged(host, {"end": chain("x")[0], "link": chain("x")[1]}), "fault-link"),
        (host, forged(host, {"shown": 2**40}), "fault-link"),
        (host, forged(host, {"moves": [first, second], **link(host, 2)}), "fault-out-of-turn"),
        (guest, forged(guest, {"moves": [first], **link(guest, 2)}), "fault-out-of-turn"),
        (host, forged(host, {"moves": [start], **link(host, 2)}), "fault-square"),
        (host, forged(host, {"moves": [100], **link(host, 2)}), "fault-square"),
        (host, forged(host, {"moves": [1000 + first], **link(host, 2)}), "fault-square"),
        (host, forged(host, match="c" * 64), "fault-other-match"),
        (host, forged(host, version=1), "fault-version"),
        (host, forged(host, {"quit": "claimed"}), "fault-limit"),
        (host, forged(host, name="x" * 3000), "fault-malformed"),
        (host, forged(host, games=[]), "fault-malformed"),
        (host, forged(host, reaction="<b>"), "fault-malformed"),
        (host, {**host.post, "text": "[" * 2000}, "fault-malformed"),
    ]:
        assert cause(guest if sender is host else host, sender, post) == expected
    play(host, guest)
    assert host.played.record == guest.played.record


@pytest.mark.parametrize("reloads", [False, True])
def test_a_second_move_for_the_same_turn_is_refused(reloads):
    host, guest = seated()
    first, second, *_ = guesses(host)
    other = forged(host, {"moves": [second], **link(host, 2)})
    host.tab.move(first)
    guest.deliver(host.post, host)
    assert cause(guest.reload() if reloads else guest, host, other) == "fault-moves-changed"


def test_old_repeated_and_strangers_messages_are_dropped_in_silence():
    host, guest = seated()
    old, (stranger, _) = host.post, seated(seed=5)
    play(host, guest, moves=4)
    before = guest.match
    for post, sender in ((old, host), (host.post, host), (forged(host), stranger)):
        guest.deliver(post, sender)
        assert (guest.match, guest.tab.stack[-1]["notices"]) == (before, [])


def test_nobody_is_seated_without_the_ticket_or_with_another_version():
    host, guest = Side(0), Side(1)
    guest.join(host.invite())
    host.deliver(forged(guest, ticket="0" * 32), guest)
    assert (host.match["peer"], host.post) == ("", None)
    assert cause(host, guest, forged(guest, version=1)) == "fault-version"
    assert cause(host, guest, forged(guest, limit=60)) == "fault-limit"
    exchange(host, guest)
    assert host.tab.panel["seat"] == 0


def test_no_spoiled_message_raises_or_moves_for_this_side():
    host, guest = seated()
    play(host, guest, moves=3)
    rng, own = Rng(1), games.telling(protocol.current(guest.match))
    odd = [None, -1, 0, 1, 2, 5, 2**45, 0.5, "", "void", "\ud800", [], [0], [5, 5], {}, True]
    for serial in range(100, 700):
        account = json.loads(host.post["text"]) | {"serial": serial}
        place = rng.choice([account, account["games"][0]])
        place[rng.choice([key for key in place if key not in ("serial", "quit")])] = rng.choice(odd)
        guest.deliver({**host.post, "text": json.dumps(account)}, host)
    assert games.telling(protocol.current(guest.match)) == own
