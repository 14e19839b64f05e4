"""Perfect play, once few enough layouts are left to search them all.

A *case* is a set of layouts, one bit each: those that fit all that has been seen. Its *wins* are
how many of them perfect play goes on to win.
"""

from fractions import Fraction
from operator import itemgetter

from mineduel.errors import TooComplexError
from mineduel.grid import Grid, Square, Squares
from mineduel.messages import say
from mineduel.solver.exact import solve
from mineduel.solver.listing import count_layouts, list_layouts
from mineduel.solver.regions import Budget
from mineduel.view import View

MOST_LAYOUTS = 750
WORK = 1_000_000
"""Looks at one square in one case."""

_MOST_SQUARES = 150
"""The search may go one level deeper for each square, and Python's stack is not deep."""
_VISIT = 12
"""What a case costs beside its squares, in looks."""

Case = int
_Outcomes = tuple[Case, list[Case]]
"""Where a square is safe, and that case split by the number that it shows."""


def winning_chances(
    view: View, most_layouts: int = MOST_LAYOUTS, work: int = WORK
) -> dict[Square, Fraction] | None:
    """The chance of winning with perfect play after opening each square that may be safe.

    None if there are more layouts than that, or the search would be too deep or take more work.
    """
    try:
        solution = solve(view)
        if count_layouts(solution) > most_layouts:
            return None
        squares = [square for square in view.closed_squares() if solution.chances[square] < 1]
        endgame = Endgame(view.grid, squares, list_layouts(view.grid, solution), work)
        return {square: endgame.chance_after(square) for square in squares}
    except TooComplexError:
        return None


class Endgame:
    """A search that remembers its cases. It raises `TooComplexError` when its work is spent."""

    def __init__(
        self, grid: Grid, squares: list[Square], layouts: list[Squares], work: int
    ) -> None:
        if len(squares) > _MOST_SQUARES:
            raise TooComplexError(say("refused-too-complex"))
        self._work, self._budget = work, Budget(work)
        self._outcomes = _outcomes(grid, squares, layouts)
        self._layouts = len(layouts)
        self._wins: dict[Case, int] = {}
        self._at_most: dict[Case, int] = {}

    def renew(self) -> None:
        """Allow as much work again, for another question."""
        self._budget = Budget(self._work)

    def chance_after(self, square: Square) -> Fraction:
        """The chance of winning by opening this square, and playing perfectly from there."""
        squares = list(self._outcomes.values())
        return Fraction(self._after(self._outcomes[square][1], squares, 0), self._layouts)

    def best(self, favourite: Square | None = None) -> tuple[Square, Fraction]:
        """A best square and its chance of winning. Ties go to the favourite, then the safest."""
        outcomes, squares = self._outcomes, list(self._outcomes.values())
        telling = [square for square, (_, parts) in outcomes.items() if len(parts) > 1]
        order = sorted(telling or outcomes, key=lambda square: -outcomes[square][0].bit_count())
        best, most = order[0], 0
        for square in order if favourite is None else [favourite, *order]:
            if (wins := self._after(outcomes[square][1], squares, most)) > most:
                best, most = square, wins
        return best, Fraction(most, self._layouts)

    def _after(self, parts: list[Case], squares: list[_Outcomes], to_beat: int) -> int:
        """The wins of these cases together, or any number up to `to_beat` if they fall short."""
        hope = sum(map(int.bit_count, parts))
        for part in parts:
            if hope <= to_beat:
                break
            if part & part - 1:
                hope -= part.bit_count()
                hope += self._wins.get(part) or self._search(part, squares, to_beat - hope)
        return hope

    def _search(self, case: Case, squares: list[_Outcomes], to_beat: int) -> int:
        size = case.bit_count()
        if self._at_most.get(case, size) <= to_beat:
            return self._at_most.get(case, size)
        self._budget.spend(len(squares) + _VISIT, 0)
        # A square that can show only one number tells nothing, here or in any smaller case.
        telling, guesses = [], []
        for outcomes in squares:
            if safe := outcomes[0] & case:
                for shown in outcomes[1]:
                    if part := shown & safe:
                        if part != safe:
                            telling.append(outcomes)
                            guesses.append((safe.bit_count(), safe, outcomes[1]))
                        break
        guesses.sort(key=itemgetter(0), reverse=True)
        best = self._best_of(guesses, telling, max(to_beat, 1))
        (self._wins if best > to_beat else self._at_most)[case] = best
        return best

    def _best_of(
        self, guesses: list[tuple[int, Case, list[Case]]], squares: list[_Outcomes], best: int
    ) -> int:
        tried: list[Case] = []
        for hope, safe, shows in guesses:
            if hope <= best:
                break
            # A square is no better than one that is safe whenever it is.
            if safe not in map(safe.__and__, tried):
                tried.append(safe)
                parts = [part for shown in shows if (part := shown & safe)]
                best = max(best, self._after(parts, squares, best))
        return best


def _outcomes(grid: Grid, squares: list[Square], layouts: list[Squares]) -> dict[Square, _Outcomes]:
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
