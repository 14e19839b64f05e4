"""One seeded match through bad relays, with reloads, second tabs and endings that cross."""

import json
from itertools import takewhile
from unittest.mock import patch

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.fields import FIELDS, Field
from mineduel.session.choices import BOMBS
from mineduel.storage.store import MATCH
from support.device import DAY
from support.network import Network, Page, Relay

ENDINGS = ("resign", "walk_away", "claim")


@patch.dict(FIELDS["duel"], small=Field(5, 5, 5))
def rough_match(seed):
    """Gives how it ended, once all that must be true has been found so."""
    network = _bad_network(seed)
    rng = network.rng
    devices = [network.device(name) for name in ("Ann", "Bob")]
    host, guest = (Page(network, device, field="small", players="2") for device in devices)
    name = guest.join(link := host.invite(limit=rng.choice([0, 60]), bombs=BOMBS[seed % 3 == 2]))
    for relay in [*network.relays.values()][1:]:
        relay.withholds = not rng.below(4)

    def matches():
        return [device.stored(MATCH + name)["match"] for device in devices]

    def is_live():
        return any(map(protocol.is_live, matches()))

    def is_settled():
        ours, theirs = (protocol.current(match) for match in matches())
        return not is_live() and all(ours[part] == theirs[part] for part in ("record", "quits"))

    for _ in takewhile(lambda _: is_live(), range(20)):
        _stir(network, rng.choice(devices), name)
    _calm(network, devices, name)
    if protocol.may_rejoin(matches()[1]):
        network.pages[1].join(link)
    for _ in range(100):
        if is_settled():
            break
        for page in network.pages:
            _move(page, name)
        network.run(10_000)
    assert not is_live(), "it is stuck"
    _assert_no_draw_was_reopened(network.sent)
    ours, theirs = (_outcome(page, name) for page in network.pages)
    assert ours == theirs
    return ours[0]


def _bad_network(seed):
    network = Network(seed=seed)
    rng = network.rng
    for at in range(1 + rng.below(3)):
        rates = rng.choice([0, 10, 40]), rng.choice([0, 30]), rng.choice([0, 300, 9000])
        network.relays[f"wss://{at}.test"] = Relay(*rates, a_minute=rng.choice([None, 10, 6]))
    return network


def _stir(network, device, name):
    rng = network.rng
    pages = [page for page in network.pages if page.device is device]
    page, fate = rng.choice(pages or [None]), rng.below(40)
    if not page or (fate == 0 and len(pages) < 2):
        page = Page(network, device, players="2")
        page.attempt("attend", match=name)
    elif fate == 1:
        page.frozen = not page.frozen
    elif fate == 2:
        page.close(parting=bool(rng.below(2)))
    elif fate == 3:
        page.reload()
    elif fate == 4:
        device.skew = rng.choice([0, 0, DAY // 24])
    elif fate == 5:
        device.fill()
        _move(page, name)
        device.free()
    elif fate in (6, 7):  # either alone, or both at once
        for each in [page] if fate == 6 else network.pages:
            each.attempt(rng.choice(ENDINGS), match=name)
    else:
        page.attempt("play_here", match=name)
        page.attempt("claim", match=name)
        _move(page, name)
    network.run(rng.choice([10, 100, 3000, 5000, 70_000 if not rng.below(4) else 100]))


def _move(page, name):
    page.attempt("attend", match=name)
    closed = [at for at, letter in enumerate(page.tab.board["cells"]) if letter == "."]
    if page.tab.panel["kind"] == "match" and "move" in page.tab.screen["may"]:
        square, throws = page.network.rng.choice(closed), "bomb" in page.tab.screen["may"]
        if throws:
            page.attempt("bomb")
        for _ in range(1 + throws):
            page.attempt("move", gesture="tap", square=square)


def _calm(network, devices, name):
    """One new page each, and relays that lose nothing more."""
    for relay in network.relays.values():
        relay.drops = 0
    for page in [*network.pages]:
        if page in network.pages:
            page.close()
    for device in devices:
        Page(network, device, players="2").attempt("attend", match=name)


def _assert_no_draw_was_reopened(events):
    """Each link went out with one move, and no side ever took a move back."""
    told = {}
    for event in events:
        for telling in json.loads(event["text"])["games"]:
            told.setdefault((event["sender"], telling["number"]), []).append(telling)
    for tellings in told.values():
        longest = max((each["moves"] for each in tellings), key=len)
        assert all(each["moves"] == longest[: len(each["moves"])] for each in tellings)
        assert len({each["end"] for each in tellings}) == 1


def _outcome(page, name):
    """How it ended and its record, which the match, Past games and Statistics must all tell."""
    match, tab = page.device.stored(MATCH + name)["match"], page.tab
    played = games.standing(protocol.current(match))
    past = [page.device.stored(f"past.{game}")["record"] for game in tab.listed("review_past")]
    winner = played and played.state.winner
    counts = [0, 0] if winner is None else [winner == match["seat"], winner != match["seat"]]
    assert tab.row(match["rival"] or "?") == counts
    if not (played and played.state.over and (played.record.moves or winner is not None)):
        return ("unplayed",)
    assert past == [played.text()]
    return (
        f"{played.state.ended}{' by both' * (winner is None and played.state.ended != 'left')}",
        past,
    )
