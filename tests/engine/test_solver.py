import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import mineduel
from mineduel.formats.position import read_position, write_position
from mineduel.solver.estimate import chances_or_estimate, local_estimate
from mineduel.solver.waiting import waiting_moves
from support.positions import WORKED_EXAMPLE, beside, lattice, layouts, small_views


def test_chances_match_the_reference_cases(cases):
    lines = (cases / "chances.jsonl").read_text().splitlines()
    assert lines
    for case in map(json.loads, lines):
        chances = mineduel.chances(case["position"])
        assert chances == pytest.approx(case["chances"], abs=1e-9, rel=0)
        for ours, theirs in zip(chances, case["chances"], strict=True):
            assert theirs not in (0, 1) or ours == theirs


def brute_force(view):
    fitting = layouts(view)
    closed = [square for square, cell in enumerate(view.cells) if cell == "."]
    return fitting and [sum(s in mines for mines in fitting) / len(fitting) for s in closed]


@settings(max_examples=300)
@given(small_views())
def test_chances_match_brute_force(view):
    assert mineduel.chances(write_position(view)) == brute_force(view)


@settings(max_examples=300)
@given(small_views(), st.integers(0, 19), st.integers(0, 4))
def test_an_altered_number_is_refused_just_when_no_layout_fits(view, place, number):
    place %= view.grid.size
    view = view._replace(cells=f"{view.cells[:place]}{number}{view.cells[place + 1 :]}")
    if layouts(view):
        assert mineduel.chances(write_position(view)) == brute_force(view)
    else:
        with pytest.raises(mineduel.ImpossiblePositionError):
            mineduel.chances(write_position(view))


@pytest.mark.parametrize(
    ("line", "top_row"),
    [
        (WORKED_EXAMPLE, [0, 1, 0, 1, 0]),
        ("7x3 3 0:0 ......./..121../..000..", [None, 0, 1, 0, 1, 0]),
        ("8x3 3 0:0 ......../..1221../..0000..", [None, 0, 0, 1, 1, 0, 0]),
    ],
    ids=["worked example", "1-2-1", "1-2-2-1"],
)
def test_the_taught_patterns(line, top_row):
    for chance, expected in zip(mineduel.chances(line), top_row, strict=False):
        assert expected is None or chance == expected


@settings(max_examples=300)
@given(small_views())
def test_the_estimate_is_sure_only_when_right(view):
    fitting = layouts(view)
    for square, chance in enumerate(local_estimate(view)):
        assert 0 <= chance <= 1
        if chance in (0, 1):
            assert {square in mines for mines in fitting} == {bool(chance)}


def test_the_estimate_is_the_mean_over_a_squares_numbers():
    estimate = local_estimate(read_position("6x3 4 0:0 ....../.1.2../......"))
    assert [estimate[x] for x in (0, 2, 4, 5)] == [1 / 8, 3 / 16, 2 / 8, 4 / 16]


def test_the_estimate_uses_the_count_of_mines_left():
    assert local_estimate(read_position("4x1 1 0:0 1...")) == [0, 1, 0, 0]
    assert local_estimate(read_position("4x1 3 0:0 1...")) == [0, 1, 1, 1]


def test_a_position_too_complex_to_count_gets_a_named_error_or_a_marked_estimate():
    with pytest.raises(mineduel.TooComplexError):
        mineduel.chances(lattice(100))
    chances, exact = chances_or_estimate(read_position(lattice(100)))
    assert (chances[0], exact) == (0.25, False)
    assert chances_or_estimate(read_position("3x1 1 0:0 .1.")) == ([0.5, 0, 0.5], True)


@settings(max_examples=400)
@given(small_views())
def test_a_waiting_move_is_safe_and_shows_one_number_that_is_not_blank(view):
    fitting = layouts(view)
    for square in waiting_moves(view, chances_or_estimate(view)[0]):
        near = beside(view.grid.cols, view.grid.rows, square)
        (number,) = {len(near & mines) for mines in fitting}
        assert number
        assert view.cells[square] == "."
        assert not any(square in mines for mines in fitting)


@pytest.mark.parametrize(
    ("line", "moves"),
    [
        ("4x1 1 0:0 1...", [2]),
        ("5x1 2 0:0 *1...", []),
        ("2x3 1 0:0 ../1./..", []),
        ("2x3 1 0:0 ../1./0.", [3]),
        ("2x5 2 0:0 ../1./0./../..", [3]),
    ],
    ids=["not the blank", "would reveal", "none safe", "beside a pair", "by the pair's number"],
)
def test_waiting_moves(line, moves):
    view = read_position(line)
    assert waiting_moves(view, chances_or_estimate(view)[0]) == moves
