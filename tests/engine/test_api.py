"""The page's door."""

import pytest

from mineduel import referee
from mineduel.api.table import read_table
from mineduel.formats.record import write_record
from support.door import SEED, ask, dealt
from support.player import game_record


def test_a_screen_shows_no_hidden_mine_until_the_end():
    screen = ask("resume", record=write_record(game_record(digs=[0])))
    assert set(screen["cells"]) <= set(".012345678")
    state = read_table(screen["record"]).state
    mines = state.grid.members(state.layout.mines)
    lost = ask("act", record=screen["record"], action="tap", square=mines[0], time=5)
    assert [square for square, cell in enumerate(lost["cells"]) if cell in "MX"] == mines


def test_a_move_does_not_replay_the_game(monkeypatch):
    screen = dealt()
    monkeypatch.setattr(referee, "replay", None)
    assert ask("act", record=screen["record"], action="flag", square=1, time=0)["left"] == 9


def test_each_side_moves_only_on_its_own_turn():
    mine = dealt("duel", field="small", level="easy")
    assert ask("computer", record=mine["record"], seed=SEED, time=0)["error"]["kind"] == "illegal"
    theirs = dealt("duel", field="small", level="easy", profile={"first": {"duel-1": 1}})
    refusal = ask("act", record=theirs["record"], action="tap", square=0, time=0)
    assert refusal["error"] == {"kind": "illegal", "message": "it is the computer's turn"}
    reply = ask("computer", record=theirs["record"], seed=SEED, time=0)
    assert (reply["stage"], reply["underWay"]) == ("moved", False)


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ("4x9/5", "a field needs 5 to 100 columns and rows"),
        ("9x101/5", "a field needs 5 to 100 columns and rows"),
        ("9.5x9/5", "a field needs 5 to 100 columns and rows"),
        ("5x5/17", "a 5x5 field needs 1 to 16 mines"),
        ("5x5/0", "a 5x5 field needs 1 to 16 mines"),
        ("5x5/-3", "a 5x5 field needs 1 to 16 mines"),
    ],
)
def test_a_custom_field_out_of_range_is_refused_with_the_range(field, message):
    assert dealt(field=field)["error"]["message"] == message
    assert ask("custom", field=field)["error"]["message"] == message


@pytest.mark.parametrize(("field", "middle"), [("5x5/16", 12), ("100x100/9991", 5050)])
def test_the_densest_custom_field_leaves_the_first_dig_clear(field, middle):
    screen = ask("act", record=dealt(field=field)["record"], action="dig", square=middle)
    assert (screen["winner"], screen["scores"][0]) == (0, 9)


@pytest.mark.parametrize("profile", [[], {"best": {"easy": "fast"}}, {"first": {"duel-1": 7}}])
def test_a_damaged_profile_is_named_as_such(profile):
    assert (
        ask("standing", record=dealt()["record"], id="a", profile=profile)["error"]["kind"]
        == "profile"
    )


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"square": 81}, "'square' must be 0 to 80"),
        ({"square": True}, "'square' must be a whole number"),
        ({"action": "poke"}, "there is no action 'poke'"),
        ({"action": "chord"}, "square 0,0 is not open, so it cannot chord"),
        ({"record": "hello"}, "this is not a Mine Duel game record"),
    ],
)
def test_a_bad_request_is_refused_and_changes_nothing(change, message):
    screen = dealt()
    request = {"record": screen["record"], "action": "dig", "square": 0, "time": 0}
    assert ask("act", **request | change)["error"]["message"] == message
    assert ask("resume", record=screen["record"]) == screen
