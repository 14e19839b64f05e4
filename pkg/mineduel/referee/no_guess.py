"""Dealing a Classic layout that logic clears from the first dig. The daily boards rest on it."""

from mineduel.errors import TooDenseError
from mineduel.fields import Field
from mineduel.grid import Square, Squares, only, set_of
from mineduel.messages import say
from mineduel.referee.clearing import left_undecided
from mineduel.referee.layout import deal_classic
from mineduel.rng import Rng

MOST_WORK = 3_000_000
"""Squares, summed over the layouts tried."""
_FRESH_WORK = 72_000
"""Until so much is spent, each try is a new deal, which favours no solvable layout over another."""
_LEAST_COST = 400
"""A small field costs more than its squares."""


class Search:
    """Tries layouts a few at a time, so that a page can show progress and stop."""

    def __init__(self, field: Field, start: Square, seed: int) -> None:
        self._field, self._start, self._rng = field, start, Rng(seed)
        self.work = 0
        self._mines: Squares = 0
        self._undecided = field.grid.all

    def advance(self, work: int = MOST_WORK) -> Squares | None:
        """The mines, or None if this much more work has not found them."""
        grid, until = self._field.grid, self.work + work
        while self._undecided:
            if self.work >= MOST_WORK:
                raise TooDenseError(
                    say(
                        "refused-too-dense",
                        size=f"{grid.cols}x{grid.rows}",
                        mines=self._field.mines,
                    )
                )
            if self.work >= until:
                return None
            mines = self._fresh() if self.work < _FRESH_WORK else self._mended()
            undecided = left_undecided(grid, mines, self._start)
            if undecided.bit_count() <= self._undecided.bit_count():
                self._mines, self._undecided = mines, undecided
            self.work += max(grid.size, _LEAST_COST)
        return self._mines

    def _fresh(self) -> Squares:
        return deal_classic(self._field, self._start, self._rng).mines

    def _mended(self) -> Squares:
        """The best layout so far, with the mines shuffled around a few places where logic stuck."""
        grid, rng, undecided = self._field.grid, self._rng, self._undecided
        rim = grid.members(grid.spread(grid.all ^ undecided) & undecided)
        places = 1 + rng.below(1 + min(len(rim), grid.size // 50) // 8)
        zone = set_of(rng.sample(rim, places))
        for _ in range(1 + rng.below(3)):
            zone = grid.spread(zone)
        if rng.below(2):
            # Trading with unexplored squares lets a crowded place thin out.
            zone &= undecided
            zone |= set_of(rng.sample(grid.members(undecided), zone.bit_count()))
        zone &= ~grid.spread(only(self._start))
        moved = rng.sample(grid.members(zone), (self._mines & zone).bit_count())
        return self._mines & ~zone | set_of(moved)


def deal_no_guess(field: Field, start: Square, seed: int) -> Squares:
    """The mines, however much of the work allowed that takes."""
    search = Search(field, start, seed)
    while (mines := search.advance()) is None:
        pass
    return mines
