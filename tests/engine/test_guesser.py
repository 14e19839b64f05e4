"""The Classic guesser, against outside cases and against plain, slow answers."""

import json
from functools import cache

import pytest
from hypothesis import given

from mineduel.bots import guesser
from mineduel.bots.guesser import Guesser, best_guess, paths
from mineduel.bots.guesser.comparison import winning_chances
from mineduel.errors import IllegalMoveError
from mineduel.fields import Field
from mineduel.formats.position import read_position
from mineduel.grid import set_of
from mineduel.solver.exact import solve
from mineduel.solver.listing import count_layouts, list_layouts
from support.guesses import forced_guesses
from support.positions import WORKED_EXAMPLE, beside, lattice, layouts, small_views


def shown(view, square, fitting):
    """The layouts in which a square is safe, by the number that it shows."""
    near, by_number = beside(view.grid.cols, view.grid.rows, square), {}
    for mines in fitting:
        if square not in mines:
            by_number.setdefault(len(mines & near), []).append(frozenset(mines))
    return [frozenset(by_number[number]) for number in sorted(by_number)]


def plain_chances(view):
    """Each square's chance of winning, by trying everything."""

    def after(square, fitting):
        return sum(map(wins, shown(view, square, fitting)))

    @cache
    def wins(fitting):
        moves = [s for s in view.closed_squares() if shown(view, s, fitting) != [fitting]]
        return max([1, *(after(square, fitting) for square in moves)])

    fitting = layouts(view)
    won = {square: after(square, fitting) for square in view.closed_squares()}
    return {square: count / len(fitting) for square, count in won.items() if count}


def test_every_outside_endgame_is_played_perfectly(cases):
    lines = (cases / "classic-endgames.jsonl").read_text("utf-8").splitlines()
    assert len(lines) == 100
    for case in map(json.loads, lines):
        view = read_position(case["position"])
        best = {view.grid.square(x, y) for x, y in case["best"]}
        guess, chances = best_guess(view), winning_chances(view)
        assert guess.square in best
        assert guess.win == pytest.approx(case["win"], abs=1e-7)
        assert {square for square in chances if chances[square] == max(chances.values())} == best


@given(small_views())
def test_the_layouts_are_counted_and_listed(view):
    solution, fitting = solve(view), sorted(map(set_of, layouts(view)))
    assert count_layouts(solution) == len(fitting)
    assert sorted(list_layouts(view.grid, solution)) == fitting


@given(small_views())
def test_the_pruned_search_agrees_with_trying_everything(view):
    if 1 < len(layouts(view)) <= 30:
        chances = plain_chances(view)
        assert winning_chances(view) == chances
        assert chances[best_guess(view).square] == max(chances.values())


def test_a_search_past_its_limits_gives_no_answer(monkeypatch):
    view = read_position("4x4 3 0:0 1.../..../..../....")
    assert len(layouts(view)) == 198
    assert winning_chances(view, most_layouts=198)
    assert winning_chances(view, most_layouts=197) is None
    monkeypatch.setattr(guesser, "_ENDGAME_WORK", 100)
    assert winning_chances(view) is None
    assert best_guess(view).win is None


@given(small_views())
def test_the_graph_knows_what_follows_each_number(view):
    solution, fitting = solve(view), layouts(view)
    graph = paths.Paths(view.grid, solution)
    doubtful = [square for square, chance in enumerate(solution.chances) if 0 < chance < 1]
    for square in doubtful:
        (parts, outcomes), cases = graph.outcomes(square), shown(view, square, fitting)
        assert sum(parts) | set_of([square]) == solution.frontier.undecided
        for outcome, case in zip(outcomes, cases, strict=True):
            assert outcome.share == len(case) / sum(map(len, cases))
            for part, chance in zip(parts, outcome.chances, strict=True):
                for other in view.grid.members(part):
                    assert chance == sum(other in mines for mines in case) / len(case)
        if square != (first := doubtful[0]):
            both = sum(first in mines and square not in mines for mines in fitting)
            assert graph.chance_of([first], [square]) == both / len(fitting)


@pytest.fixture(scope="module")
def endgames():
    """Positions from real games, each with the exact chance of winning by every square."""
    searched = [(view, winning_chances(view, 100)) for view in forced_guesses(Field(8, 6, 14), 90)]
    return [(Guesser(view, solve(view)), wins) for view, wins in searched if wins]


def test_what_is_called_unavoidable_costs_nothing_to_take_now(endgames):
    taken = [(each.unavoidable, wins) for each, wins in endgames if each.unavoidable]
    assert {(guess.reason, guess.chance == 0.5) for guess, _ in taken} >= {
        ("pocket", True),
        ("fifty-fifty", True),
        ("fifty-fifty", False),
    }
    assert all(wins[guess.square] == max(wins.values()) for guess, wins in taken)


def test_the_outlook_alone_gives_up_far_less_than_the_safest_square(endgames):
    by_outlook = sum(max(wins.values()) - wins[each.by_outlook().square] for each, wins in endgames)
    by_safety = sum(max(wins.values()) - wins[each.safest.square] for each, wins in endgames)
    assert by_outlook < by_safety / 2


def test_a_region_too_big_for_the_graph_is_set_aside(monkeypatch):
    view = read_position("9x4 8 0:0 ........./.1.....2./........./.........")
    assert not Guesser(view, solve(view)).survey.paths.aside
    monkeypatch.setattr(paths, "MOST_STEPS", 0)
    assert Guesser(view, solve(view)).survey.paths.aside == beside(9, 4, 10) | beside(9, 4, 16)
    assert best_guess(view)[:3] == (0, 1 / 8, "safest")


def test_a_safe_square_is_no_guess():
    assert best_guess(read_position(WORKED_EXAMPLE))[:3] == (0, 0, "safe")


def test_a_finished_position_has_no_guess():
    with pytest.raises(IllegalMoveError, match="No safe square is left"):
        best_guess(read_position("3x1 1 0:0 01."))


def test_a_position_too_tangled_to_count_gets_an_estimate():
    assert best_guess(read_position(lattice(60))).reason == "estimate"
