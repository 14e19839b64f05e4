"""The squares worth weighing, by a quick count of mines won and handed over."""

import numpy as np

from mineduel.bots.master.forks import Forks
from mineduel.solver.arrays import Array, over_blocks

_TYPICAL_FLOOD = 2.5
"""Mines handed over."""


def rough_worths(forks: Forks) -> Array:
    """`[square, fork]`, with one price for every flood."""
    worths: Array = forks.chances - forks.leaks - _TYPICAL_FLOOD * forks.blanks
    return worths


def shortlists(forks: Forks, length: int) -> list[Array]:
    """For each fork, about `length` squares."""
    worths = rough_worths(forks)
    means = over_blocks(forks.sample.grid, forks.chances)
    waiting = (forks.chances == 0) & (worths == 0) & (abs(means - np.rint(means)) < 1e-9)
    lists = []
    for fork, closed in enumerate(forks.closed.T):
        squares = np.flatnonzero(closed)
        order = squares[np.argsort(-worths[squares, fork], kind="stable")]
        waits, chances = waiting[order, fork], forks.chances[order, fork]
        # What a quiet move or the likeliest one leaves may outweigh its count, so a few are tried.
        kinds = (chances == 0) & ~waits, chances >= chances.max() - 0.1
        others = [square for kind in kinds for square in order[kind][: 1 + length // 8]]
        picked = [*order[~waits][:length], *order[waits][:1], *others]
        lists.append(np.array(list(dict.fromkeys(picked)), np.intp))
    return lists
