"""What a player can see. It is all that the solver, the bots and the coach are ever given."""

from typing import NamedTuple

from mineduel.grid import Digits, Grid, Square, Squares

CLOSED = "."
FOUND = "*"

_CELLS = b"012345678.*"
_FROM_DIGITS = str.maketrans("9a", CLOSED + FOUND)
_AS_NUMBERS = bytes.maketrans(_CELLS, b"01234567800")
_AS_CLOSED = bytes.maketrans(_CELLS, b"00000000010")
_AS_FOUND = bytes.maketrans(_CELLS, b"00000000001")


def cells_of(grid: Grid, numbers: Digits, closed: Squares, found: Squares) -> str:
    """A view's `cells`, given the numbers of its open squares."""
    return grid.text(numbers + 9 * (closed | found) + found).translate(_FROM_DIGITS)


class View(NamedTuple):
    """A position as the side to move sees it. Flags are notes, and no part of it."""

    grid: Grid
    mines: int
    """All the field's mines, found or not."""
    cells: str
    """One character a square: `.` closed, `0` to `8` open, `*` a found mine."""
    scores: tuple[int, int] = (0, 0)
    """The mover's mines and the rival's."""
    bombs: tuple[int, int] | None = None
    """Those that the two have left, in a duel with bombs."""

    @property
    def closed(self) -> Squares:
        """The squares that can still be opened."""
        return self._read(_AS_CLOSED)

    @property
    def found(self) -> Squares:
        """The mines that either side has found."""
        return self._read(_AS_FOUND) if FOUND in self.cells else 0

    @property
    def numbers(self) -> Digits:
        """The number on each open square, and 0 elsewhere."""
        return self._read(_AS_NUMBERS)

    @property
    def mines_left(self) -> int:
        """The mines still hidden."""
        return self.mines - self.cells.count(FOUND)

    @property
    def needed(self) -> int:
        """The score that wins a duel."""
        return self.mines // 2 + 1

    def closed_squares(self) -> list[Square]:
        """The closed squares, in reading order."""
        return self.grid.members(self.closed)

    def showing(self, square: Square, cell: str) -> "View":
        """The same, but for one square."""
        return self._replace(cells=self.cells[:square] + cell + self.cells[square + 1 :])

    def _read(self, table: bytes) -> int:
        return int(self.cells.encode().translate(table)[::-1], 16)
