"""What a blank or a bomb would give away, found by playing it out on sampled layouts.

A field is a column of ints here, one for each row, and many fields lie side by side.
"""

from typing import NamedTuple

import numpy as np

from mineduel.bombs import SIDE, is_armed
from mineduel.bots.master.forks import Forks, Moves
from mineduel.bots.master.sample import BLANK
from mineduel.solver.arrays import Array, columns, running_sums, total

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
    scored: Array
    """By a bomb."""
    room: Array
    """While a bomb is held, the most undecided squares that one could then cover."""

    @property
    def handed(self) -> Array:
        """About how many mines the rival can prove in all."""
        return self.sure + _EXPOSED_TAKEN * self.exposed


def blanks_of(forks: Forks, moves: Moves) -> Array:
    """`[word, move]`: the layouts in which it floods."""
    blanks: Array = forks.sample.showing[:, moves.square, BLANK] & forks.layouts[:, moves.fork]
    return blanks


def floods_of(forks: Forks, moves: Moves, most: int, blanks: Array | None = None) -> Floods:
    """Play out each move's flood on the first `most` layouts in which it is blank, or of these."""
    if blanks is None:
        blanks = blanks_of(forks, moves)
    owner, chosen = _first(blanks, most)
    if not len(owner):
        return Floods(*[owner] * len(Floods._fields))
    opening = np.arange(len(forks.closed))[:, None] == moves.square
    return played_out(forks, moves.fork[owner], opening, owner, chosen)


def played_out(forks: Forks, fork: Array, opening: Array, owner: Array, chosen: Array) -> Floods:
    """For each case, open its owner's squares of `[square, move]` in its chosen layout."""
    sample, grid = forks.sample, forks.sample.grid
    word = np.uint16 if grid.cols <= 16 else np.uint32
    places: Array = np.array([[1 << x] for x in range(grid.cols)], word)

    def as_rows(members: Array) -> Array:
        rows: Array = (members.reshape(grid.rows, grid.cols, -1) * places).sum(axis=1, dtype=word)
        return rows

    if len(chosen) < sample.mines.shape[1]:
        mines = as_rows(columns(sample.mines, chosen))
    else:
        mines = columns(as_rows(sample.mines), chosen)
    field = as_rows(np.ones(grid.size, np.bool_))
    closed = columns(as_rows(forks.closed), fork)
    fresh = columns(as_rows(opening), owner) & closed
    scored = fresh & mines
    closed, fresh = closed ^ scored, fresh ^ scored
    hidden = mines & closed

    blanks = closed & ~_spread(mines)
    while ((wider := (fresh | _spread(fresh & blanks)) & closed) != fresh).any():
        fresh = wider

    # Knowing the layout, no counting is needed: a number settles its undecided neighbours just
    # when they are all mines or all safe.
    numbers = (field & ~closed | fresh) & ~mines
    undecided = columns(as_rows((forks.chances > 0) & (forks.chances < 1)), fork)
    undecided &= closed & ~fresh
    while True:
        one_sided = numbers & ~(_spread(undecided & mines) & _spread(undecided & ~mines))
        settled = _spread(one_sided) & undecided
        if not settled.any():
            break
        undecided ^= settled

    rim = _spread(fresh) & undecided
    ground = undecided & ~_spread(numbers | mines & ~undecided)
    sets = hidden & ~undecided, rim & mines, rim, undecided, ground, scored
    counts = [total(np.bitwise_count(members)) for members in sets]
    room = _room(undecided, grid.cols) if is_armed(sample.view) else 0 * owner
    return Floods(owner, counts[0], counts[1], counts[2], counts[3], counts[4], counts[5], room)


def _room(rows: Array, cols: int) -> Array:
    lefts = range(max(cols - SIDE, 0) + 1)
    across = np.stack([np.bitwise_count(rows >> x & (1 << SIDE) - 1) for x in lefts], axis=1)
    most: Array = running_sums(across, SIDE).max(axis=(0, 1))
    return most


def _first(blanks: Array, most: int) -> tuple[Array, Array]:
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
