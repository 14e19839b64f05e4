"""What each number that a square might show would leave the rival."""

import numpy as np

from mineduel.coach.verdict import Miss
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.exact import Solution
from mineduel.solver.sampling import sample_layouts
from mineduel.solver.waiting import waiting_moves
from mineduel.view import View

_LAYOUTS = 1024
_RARE = 0.02


def misses_of(view: View, solution: Solution, squares: list[Square], rng: Rng) -> list[list[Miss]]:
    """For each square, its likely numbers. What a blank leaves depends on the layout."""
    mines = sample_layouts(view.grid, solution, _LAYOUTS, rng)
    misses = []
    for square in squares:
        shown = mines[list(view.grid.neighbours[square])].sum(axis=0, dtype=np.intp)
        counts: list[int] = np.bincount(shown[mines[square] == 0]).tolist()
        misses.append(
            [
                _miss(view, square, number, count / _LAYOUTS)
                for number, count in enumerate(counts)
                if number and count >= _RARE * _LAYOUTS
            ]
        )
    return misses


def costliest(misses: list[Miss]) -> Miss | None:
    """The one that accounts for the most mines handed over, if any hands one over."""
    costly = [miss for miss in misses if miss.mines]
    return max(costly, key=lambda miss: miss.chance * len(miss.mines), default=None)


def _miss(view: View, square: Square, number: int, chance: float) -> Miss:
    left = view.showing(square, str(number))
    chances, closed = chances_or_estimate(left)[0], left.closed_squares()
    mines = tuple(other for other in closed if chances[other] == 1)
    guess = max((chances[other] for other in closed if chances[other] < 1), default=0.0)
    return Miss(number, chance, mines, guess, len(waiting_moves(left, chances)))
