import zlib

import pytest

from mineduel import bots
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.formats.position import read_position
from mineduel.referee import begin
from mineduel.rng import Rng
from mineduel.solver.exact import solve
from mineduel.solver.waiting import waiting_moves
from support.positions import WORKED_EXAMPLE, drawn, duel_states, lattice

ABOVE_EASY = bots.LEVELS[bots.LEVELS.index("medium") :]


def moves(level, line, tries=20):
    view = read_position(line)
    return [bots.choose(level, view, Rng(seed)).square for seed in range(tries)]


@pytest.mark.parametrize("level", bots.LEVELS)
def test_the_move_is_the_same_for_two_layouts_with_one_view(level):
    one = begin(drawn("duel", [".*...", ".....", "...**"], start=0))
    other = begin(drawn("duel", ["....*", "*....", "*...."], start=0))
    assert one.layout.mines & other.layout.mines == 0
    for seed in range(5):
        assert (
            len({bots.choose(level, state.view(), Rng(seed)).square for state in (one, other)}) == 1
        )


@pytest.mark.parametrize("level", ABOVE_EASY)
def test_medium_and_above_find_both_mines_of_the_worked_example(level):
    assert set(moves(level, WORKED_EXAMPLE, 10)) <= {1, 3}
    assert moves(level, "8x3 4 1:0 .*....../1121..../0000....", 1) == [3]
    assert moves(level, "8x3 4 1:0 ...*..../1121..../0000....", 1) == [1]


def test_easy_cannot_read_pairs_but_avoids_what_one_number_proves_safe():
    assert set(moves("easy", WORKED_EXAMPLE, 200)) == {*range(8), 13, 14, 15, 21, 22, 23}


def test_easy_sometimes_overlooks_a_sure_mine():
    found = moves("easy", f"100x1 9 0:0 1{'.' * 99}", 1000).count(1)
    assert 860 < found < 940


def test_hard_counts_where_medium_estimates():
    # The two 1s overlap without nesting. With one mine on the field, it must lie in the overlap.
    line = "5x3 1 0:0 ...../.1.1./....."
    assert set(moves("hard", line, 60)) == {2, 7, 12}
    assert len(set(moves("medium", line, 200))) == 13


def test_hard_always_opens_a_likeliest_square():
    for state in duel_states("hard", 3):
        view = state.view()
        chances = solve(view).chances
        move = bots.choose("hard", view, Rng(0)).square
        assert chances[move] == max(chances[square] for square in view.closed_squares())


def test_expert_avoids_the_likeliest_guess_when_a_miss_would_hand_over_a_mine():
    line = "7x5 8 0:0 2....../......./......./......./......."
    assert set(moves("hard", line)) == {1, 7, 8}
    line = "7x5 12 1:0 2*...../......./......./......./......."
    assert set(moves("hard", line)) == {7, 8}
    assert not set(moves("expert", line)) & {7, 8}


def test_expert_waits_only_when_every_guess_is_bad():
    waited = guessed_instead = 0
    for seed in range(10):
        for state in duel_states("expert", seed):
            view = state.view()
            chances = solve(view).chances
            move = bots.choose("expert", view, Rng(0)).square
            if any(chances[square] == 1 for square in view.closed_squares()):
                assert chances[move] == 1
            elif waits := waiting_moves(view, chances):
                waited += move in waits
                guessed_instead += chances[move] > 0
    assert waited
    assert guessed_instead


@pytest.mark.parametrize("level", bots.LEVELS)
@pytest.mark.parametrize(
    "line",
    [
        "1x1 0 0:0 .",
        "1x1 1 0:0 .",
        "3x1 1 1:0 *1.",
        f"100x100 2001 0:0 {'/'.join(['.' * 100] * 100)}",
        lattice(100),
    ],
    ids=["no mine", "all mines", "all found", "all closed", "too complex"],
)
def test_every_level_opens_a_closed_square_of_an_extreme_position(level, line):
    (move,) = moves(level, line, 1)
    assert read_position(line).cells[move] == "."


@pytest.mark.parametrize(
    ("level", "checksum"),
    [("easy", 0x97B0526A), ("medium", 0x71366FD0), ("hard", 0xC8FEFC44), ("expert", 0x8EE554AE)],
)
def test_a_seed_plays_the_same_game_on_every_python(level, checksum):
    cells = "".join(state.view().cells for state in duel_states(level, 7, "medium"))
    assert zlib.crc32(cells.encode()) == checksum


def test_an_unknown_level_or_a_full_field_is_refused():
    with pytest.raises(BadInputError, match="level must be"):
        moves("likeliest", "1x1 0 0:0 .")
    with pytest.raises(IllegalMoveError, match="no closed square"):
        moves("easy", "1x1 0 0:0 0")


def choices_in_duels(level):
    """With the view of each, where no mine is sure."""
    views = [state.view() for seed in range(4) for state in duel_states("hard", seed, "medium")]
    unsure = [
        view for view in views if max(solve(view).chances[at] for at in view.closed_squares()) < 1
    ]
    return [(view, bots.choose(level, view, Rng(n)).square) for n, view in enumerate(unsure)]


def test_beginner_pecks_near_the_last_move():
    view = read_position("13x3 9 0:0 ............./.2.........2./.............")
    for last in (14, 24):
        pecks = {bots.choose("beginner", view, Rng(seed), last).square for seed in range(30)}
        assert pecks <= set(view.grid.neighbours[last])


def test_casual_goes_for_open_ground_far_more_than_medium():
    def untouched(level):
        return sum(
            all(view.cells[near] == "." for near in view.grid.neighbours[square])
            for view, square in choices_in_duels(level)
        )

    assert untouched("casual") > 2 * untouched("medium")


def test_sharp_never_waits_where_expert_does():
    views = [state.view() for seed in range(10) for state in duel_states("expert", seed)]

    def waits(level):
        return sum(
            bots.choose(level, v, Rng(0)).square in waiting_moves(v, solve(v).chances)
            for v in views
        )

    assert waits("sharp") == 0 < waits("expert")
