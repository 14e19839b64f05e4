"""A sample of layouts, held as bits.

A set of layouts is a bit vector, so an AND and a count of bits give any square's chance after any
series of moves.
"""

import numpy as np

from mineduel.grid import Grid
from mineduel.rng import Rng
from mineduel.solver.arrays import Array, packed, total
from mineduel.solver.exact import Solution
from mineduel.solver.sampling import sample_layouts
from mineduel.view import View

BLANK, MINE = 0, 9

TOO_FEW_TO_TELL = 6
"""Among fewer layouts, squares look sure by accident."""

_PROBED_WORDS = 32


class Sample:
    """Layouts that fit a view."""

    def __init__(self, view: View, solution: Solution, count: int, rng: Rng) -> None:
        self.view, self.grid = view, view.grid
        self.chances = np.array(solution.chances, np.float64)
        self.mines = mines = sample_layouts(view.grid, solution, count, rng)
        self.showing = _by_value(view.grid, packed(mines))
        """`[word, square, shown]`: the layouts in which the square shows that."""
        self.sizes = total(np.bitwise_count(self.showing))
        self.fields = _with_full(as_sets(mines[:, : 64 * _PROBED_WORDS]))
        """`[layout, word]`: the first layouts as sets of squares, with a full set after each 64."""

    def mine_counts(self, layouts: Array) -> Array:
        """`[square, set]`: in how many of each set of layouts the square is a mine."""
        sizes = total(np.bitwise_count(layouts))
        counts: Array = (self.chances == 1)[:, None] * sizes
        undecided = np.flatnonzero((self.chances > 0) & (self.chances < 1))
        found = np.zeros((len(undecided), len(sizes)), np.uint16)
        for mines, among in zip(self.showing[:, undecided, MINE], layouts, strict=True):
            found += np.bitwise_count(mines[:, None] & among)
        counts[undecided] = found
        return counts


def as_sets(members: Array) -> Array:
    """`[square, case]` of 0 and 1 as `[word, case]` of bits."""
    squares, cases = members.shape
    words = -(-squares // 64)
    padded = np.zeros((64 * words, cases), np.uint8)
    padded[:squares] = members
    places = np.array([[1 << place] for place in range(8)], np.uint8)
    octets = (padded.reshape(8 * words, 8, cases) * places).sum(axis=1, dtype=np.uint8)
    return np.ascontiguousarray(np.ascontiguousarray(octets.T).view(np.uint64).T)


def _with_full(sets: Array) -> Array:
    fields = np.full((sets.shape[1] // 64, 65, len(sets)), ~np.uint64(0))
    fields[:, :64] = sets.T.reshape(-1, 64, len(sets))
    return fields.reshape(-1, len(sets))


def _by_value(grid: Grid, mines: Array) -> Array:
    """Count the mines around each square in all layouts at once, one binary digit at a time."""
    plane = np.zeros((len(mines), grid.rows + 2, grid.cols + 2), np.uint64)
    plane[:, 1:-1, 1:-1] = mines.reshape(-1, grid.rows, grid.cols)
    digits: list[Array] = []
    beside = [(y, x) for y in range(3) for x in range(3) if (y, x) != (1, 1)]
    for count, (y, x) in enumerate(beside, 1):
        carry = plane[:, y : y + grid.rows, x : x + grid.cols].reshape(mines.shape)
        for place, digit in enumerate(digits):
            digits[place], carry = digit ^ carry, digit & carry
        digits += [carry] * (count.bit_length() - len(digits))
    ones, twos, fours, eights = digits
    low = ~ones & ~twos, ones & ~twos, ~ones & twos, ones & twos
    high = ~(fours | eights | mines), fours & ~mines, eights & ~mines
    return np.stack([*(low[shown % 4] & high[shown // 4] for shown in range(MINE)), mines], axis=-1)
