"""Squares, their neighbours, and sets of squares as ints.

A set gives each square one hex digit, square 0 the lowest. Four bits leave room to count to nine,
so a few shifts and additions count the neighbours of every square at once.
"""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import compress

from mineduel.errors import BadInputError
from mineduel.messages import say

Square = int
"""`y * cols + x`, from the top left."""

Squares = int
"""A set of squares: the digit of each member is 1."""

Digits = int
"""A number from 0 to 15 for each square."""

MAX_SIDE = 100

_DIGIT_VALUES = bytes.maketrans(b"0123456789abcdef", bytes(range(16)))


def only(square: Square) -> Squares:
    """The set that holds just this square."""
    return 1 << 4 * square


def set_of(squares: Iterable[Square]) -> Squares:
    """The set that holds these squares."""
    members = 0
    for square in squares:
        members |= 1 << 4 * square
    return members


def agreeing(first: Digits, second: Digits, among: Squares) -> Squares:
    """The squares, of those given, whose two digits are equal."""
    differences = first ^ second
    differences |= differences >> 2
    return (differences | differences >> 1) & among ^ among


class Grid:
    """The shape of a field. Take one from `grid_of`, which shares them."""

    def __init__(self, cols: int, rows: int) -> None:
        if not (1 <= cols <= MAX_SIDE and 1 <= rows <= MAX_SIDE):
            raise BadInputError(say("refused-grid-size", most=MAX_SIDE, size=f"{cols}x{rows}"))
        self.cols = cols
        self.rows = rows
        self.size = cols * rows
        self.all: Squares = int("1" * self.size, 16)
        self._row_shift = 4 * cols
        self._has_right = int(("0" + "1" * (cols - 1)) * rows, 16)
        self._has_left = self._has_right << 4

    @cached_property
    def neighbours(self) -> tuple[tuple[Square, ...], ...]:
        """Each square's neighbours, in reading order."""
        return tuple(
            tuple(
                ny * self.cols + nx
                for ny in range(max(y - 1, 0), min(y + 2, self.rows))
                for nx in range(max(x - 1, 0), min(x + 2, self.cols))
                if nx != x or ny != y
            )
            for y in range(self.rows)
            for x in range(self.cols)
        )

    def square(self, x: int, y: int) -> Square:
        """The square in column x and row y."""
        if not (0 <= x < self.cols and 0 <= y < self.rows):
            raise BadInputError(
                say("refused-off-grid", square=f"{x},{y}", size=f"{self.cols}x{self.rows}")
            )
        return y * self.cols + x

    def xy(self, square: Square) -> tuple[int, int]:
        """A square's column and row."""
        return square % self.cols, square // self.cols

    def name(self, square: Square) -> str:
        """A square as `x,y`."""
        return "{},{}".format(*self.xy(square))

    def nearest_first(self, squares: Iterable[Square], to: Square) -> list[Square]:
        """The squares in order of their distance from one."""
        y, x = divmod(to, self.cols)
        return sorted(squares, key=lambda s: (s % self.cols - x) ** 2 + (s // self.cols - y) ** 2)

    def spread(self, squares: Squares) -> Squares:
        """The squares together with all their neighbours."""
        row = squares | (squares & self._has_right) << 4 | (squares & self._has_left) >> 4
        return (row | row << self._row_shift | row >> self._row_shift) & self.all

    def flood(self, squares: Squares, blanks: Squares) -> Squares:
        """The squares with all that their blanks open, and so on outwards."""
        while (wider := squares | self.spread(squares & blanks)) != squares:
            squares = wider
        return squares

    def tally(self, squares: Squares) -> Digits:
        """How many members each square has in the 3x3 block around it, itself included."""
        row = squares + ((squares & self._has_right) << 4) + ((squares & self._has_left) >> 4)
        return row + (row << self._row_shift) + (row >> self._row_shift)

    def text(self, digits: Digits) -> str:
        """Each square's hex digit, in reading order."""
        length = max((self.size + 1) // 2, (digits.bit_length() + 7) // 8)
        return digits.to_bytes(length, "big").hex()[: -self.size - 1 : -1]

    def values(self, digits: Digits) -> bytes:
        """Each square's digit as a byte, in reading order."""
        return self.text(digits).encode().translate(_DIGIT_VALUES)

    def members(self, squares: Squares) -> list[Square]:
        """A set's squares, in reading order."""
        return list(compress(range(self.size), self.values(squares)))

    def listed(self, squares: Squares) -> tuple[Square, ...]:
        """The same, at once for the one square, or none, that most moves open."""
        if squares.bit_count() > 1:
            return tuple(self.members(squares))
        return (squares.bit_length() // 4,) if squares else ()


@lru_cache(maxsize=12)
def grid_of(cols: int, rows: int) -> Grid:
    """The shared grid of this shape."""
    return Grid(cols, rows)
