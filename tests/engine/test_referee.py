import json

import pytest

from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.fields import Field
from mineduel.referee import Move, Setup, begin, play
from support.positions import drawn
from support.records import replay

DUEL = drawn("duel", ["*.*...*"])
SOLO = drawn("classic", ["*...", "....", "...*"], players=1)
FOR_TWO = SOLO._replace(players=2)


def after(setup, *moves):
    """A bare number is a dig."""
    return replay(setup, [Move("dig", m) if isinstance(m, int) else Move(*m) for m in moves])


def test_a_mine_scores_and_keeps_the_turn_and_still_counts_in_numbers():
    assert (after(DUEL, 0).scores, after(DUEL, 0).turn) == ((1, 0), 0)
    view = after(DUEL, 0, 1).view()
    assert (view.cells, view.scores, view.mines_left) == ("*2.....", (0, 1), 2)


def test_a_safe_square_passes_the_turn_with_or_without_a_flood():
    assert (after(DUEL, 1).turn, after(DUEL, 1, 4).turn) == (1, 0)
    assert after(DUEL, 4).view().cells == "...101."


def test_the_needed_count_wins_on_the_spot():
    state = after(DUEL._replace(first=1), 0, 6)
    assert (state.over, state.winner, state.scores, state.last) == (True, 1, (0, 2), 6)


def test_classic_is_won_without_flags_and_lost_on_a_mine():
    won, lost = after(SOLO, 3, 8), after(SOLO, 3, 0)
    assert (won.over, won.winner) == (True, 0)
    assert (lost.over, lost.winner, lost.grid.members(lost.hit)) == (True, None, [0])


def test_a_flood_opens_a_wrongly_flagged_square_and_removes_its_flag():
    state = after(SOLO, ("flag", 1), ("flag", 0), 3)
    assert (state.view().cells[1], state.grid.members(state.flags)) == ("1", [0])


def test_a_chord_needs_exactly_the_numbers_count_of_flags():
    assert after(SOLO, 1, ("chord", 1)).view().cells == ".1.........."
    assert after(SOLO, 1, ("flag", 0), ("flag", 2), ("chord", 1)).view().cells == ".1.........."
    assert after(SOLO, 1, ("flag", 0), ("chord", 1)).view().cells == ".1001111...."


def test_a_chord_on_a_wrong_flag_loses():
    state = after(SOLO, 1, ("flag", 2), ("chord", 1))
    assert (state.over, state.winner) == (True, None)


def test_the_clock_starts_at_the_first_dig():
    state = after(SOLO, ("flag", 0, 900), ("dig", 3, 800), ("flag", 11, 70), ("dig", 8, 5))
    assert state.elapsed == 75


def test_for_two_a_flag_is_free_and_either_player_removes_it():
    assert after(FOR_TWO, ("flag", 0)).turn == 0
    state = after(FOR_TWO, ("flag", 0), 1, ("flag", 0))
    assert (state.flags, state.turn, state.scores) == (0, 1, (1, 0))


@pytest.mark.parametrize(
    ("setup", "digs", "scores", "winner"),
    [
        (FOR_TWO, [3, 8], (6, 4), 0),
        (FOR_TWO, [1, 8, 3], (4, 6), 1),
        (FOR_TWO._replace(first=1), [3, 8], (4, 6), 1),
        (FOR_TWO, [3, 4, 0], (6, 1), 1),
        (drawn("classic", ["..*.."]), [0, 4], (2, 2), None),
    ],
    ids=["higher score", "alternating", "second starts", "a mine loses", "draw"],
)
def test_how_classic_for_two_ends(setup, digs, scores, winner):
    state = after(setup, *digs)
    assert (state.over, state.scores, state.winner) == (True, scores, winner)


@pytest.mark.parametrize(
    ("setup", "moves", "cause"),
    [
        (DUEL, [1, 1], "1,0 is already open"),
        (DUEL, [0, 0], "0,0 is already open"),
        (DUEL, [("flag", 0)], "no flags or chords"),
        (DUEL, [1, ("chord", 1)], "no flags or chords"),
        (DUEL, [7], "off the field"),
        (DUEL, [-1], "off the field"),
        (DUEL, [0, 2, 6], "over"),
        (SOLO, [("flag", 0), 0], "is flagged"),
        (SOLO, [1, ("flag", 1)], "already open"),
        (SOLO, [("chord", 1)], "not open"),
        (SOLO, [0, 1], "over"),
        (FOR_TWO, [1, ("flag", 0), ("chord", 1)], "no chord"),
    ],
)
def test_an_illegal_move_is_refused_with_its_cause(setup, moves, cause):
    after(setup, *moves[:-1])
    with pytest.raises(IllegalMoveError, match=cause):
        after(setup, *moves)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        (DUEL._replace(players=3), "1 or 2 players"),
        (SOLO._replace(first=1), "cannot move first"),
        (drawn("duel", ["*.*"]), "odd count"),
        (Setup("classic", 1, Field(5, 5, 17)), "needs 1 to 16 mines"),
        (DUEL._replace(start=0), "safe square"),
        (DUEL._replace(mines=1), "does not hold"),
        (drawn("duel", ["*"]), "nothing to open"),
    ],
)
def test_a_setup_that_cannot_be_played_is_refused(setup, cause):
    with pytest.raises(BadInputError, match=cause):
        begin(setup)


def test_real_players_games_replay_move_for_move(cases):
    lines = (cases / "solo-games.jsonl").read_text().splitlines()
    assert lines
    for game in map(json.loads, lines):
        state = begin(drawn("classic", game["mines"], players=1))
        for kind, x, y, opened in game["moves"]:
            state = play(state, Move(kind, state.grid.square(x, y)))
            assert state.opened.bit_count() == opened
        assert (state.winner == 0) == state.over == (game["result"] == "won")
