"""Perfect play, once few enough layouts are left to search them all.

A *case* is a set of layouts, one bit each: those that fit all that has been seen. Its *wins* are
how many of them perfect play goes on to win. Chances share one denominator, so ties are exact.
"""

from operator import itemgetter

from mineduel.errors import TooComplexError
from mineduel.grid import Grid, Square, Squares
from mineduel.messages import say
from mineduel.solver.regions import Budget

_MOST_SQUARES = 150
"""The search may go one level deeper for each square, and Python's stack is not deep."""
_VISIT = 12
"""What a case costs beside its squares, in looks."""

Case = int
_Outcomes = tuple[Case, list[Case]]
"""Where a square is safe, and that case split by the number that it shows."""


class Endgame:
    """A search that remembers its cases.

    Its work is counted in looks at one square in one case. It raises `TooComplexError` when that
    is spent.
    """

    def __init__(
        self, grid: Grid, squares: list[Square], layouts: list[Squares], work: int
    ) -> None:
        if len(squares) > _MOST_SQUARES:
            raise TooComplexError(say("refused-too-complex"))
        self._budget = Budget(work)
        self.squares, self._outcomes = squares, _outcomes(grid, squares, layouts)
        self._layouts = len(layouts)
        self._wins: dict[Case, int] = {}
        self._at_most: dict[Case, int] = {}

    def allow(self, work: int) -> None:
        """Start a fresh count of work, for another question."""
        self._budget = Budget(work)

    def chance_after(self, square: Square) -> float:
        """The chance of winning by opening this square, and playing perfectly from there."""
        squares = list(self._outcomes.values())
        return self._after(self._outcomes[square][1], squares, 0) / self._layouts

    def best(self, favourite: Square | None = None) -> tuple[Square, float]:
        """A best square and its chance of winning. Ties go to the favourite, then the safest."""
        outcomes, squares = self._outcomes, list(self._outcomes.values())
        telling = [square for square, (_, parts) in outcomes.items() if len(parts) > 1]
        order = sorted(telling or outcomes, key=lambda square: -outcomes[square][0].bit_count())
        best, most = order[0], 0
        for square in order if favourite is None else [favourite, *order]:
            if (wins := self._after(outcomes[square][1], squares, most)) > most:
                best, most = square, wins
        return best, most / self._layouts

    def _after(self, parts: list[Case], squares: list[_Outcomes], to_beat: int) -> int:
        """The wins of these cases together, or any number up to `to_beat` if they fall short."""
        hope, unsettled = 0, []
        for part in parts:
            if wins := self._wins.get(part):
                hope += wins
            else:
                most = self._at_most.get(part) or part.bit_count()
                hope += most
                if most > 1:
                    unsettled.append((part, most))
        for part, most in unsettled:
            if hope <= to_beat:
                break
            hope -= most
            hope += self._search(part, squares, to_beat - hope)
        return hope

    def _search(self, case: Case, squares: list[_Outcomes], to_beat: int) -> int:
        self._budget.spend(len(squares) + _VISIT, 0)
        # A square that can show only one number tells nothing, here or in any smaller case.
        # Safe squares cost nothing, so they are all opened at once.
        telling, guesses, parts = [], [], [case]
        for outcomes in squares:
            if safe := outcomes[0] & case:
                for shown in outcomes[1]:
                    if first := shown & safe:
                        break
                if first == safe:
                    continue
                if safe == case:
                    parts = [both for part in parts for one in outcomes[1] if (both := part & one)]
                else:
                    telling.append(outcomes)
                    guesses.append((safe.bit_count(), safe, outcomes[1]))
        if len(parts) > 1:
            best = self._after(parts, telling, to_beat)
        else:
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
