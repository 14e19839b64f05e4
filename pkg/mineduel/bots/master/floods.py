"""What a blank would give away, found by playing out its flood on sampled layouts.

A field is a column of ints here, one for each row, and many fields lie side by side.
"""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.outcomes import BLANK, Sample
from mineduel.grid import Square
from mineduel.solver.arrays import Array, total

WIDEST = 32


class Floods(NamedTuple):
    """One entry for each flood that was played out."""

    owner: Array
    """Which of the squares it began at."""
    sure: Array
    """The mines that single numbers then prove."""
    exposed: Array
    """The other mines beside what it opened. Comparing numbers often proves them."""
    rim: Array
    """The undecided squares beside what it opened."""
    undecided: Array
    ground: Array
    """The undecided squares that touch no number and no known mine."""


def floods_of(sample: Sample, squares: list[Square], most: int) -> Floods:
    """Play out each square's flood on the first `most` layouts in which it is blank."""
    grid = sample.view.grid
    word = np.uint16 if grid.cols <= 16 else np.uint32
    places: Array = np.array([[1 << x] for x in range(grid.cols)], word)

    def as_rows(members: Array) -> Array:
        rows: Array = (members.reshape(grid.rows, grid.cols, -1) * places).sum(axis=1, dtype=word)
        return rows

    chosen = [np.flatnonzero(sample.shows[square] == BLANK)[:most] for square in squares]
    owner = np.repeat(np.arange(len(squares)), [len(layouts) for layouts in chosen])
    mines = as_rows(sample.mines.take(np.concatenate(chosen), axis=1))
    closed, field = as_rows(sample.closed), as_rows(np.ones(grid.size, np.bool_))
    hidden = mines & closed

    start = np.array(squares, np.intp)[owner]
    fresh = np.zeros_like(mines)
    fresh[start // grid.cols, np.arange(len(owner))] = places[start % grid.cols, 0]
    blanks = closed & ~_spread(mines)
    while ((wider := (fresh | _spread(fresh & blanks)) & closed) != fresh).any():
        fresh = wider

    # Knowing the layout, no counting is needed: a number settles its undecided neighbours just
    # when they are all mines or all safe.
    numbers = (field & ~closed | fresh) & ~mines
    undecided = as_rows((sample.chances > 0) & (sample.chances < 1)) & ~fresh
    while True:
        one_sided = numbers & ~(_spread(undecided & mines) & _spread(undecided & ~mines))
        settled = _spread(one_sided) & undecided
        if not settled.any():
            break
        undecided ^= settled

    rim = _spread(fresh) & undecided
    ground = undecided & ~_spread(numbers | mines & ~undecided)
    sets = hidden & ~undecided, rim & mines, rim, undecided, ground
    return Floods(owner, *(total(np.bitwise_count(members)) for members in sets))


def _spread(rows: Array) -> Array:
    across = rows | rows << 1 | rows >> 1
    block: Array = across.copy()
    block[1:] |= across[:-1]
    block[:-1] |= across[1:]
    return block
