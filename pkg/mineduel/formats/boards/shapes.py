"""What the formats hold: a whole board, or only what a player sees."""

from typing import NamedTuple

from mineduel.errors import BadInputError
from mineduel.fields import Field
from mineduel.formats.links import Link
from mineduel.grid import Grid, Square, Squares, agreeing
from mineduel.messages import say
from mineduel.view import View


class Board(NamedTuple):
    """Where every mine is."""

    grid: Grid
    mines: Squares
    start: Square | None = None

    @property
    def field(self) -> Field:
        """Its size and count of mines."""
        return Field(self.grid.cols, self.grid.rows, self.mines.bit_count())


class Position(NamedTuple):
    """A view, with the notes that its file kept."""

    view: View
    flags: Squares = 0
    shown: Squares = 0
    """Unflagged mines that a lost game revealed."""
    kind: str = ""
    """Of the puzzle that it is, if it says."""
    counted: bool = True
    """Whether its total of mines was given."""

    def rows(self) -> list[str]:
        """The view's rows, with `F` for a flag."""
        grid = self.view.grid
        flagged = zip(self.view.cells, grid.values(self.flags), strict=True)
        cells = "".join("F" if flag else cell for cell, flag in flagged)
        return [cells[start : start + grid.cols] for start in range(0, grid.size, grid.cols)]

    def as_board(self) -> Board:
        """The board, if the file marks every mine."""
        view, mines = self.view, self.flags | self.shown | self.view.found
        opened = view.grid.all ^ view.closed ^ view.found
        fits = agreeing(view.numbers, view.grid.tally(mines), opened) == opened
        if mines.bit_count() != view.mines or not fits:
            raise BadInputError(say("refused-mines-unmarked"))
        return Board(view.grid, mines)


class Address(NamedTuple):
    """One of our own that names a kind of game, or invites to a duel."""

    wishes: dict[str, str]
    invitation: str = ""


Found = Board | Position | Link | Address


def bits_of(board: Board, multiple: int) -> str:
    """A 1 for each mine in reading order, padded with zeros to a multiple of this length."""
    return board.grid.text(board.mines) + "0" * (-board.grid.size % multiple)


def mines_in(grid: Grid, bits: str) -> Squares:
    """The reverse of `bits_of`."""
    return int(bits[: grid.size][::-1], 16)
