"""Bombs at a distance."""

import pytest

from mineduel.bombs import may_throw
from mineduel.distance.invitation import read_invitation
from support.far import Side, exchange, play, seated


def until_one_may_throw(host, guest):
    while not may_throw(host.played.state.view()):
        play(host, guest, 1)
    return (host, guest)[host.played.state.turn], host.played.state.view().closed_squares()[0]


def test_the_game_has_the_bombs_of_the_link_that_the_guest_accepted():
    host, guest = Side(0, "Ann", field="small"), Side(1, "Bob")
    link = host.invite(bombs="on")
    assert read_invitation(link).bombs
    host.do("set_terms", field="small", limit=0, bombs="off")
    exchange(host, guest.join(link))
    assert host.played.record.setup.bombs
    assert host.played == guest.played


@pytest.mark.parametrize("seed", range(3))
def test_a_throw_shows_nothing_until_the_rival_answers_and_both_then_agree(seed):
    host, guest = seated(seed, bombs="on")
    thrower, aim = until_one_may_throw(host, guest)
    cells = thrower.tab.board["cells"]
    thrower.tab.do("bomb").move(aim, "tap").move(aim, "tap")
    assert thrower.reload().tab.board["cells"] == cells
    assert len(thrower.tab.board["area"]) == 25
    exchange(host, guest)
    assert host.played.record.moves[-1][:2] == ("bomb", aim)
    play(host, guest)
    assert host.played.state.over
    assert host.played == guest.played
    exchange(host.do("rematch"), guest.do("rematch"))
    assert host.played.state.bombs == guest.played.state.bombs == (1, 1)
