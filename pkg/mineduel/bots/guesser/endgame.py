"""Perfect play, once few enough layouts are left to search them all.

A *case* is a set of layouts, one bit each: those that fit all that has been seen. Its *wins* are
how many of them perfect play goes on to win.
"""

from fractions import Fraction
from operator import itemgetter

from mineduel.errors import TooComplexError
from mineduel.grid import Grid, Square
from mineduel.solver.exact import Solution, solve
from mineduel.solver.listing import count_layouts, list_layouts
from mineduel.solver.regions import Budget
from mineduel.view import View

MOST_LAYOUTS = 750
WORK = 1_000_000
"""Looks at one square in one case."""

Case = int
_Outcomes = tuple[Case, list[Case]]
"""Where a square is safe, and that case split by the number that it shows."""


def winning_chances(
    view: View, most_layouts: int = MOST_LAYOUTS, work: int = WORK
) -> dict[Square, Fraction] | None:
    """The chance of winning with perfect play after opening each square that may be safe.

    None if there are more layouts than that, or the search would take more work.
    """
    try:
        solution = solve(view)
        if count_layouts(solution) > most_layouts:
            return None
        endgame = Endgame(view, solution, Budget(work))
        return {square: endgame.chance_after(square) for square in endgame.outcomes}
    except TooComplexError:
        return None


class Endgame:
    """A search that remembers its cases. It raises `TooComplexError` when its budget is spent."""

    def __init__(self, view: View, solution: Solution, budget: Budget) -> None:
        layouts = list_layouts(view.grid, solution)
        squares = [square for square in view.closed_squares() if solution.chances[square] < 1]
        self.outcomes = _outcomes(view.grid, squares, layouts)
        self._layouts = len(layouts)
        self._budget = budget
        self._wins: dict[Case, int] = {}

    def chance_after(self, square: Square) -> Fraction:
        """The chance of winning by opening this square, and playing perfectly from there."""
        squares = list(self.outcomes.values())
        wins = sum(self._search(case, squares) for case in self.outcomes[square][1])
        return Fraction(wins, self._layouts)

    def _search(self, case: Case, squares: list[_Outcomes]) -> int:
        if not case & case - 1:
            return 1
        if case in self._wins:
            return self._wins[case]
        self._budget.spend(len(squares), 0)
        # A square that can show only one number tells nothing, here or in any smaller case.
        telling = []
        for safe, shows in squares:
            if safe := safe & case:
                parts = [part for shown in shows if (part := shown & safe)]
                if len(parts) > 1:
                    telling.append((safe, parts))
        guesses = [(safe.bit_count(), parts) for safe, parts in telling]
        guesses.sort(key=itemgetter(0), reverse=True)
        best, size = 1, case.bit_count()
        for hope, parts in guesses:
            if hope <= best:
                break
            free = hope == size
            for part in parts:
                hope -= part.bit_count() - self._search(part, telling)
                if hope <= best:
                    break
            best = max(best, hope)
            if free:
                break
        self._wins[case] = best
        return best


def _outcomes(grid: Grid, squares: list[Square], layouts: list[int]) -> dict[Square, _Outcomes]:
    mines = b"".join([grid.values(layout) for layout in layouts])
    counts = b"".join([grid.values(grid.tally(layout)) for layout in layouts])
    outcomes = {}
    for square in squares:
        safe, column = _where(mines[square :: grid.size], 0), counts[square :: grid.size]
        shows = [_where(column, number) & safe for number in sorted(set(column))]
        outcomes[square] = safe, [shown for shown in shows if shown]
    return outcomes


def _where(column: bytes, value: int) -> Case:
    return int(column.translate(b"0" * value + b"1" + b"0" * (255 - value)), 2)
