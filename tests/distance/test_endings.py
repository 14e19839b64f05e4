"""Endings that cross on the wire come to one outcome, wherever it is shown."""

from copy import deepcopy
from functools import cache
from itertools import product

import pytest

from mineduel.locales import english
from support.device import DAY
from support.far import Side, chances, exchange, likeliest, play, seated


@cache
def near_the_end():
    """The mover, who has a sure mine to win with, and the other."""
    for seed in range(30):
        sides = seated(seed, limit=60)
        while not (state := sides[0].played.state).over:
            square = likeliest(state.view())
            if state.scores[state.turn] == 10 and chances(state.view())[square] == 1:
                return sides[state.turn], sides[1 - state.turn]
            play(*sides, moves=1)
    raise AssertionError("no game came to a sure last mine")


def act(side, deed):
    if deed == "win":
        side.tab.move(likeliest(side.played.state.view()))
    else:
        side.wait(70_000 * (deed == "claim"))
        side.do(deed).wait(4000)


# By what the mover and the other did: who wins.
WINNERS = {
    ("win", "resign"): "mover",
    ("win", "walk_away"): "mover",
    ("win", "claim"): "mover",
    ("resign", "resign"): None,
    ("resign", "walk_away"): "other",
    ("resign", "claim"): "other",
    ("walk_away", "resign"): None,
    ("walk_away", "walk_away"): "other",
    ("walk_away", "claim"): "other",
}


def assert_shown(side, won):
    """None is for neither."""
    [game] = side.tab.listed("review_past")
    [entry] = side.tab.past_games()
    standing = english(entry["standing"][0])
    assert standing.startswith("You won") == (won is True)
    assert standing.startswith("Left at") == (won is None)
    assert side.tab.row(side.match["rival"]) == [won is True, won is False]
    if side.tab.panel["kind"] == "match":
        assert english(side.tab.panel["result"]["title"]) == standing
    return side.device.stored(f"past.{game}")["record"]


@pytest.mark.parametrize(("deeds", "order"), [*product(WINNERS, (1, -1))])
def test_every_pair_in_both_orders(deeds, order):
    sides = mover, other = deepcopy(near_the_end())
    for side, deed in zip(sides, deeds, strict=True):
        act(side, deed)
    exchange(*sides[::order])
    winner = WINNERS[deeds]
    records = {
        assert_shown(side, winner and winner == name)
        for side, name in ((mover, "mover"), (other, "other"))
    }
    assert len(records) == 1


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("deeds", "winner"),
    [(("claim", "claim"), None), (("claim", "walk_away"), 0), (("walk_away", "walk_away"), None)],
)
def test_when_a_move_is_lost_each_thinks_that_the_other_owes(deeds, winner, order):
    sides = host, guest = seated(limit=60)
    play(host, guest, moves=1)
    mover = sides[host.played.state.turn]
    view = mover.played.state.view()
    mover.tab.move(min(view.closed_squares(), key=chances(view).__getitem__))
    mover.do("receipt", relay="wss://relay.test", serial=mover.post["serial"], refusal="")
    for side, deed in zip(sides, deeds, strict=True):
        act(side, deed)
    exchange(*sides[::order])
    won = [None if winner is None else winner == seat for seat in (0, 1)]
    assert assert_shown(host, won[0]) == assert_shown(guest, won[1])


def test_leaving_is_resigning_unless_the_rival_owes():
    for leaver, counts in ((0, [0, 1]), (1, [0, 0])):
        sides = deepcopy(near_the_end())
        act(side := sides[leaver], "walk_away")
        exchange(*sides)
        assert (side.tab.row(side.match["rival"]), side.row) == (counts, None)
        assert sides[1 - leaver].tab.row(side.match["name"]) == counts[::-1]


def test_a_move_that_no_relay_took_does_not_make_leaving_free():
    host, guest = seated()
    view = host.played.state.view()
    host.tab.move(min(view.closed_squares(), key=chances(view).__getitem__))
    act(host, "walk_away")
    exchange(host, guest)
    assert (host.tab.row("Bob"), guest.tab.row("Ann")) == ([0, 1], [1, 0])


def test_leaving_is_called_off_if_the_turn_comes_meanwhile():
    host, guest = seated()
    guest.do("walk_away")
    while host.played.state.turn == 0:
        play(host, guest, moves=1)
    guest.wait(4000)
    assert guest.row["turn"]


def test_a_host_who_leaves_as_the_guest_begins_and_resigns_still_learns_of_it():
    host, guest = Side(0, "Ann"), Side(1, "Bob")
    host.deliver(guest.join(host.invite()).post, guest)
    guest.deliver(host.post, host)
    act(host, "walk_away"), act(guest, "resign")
    exchange(host, guest)
    assert assert_shown(host, True) == assert_shown(guest, False)


def test_a_device_that_has_slept_may_claim_only_once_it_has_caught_up():
    _, guest = seated(limit=60)
    guest.device.now += 3_600_000
    assert guest.tab.refuses("claim", match=guest.name) == "refused-not-now"
    guest.wait(0)
    assert guest.tab.panel["claim"] is None
    guest.wait(8000)
    assert guest.tab.panel["claim"]


def test_an_ending_is_kept_until_the_rival_has_it():
    host, guest = seated()
    act(host, "walk_away")
    host.device.now += 30 * DAY
    exchange(host.reload(), guest)
    assert guest.tab.row("Ann") == [1, 0]
    guest.do("walk_away")
    assert (host.tab.wires, guest.tab.wires) == ({}, {})
