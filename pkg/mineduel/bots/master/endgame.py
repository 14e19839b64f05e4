"""Once few layouts remain, search the rest of the game exactly.

A position is the set of layouts still possible, the closed squares, and what each side needs. Its
value is the mover's chance of winning when both sides play perfectly.
"""

from mineduel.bots.master.features import needs
from mineduel.errors import TooComplexError
from mineduel.grid import Square, Squares, agreeing, only
from mineduel.solver.regions import Budget
from mineduel.view import View

Layouts = int
"""A set of layouts, one bit each."""

_Reveal = tuple[Layouts, Squares]
"""The layouts in which opening a safe square shows one same thing, and the squares that open."""

_Option = tuple[Squares, Layouts, list[_Reveal]]
"""A closed square, the layouts with a mine on it, and what it can show in the others."""


class Endgame:
    """The search. Values are counts of layouts won, so they are exact."""

    def __init__(self, view: View, layouts: list[Squares], budget: Budget) -> None:
        self._budget = budget
        self._needs = needs(view)
        self._closed = view.closed
        self._all: Layouts = (1 << len(layouts)) - 1
        self._known: dict[tuple[Layouts, int, int], int] = {}
        self._squares = [
            (only(square), *_outcomes(view, square, layouts)) for square in view.closed_squares()
        ]
        self._names = view.closed_squares()

    def winning(self) -> dict[Square, float]:
        """The mover's chance of winning after opening each closed square."""
        count = self._all.bit_count()
        return {
            name: self._open(square, self._all, self._closed, *self._needs) / count
            for name, square in zip(self._names, self._squares, strict=True)
        }

    def _best(self, layouts: Layouts, closed: Squares, mover: int, rival: int) -> int:
        self._budget.spend(1, 0)
        moves, waits = [], []
        for square in self._squares:
            bit, mined, reveals = square
            if not closed & bit:
                continue
            if layouts & mined == layouts:
                closed ^= bit
                mover -= 1
            elif layouts & mined or all(layouts & showing != layouts for showing, _ in reveals):
                moves.append(square)
            else:
                waits.append(square)
        count = layouts.bit_count()
        if mover <= 0 or not moves:
            return count if mover <= 0 else 0

        # Two waiting moves cancel out: a side that gains by one is answered with the other.
        key = (layouts, mover, len(waits) % 2)
        if key not in self._known:
            best = 0
            for square in moves + waits[: len(waits) % 2]:
                best = max(best, self._open(square, layouts, closed, mover, rival))
                if best == count:
                    break
            self._known[key] = best
        return self._known[key]

    def _open(
        self, square: _Option, layouts: Layouts, closed: Squares, mover: int, rival: int
    ) -> int:
        bit, mined, reveals = square
        hits = layouts & mined
        won = self._best(hits, closed ^ bit, mover - 1, rival) if hits else 0
        for showing, opens in reveals:
            if left := layouts & showing:
                won += left.bit_count() - self._best(left, closed & ~opens, rival, mover)
        return won


def solve_endgame(view: View, layouts: list[Squares], work: int) -> dict[Square, float] | None:
    """Each closed square's exact chance of winning, or None if that takes more than `work`."""
    try:
        return Endgame(view, layouts, Budget(work)).winning()
    except TooComplexError:
        return None


def _outcomes(view: View, square: Square, layouts: list[Squares]) -> tuple[Layouts, list[_Reveal]]:
    grid, closed, bit = view.grid, view.closed, only(square)
    mined = 0
    sights: dict[tuple[Squares, int], Layouts] = {}
    for index, mines in enumerate(layouts):
        if mines & bit:
            mined |= 1 << index
            continue
        numbers = grid.tally(mines)
        opens = grid.flood(bit, agreeing(numbers, 0, closed)) & closed
        sight = (opens, numbers & opens * 15)
        sights[sight] = sights.get(sight, 0) | 1 << index
    return mined, [(showing, opens) for (opens, _), showing in sights.items()]
