"""A review meets each position twice, after one move and before the next, and solves it once."""

from functools import lru_cache

from mineduel.grid import Square
from mineduel.solver.estimate import solution_or_estimate
from mineduel.view import View

solved = lru_cache(maxsize=2)(solution_or_estimate)


def sure_mines(view: View) -> tuple[Square, ...]:
    """Those that are there for the taking."""
    chances = solved(view)[0]
    return tuple(square for square in view.closed_squares() if chances[square] == 1)
