"""What a blank would give away, found by playing out its flood on sampled layouts.

A field is a column of ints here, one for each row, and many fields lie side by side.
"""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.forks import Forks, Moves
from mineduel.bots.master.sample import BLANK
from mineduel.solver.arrays import Array, total

WIDEST = 32

_EXPOSED_TAKEN = 0.4
"""Roughly the share of a flood's exposed mines that the rival goes on to prove."""


class Floods(NamedTuple):
    """One entry for each flood that was played out."""

    owner: Array
    """Which of the moves began it."""
    sure: Array
    """The mines that single numbers then prove."""
    exposed: Array
    """The other mines beside what it opened. Comparing numbers often proves them."""
    rim: Array
    """The undecided squares beside what it opened."""
    undecided: Array
    ground: Array
    """The undecided squares that touch no number and no known mine."""

    @property
    def handed(self) -> Array:
        """About how many mines the rival can prove in all."""
        return self.sure + _EXPOSED_TAKEN * self.exposed


def floods_of(forks: Forks, moves: Moves, most: int) -> Floods:
    """Play out each move's flood on the first `most` layouts in which it is blank."""
    sample, grid = forks.sample, forks.sample.grid
    owner, chosen = _first_blanks(forks, moves, most)
    if not len(owner):
        return Floods(*[owner] * len(Floods._fields))
    word = np.uint16 if grid.cols <= 16 else np.uint32
    places: Array = np.array([[1 << x] for x in range(grid.cols)], word)

    def as_rows(members: Array) -> Array:
        rows: Array = (members.reshape(grid.rows, grid.cols, -1) * places).sum(axis=1, dtype=word)
        return rows

    if len(chosen) < sample.mines.shape[1]:
        mines = as_rows(sample.mines.take(chosen, axis=1))
    else:
        mines = as_rows(sample.mines).take(chosen, axis=1)
    fork, field = moves.fork[owner], as_rows(np.ones(grid.size, np.bool_))
    closed = as_rows(forks.closed).take(fork, axis=1)
    hidden = mines & closed

    start = moves.square[owner]
    fresh = np.zeros_like(mines)
    fresh[start // grid.cols, np.arange(len(owner))] = places[start % grid.cols, 0]
    blanks = closed & ~_spread(mines)
    while ((wider := (fresh | _spread(fresh & blanks)) & closed) != fresh).any():
        fresh = wider

    # Knowing the layout, no counting is needed: a number settles its undecided neighbours just
    # when they are all mines or all safe.
    numbers = (field & ~closed | fresh) & ~mines
    undecided = as_rows((forks.chances > 0) & (forks.chances < 1)).take(fork, axis=1) & ~fresh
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


def _first_blanks(forks: Forks, moves: Moves, most: int) -> tuple[Array, Array]:
    blanks = forks.sample.showing[:, moves.square, BLANK] & forks.layouts[:, moves.fork]
    sizes = total(np.bitwise_count(blanks)).astype(np.intp)
    octets = np.ascontiguousarray(blanks.T).view(np.uint8)
    places = np.flatnonzero(np.unpackbits(octets, bitorder="little").view(np.bool_))
    ranks = np.arange(len(places)) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    return np.divmod(places[ranks < most], 64 * len(blanks))


def _spread(rows: Array) -> Array:
    across = rows | rows << 1 | rows >> 1
    block: Array = across.copy()
    block[1:] |= across[:-1]
    block[:-1] |= across[1:]
    return block
