"""The squares worth weighing, by a quick count of mines won and handed over."""

import numpy as np

from mineduel.bots.master.forks import Forks
from mineduel.bots.master.pockets import LIKELY_BLANK
from mineduel.grid import Square
from mineduel.solver.arrays import Array, over_blocks

_TYPICAL_FLOOD = 2.5
"""Mines handed over."""
_SHOWING_LITTLE = 16
"""Undecided squares beside those that a blank opens at once, each counted once for every such."""


def rough_worths(forks: Forks) -> Array:
    """`[square, fork]`, with one price for every flood."""
    worths: Array = forks.chances - forks.leaks - _TYPICAL_FLOOD * forks.blanks
    return worths


def pockets_of(forks: Forks, most: int) -> list[list[Square]]:
    """For each fork, likely blanks whose floods should show least: so many safe, and so many not.

    The one price for every flood would rule them out.
    """
    grid, undecided = forks.sample.grid, (forks.chances > 0) & (forks.chances < 1)
    shows = over_blocks(grid, over_blocks(grid, undecided.astype(np.uint8)) * forks.closed)
    likely = forks.closed & (forks.blanks >= LIKELY_BLANK) & (shows <= _SHOWING_LITTLE)

    def least(among: Array, fork: int) -> list[Square]:
        squares, picked = np.flatnonzero(among[:, fork]), list[Square]()
        for square in squares[np.argsort(shows[squares, fork], kind="stable")].tolist():
            # Blanks side by side begin the same flood.
            if len(picked) < most and not any(near in picked for near in grid.neighbours[square]):
                picked.append(square)
        return picked

    safe, risky = likely & ~undecided, likely & undecided
    return [least(safe, fork) + least(risky, fork) for fork in range(likely.shape[1])]


def shortlists(forks: Forks, length: int) -> list[Array]:
    """For each fork, about `length` squares."""
    worths = rough_worths(forks)
    means = over_blocks(forks.sample.grid, forks.chances)
    waiting = (forks.chances == 0) & (worths == 0) & (abs(means - np.rint(means)) < 1e-9)
    lists, pockets = [], pockets_of(forks, 1 + length // 6)
    for fork, closed in enumerate(forks.closed.T):
        squares = np.flatnonzero(closed)
        order = squares[np.argsort(-worths[squares, fork], kind="stable")]
        waits, chances = waiting[order, fork], forks.chances[order, fork]
        # What a quiet move or the likeliest one leaves may outweigh its count, so a few are tried.
        kinds = (chances == 0) & ~waits, chances >= chances.max() - 0.1
        others = [square for kind in kinds for square in order[kind][: 1 + length // 8]]
        picked = [*order[~waits][:length], *order[waits][:1], *others, *pockets[fork]]
        lists.append(np.array(list(dict.fromkeys(picked)), np.intp))
    return lists
