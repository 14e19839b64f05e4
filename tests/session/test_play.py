"""Moves, seats, help and what the screen allows."""

from contextlib import suppress

import pytest

from mineduel import referee
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.locales import english
from mineduel.referee.clearing import left_undecided
from support.device import Device
from support.records import MODES, hidden_mines


def seats(tab):
    return [english(seat["name"]) for seat in tab.bar["seats"]]


def test_a_screen_shows_no_hidden_mine_until_the_end():
    tab = Device().open(game="classic", field="medium").begin()
    assert set(tab.board["cells"]) <= set(".012345678")
    mines = hidden_mines(tab.state)
    cells = tab.dig(mine=True).board["cells"]
    assert [square for square, cell in enumerate(cells) if cell in "MX"] == mines


def test_a_move_does_not_replay_the_game(monkeypatch):
    tab = Device().open(game="classic").begin()
    monkeypatch.setattr(referee, "begin", None)
    assert tab.move(hidden_mines(tab.state)[0], "flag").bar["left"] == 9


def test_a_move_tells_its_events():
    tab = Device().open(players="2", field="small").dig(mine=True)
    blank = tab.state.grid.members(tab.state.layout.blanks)[0]
    assert tab.move(blank).events == ["start", "mine", "flood", "turn"]
    assert tab.win().events[-3:] == ["mine", "won", "end"]
    detail = tab.reply["events"][-1]["detail"]
    kind = {"game": "duel", "players": 2, "field": "small"}
    assert detail == kind | {"winner": 1, "scores": [1, 11], "seconds": 1.0}


def test_the_computer_moves_only_on_its_turn_and_not_while_paused_or_out_of_view():
    tab = Device().open(field="small")
    assert not tab.do("computer").record.moves
    link = Device().open(game="classic").win().shares()["replay"]["link"]
    assert tab.dig().refuses("move", gesture="tap", square=0) == "refused-not-now"
    for stop, go_on in (
        (lambda: tab.do("pause", paused=True), lambda: tab.do("pause", paused=False)),
        (lambda: tab.do("follow", link=link), lambda: tab.do("leave")),
    ):
        assert stop().screen["next"] is None
        with suppress(IllegalMoveError):
            tab.do("computer")
        assert len(tab.record.moves) == 1
        assert not tab.bar["clock"]["running"]
        assert go_on().screen["next"]["call"]["op"] == "computer"


@pytest.mark.parametrize(("game", "players"), [mode for mode in MODES if mode != ("classic", 1)])
def test_the_first_turn_swaps_only_after_a_move_and_across_reloads(game, players):
    tab = Device().open(game=game, players=str(players))
    assert tab.do("new").board["turn"] == 0
    assert tab.begin().reload().do("new").board["turn"] == 1


def test_after_a_challenge_for_two_the_other_side_starts():
    link = Device().open(players="2", field="small").win().shares()["challenge"]["link"]
    for op in ("again", "new"):
        tab = Device().open().do("follow", link=link).choose(players=2).win()
        assert tab.do(op).board["turn"] == 1


def test_a_finished_game_keeps_the_names_that_it_was_played_under():
    tab = Device().open(players="2", field="small").choose(firstName=" Zoë ", secondName="<b>")
    tab.win().configure(firstName="New")
    assert "Zoë won 11–0" in tab.result
    assert english(tab.past_games()[0]["standing"][0]) == "Zoë won 11–0"
    visitor = (
        Device().open().configure(firstName="Me").do("follow", link=tab.shares()["replay"]["link"])
    )
    assert seats(visitor) == ["Zoë", "<b>"]
    assert seats(tab.do("again")) == ["Zoë", "<b>"]


def test_a_replay_does_not_call_its_viewer_the_winner():
    link = Device().open(field="small").win().shares()["replay"]["link"]
    visitor = Device().open().do("follow", link=link).do("step", index=999, playing=False)
    assert english(visitor.bar["headline"]) == "Orange won 11–0"
    assert seats(visitor) == ["Orange", "Mole"]


def test_help_marks_the_game_and_for_two_must_be_switched_on():
    tab = Device().open(players="2")
    assert tab.screen["question"] is None
    assert tab.refuses("take_help", position="") == "refused-no-help"
    stale = tab.configure(helpForTwo=True).screen["question"]["position"]
    assert tab.begin().refuses("take_help", position=stale) == "refused-not-now"
    assert "assisted" in tab.take_help().record.marks
    assert tab.choose(game="classic").refuses("take_help", position="") == "first-dig-safe"


@pytest.mark.parametrize(
    ("field", "words"),
    [
        ("4x9/5", "5 to 100 columns and rows"),
        ("9x101/5", "5 to 100 columns and rows"),
        ("9.5x9/5", "5 to 100 columns and rows"),
        ("5x5/17", "1 to 16 mines"),
        ("5x5/0", "1 to 16 mines"),
        ("5x5/-3", "1 to 16 mines"),
    ],
)
def test_a_custom_field_out_of_range_is_refused_with_the_range(field, words):
    tab = Device().open(game="classic", field=field)
    assert words in english(*tab.notices[0]["text"])
    assert tab.board["cols"] == 9
    with pytest.raises(BadInputError, match=words):
        tab.choose(field=field)


@pytest.mark.parametrize(("field", "middle"), [("5x5/16", 12), ("100x100/9991", 5050)])
def test_the_densest_custom_field_leaves_the_first_dig_clear(field, middle):
    state = Device().open(game="classic", field=field).move(middle).state
    assert (state.winner, state.scores[0]) == (0, 9)


def test_the_address_is_read_loosely_named_when_unknown_and_follows_the_choices():
    tab = Device().open(game=" Classic", field="<b>huge", level="easy", other="1")
    assert "field “<b>huge”" in english(*tab.notices[0]["text"])
    followed = {"game": "classic", "players": "1", "field": "hard", "other": "1"}
    assert tab.choose(field="hard").address == followed
    assert Device().open(game="classic", field="9x9/10").notices == []


def test_each_mode_remembers_its_field_and_the_next_visit_the_last_mode():
    device = Device()
    tab = device.open().choose(field="big").choose(level="easy").choose(game="classic")
    assert tab.board["cols"] == 9
    tab.choose(field="hard").choose(game="duel").do("daily", game=None).close()
    record = device.open().record
    assert (record.setup.field.cols, record.level) == (16, "easy")


def test_a_no_guess_record_holds_its_layout_and_a_flag_placed_before_the_first_dig():
    tab = Device().open(game="classic", boards="no-guess").move(80, "flag").move(3).wait()
    assert [move[:2] for move in tab.record.moves] == [("flag", 80), ("dig", 3)]
    assert not left_undecided(tab.state.grid, tab.record.setup.mines, 3)
    assert tab.state.elapsed == 0


def test_a_search_can_be_stopped_and_too_dense_a_field_offers_an_ordinary_board():
    tab = Device().open(game="classic", field="60x60/2000", boards="no-guess").move(0)
    assert "move" not in tab.screen["may"]
    assert tab.obey(tab.notice["offer"]["call"]).screen["next"] is None
    assert tab.move(0).wait().told[-1] == "refused-too-dense"
    assert not tab.record.moves
    assert tab.obey(tab.notices[-1]["offer"]["call"]).record.marks == set()
    assert tab.state.opened
