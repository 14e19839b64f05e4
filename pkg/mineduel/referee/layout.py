"""Where the mines are, and how they are dealt."""

from typing import NamedTuple

from mineduel.fields import Field
from mineduel.grid import Digits, Grid, Square, Squares, agreeing, only, set_of
from mineduel.rng import Rng


class Layout(NamedTuple):
    """Hidden mines and what follows from them."""

    grid: Grid
    mines: Squares
    numbers: Digits
    blanks: Squares

    def number_at(self, square: Square) -> int:
        """What a safe square shows."""
        return self.numbers >> 4 * square & 15

    @property
    def safe(self) -> Squares:
        """The squares without a mine."""
        return self.grid.all ^ self.mines

    def flood(self, squares: Squares) -> Squares:
        """Everything that opens when these safe squares do."""
        return self.grid.flood(squares, self.blanks)


def layout_of(grid: Grid, mines: Squares) -> Layout:
    """The layout with these mines."""
    numbers = grid.tally(mines)
    return Layout(grid, mines, numbers, agreeing(numbers, 0, grid.all))


def deal_classic(field: Field, first_dig: Square, rng: Rng) -> Layout:
    """Mines anywhere but on the first dig and its neighbours."""
    grid = field.grid
    allowed = grid.members(grid.all ^ grid.spread(only(first_dig)))
    return layout_of(grid, set_of(rng.sample(allowed, field.mines)))


def deal_duel(field: Field, rng: Rng) -> tuple[Layout, Square]:
    """A layout and a start square whose number pins down no mine.

    The square is chosen first, so all the layouts that fit the opening view are equally likely.
    """
    grid = field.grid
    start = rng.below(grid.size)
    allowed = grid.members(grid.all ^ only(start))
    beside = set_of(grid.neighbours[start])
    while True:
        mines = set_of(rng.sample(allowed, field.mines))
        if mines & beside not in (0, beside):
            return layout_of(grid, mines), start
