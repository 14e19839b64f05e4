"""Aiming and throwing a bomb, and all that a game with bombs touches."""

import pytest

from mineduel.lessons.course import LESSONS
from mineduel.locales import english
from support.device import Device
from support.records import closed_safe, hidden_mines

FOR_TWO = {"players": "2", "field": "small", "bombs": "on"}


def behind(**address):
    """The side to move is one mine down."""
    tab = Device().open(**FOR_TWO | address).dig(mine=True)
    return tab.dig()


def badges(tab):
    seats = tab.bar["seats"]
    return [seats[side]["bomb"] for side in (tab.state.turn, 1 - tab.state.turn)]


def test_bombs_are_off_unless_chosen_and_never_in_a_daily():
    tab = Device().open(field="small")
    assert (tab.screen["bomb"], tab.bar["seats"][0]["bomb"]) == (None, None)
    assert tab.refuses("bomb") == "refused-no-bombs"
    assert tab.choose(bombs="on").record.setup.bombs
    assert tab.address["bombs"] == "on"
    assert tab.device.open().record.setup.bombs
    assert not tab.do("daily", game="duel").record.setup.bombs
    assert not Device().open(game="classic", bombs="on").record.setup.bombs


def test_each_seat_shows_whether_its_bomb_may_be_thrown():
    level = Device().open(**FOR_TWO)
    assert (badges(level), level.refuses("bomb")) == (["held", "held"], "refused-not-behind")
    tab = behind()
    assert badges(tab) == ["ready", "held"]
    aim = hidden_mines(tab.state)[0]
    assert badges(tab.do("bomb").move(aim, "tap").move(aim, "tap"))[1] == "thrown"


@pytest.mark.parametrize("embedded", [False, True])
def test_only_a_second_tap_on_the_same_square_throws(embedded):
    tab = behind(embedded=embedded)
    first, second = closed_safe(tab.state)[:2]
    record = tab.game["record"]
    tab.do("bomb").move(first, "tap").move(second, "tap")
    assert (tab.game["record"], tab.screen["bomb"]["square"]) == (record, second)
    assert tab.board["area"] == tab.ask("cover", square=second)
    tab.move(second, "tap")
    assert tab.record.moves[-1][:2] == ("bomb", second)
    assert (len(tab.board["craters"]), tab.board["area"]) == (25, [])
    assert "bomb" in tab.events


def test_cancelling_puts_the_bomb_away_and_a_reload_keeps_its_aim():
    tab = behind()
    aim = hidden_mines(tab.state)[0]
    tab.do("bomb").move(aim, "tap").obey(tab.notice["offer"]["call"])
    assert not tab.screen["bomb"]["inHand"]
    assert tab.do("bomb").move(aim, "tap").reload().screen["bomb"]["square"] == aim
    assert tab.do("bomb").move(aim, "tap").record.moves[-1].kind == "dig"


def test_a_game_with_bombs_is_counted_apart_and_keeps_them_in_a_rematch_and_its_links():
    tab = Device().open(level="easy", field="small", bombs="on").win()
    assert (tab.row("Rabbit, with bombs"), tab.row("Rabbit")) == ([1, 0], [0, 0])
    for share in tab.ask("share"):
        if share["link"].startswith("#"):
            guest = Device().open().do("follow", link=share["link"])
            assert guest.bar["seats"][0]["bomb"] == "held"
    assert tab.obey(tab.panel["result"]["again"]["call"]).record.setup.bombs


def test_the_computer_throws_and_says_so():
    tab = Device().open(level="beginner", field="medium", bombs="on").dig(mine=True).dig().wait()
    assert tab.record.moves[2].kind == "bomb"
    assert english(tab.panel["log"]["lines"][0]["text"]).startswith("Chick: ")
    assert "bomb" in english(tab.panel["log"]["lines"][0]["text"])


def test_the_lesson_is_solved_only_by_a_throw_on_the_richest_area():
    tab, aim = Device().open().do("lesson", name="bomb", step=1), LESSONS["bomb"][1].answers[0]
    tab.move(aim, "tap")
    assert "Press Bomb first" in english(*tab.panel["remark"])
    assert tab.do("bomb").move(0, "tap").move(0, "tap").screen["phase"] == "play"
    assert tab.do("bomb").move(aim, "tap").move(aim, "tap").screen["phase"] == "over"
    assert [seat["score"] for seat in tab.bar["seats"]] == [8, 5]
