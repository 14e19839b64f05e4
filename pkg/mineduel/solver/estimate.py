"""Rough chances from nearby numbers: Medium's guess, and the fallback when counting gives up."""

from mineduel.errors import TooComplexError
from mineduel.solver.exact import Solution, solve
from mineduel.solver.pairs import Deductions
from mineduel.view import View

_PARTS = 840
"""Divisible by every count of neighbours, so sums are whole and equal means are equal floats."""


def local_estimate(view: View) -> list[float]:
    """A rough chance for every square. Only a proved one has 0 or 1."""
    known = Deductions(view)
    chances = [0.0] * view.grid.size
    for square in known.mines:
        chances[square] = 1.0
    for square in known.undecided:
        if clues := known.clues_beside(square):
            parts = sum([known.lacking[clue] * _PARTS // len(known.room[clue]) for clue in clues])
            chances[square] = parts / (_PARTS * len(clues))
        else:
            chances[square] = (view.mines - len(known.mines)) / len(known.undecided)
    return chances


def solution_or_estimate(view: View) -> tuple[list[float], Solution | None]:
    """A chance for every square, and the solution if they are exact."""
    try:
        solution = solve(view)
    except TooComplexError:
        return local_estimate(view), None
    return solution.chances, solution


def chances_or_estimate(view: View) -> tuple[list[float], bool]:
    """A chance for every square, and whether the chances are exact."""
    chances, solution = solution_or_estimate(view)
    return chances, solution is not None
