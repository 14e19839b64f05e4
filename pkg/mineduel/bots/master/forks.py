"""A *fork* is a position in which a move is to be chosen: the view, or one that follows from it.

All share one sample, so that the moves in many forks are weighed in a single pass.
"""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.leaks import leaks_of
from mineduel.bots.master.sample import BLANK, MINE, Sample
from mineduel.solver.arrays import Array, closed_of, total
from mineduel.view import View


class Forks(NamedTuple):
    """Side by side, as `[square, fork]` or `[fork]`."""

    sample: Sample
    layouts: Array
    """`[word, fork]`: those that lead there."""
    chances: Array
    shares: Array
    """The chances as those layouts have them."""
    closed: Array
    leaks: Array
    blanks: Array
    mover: Array
    """The mines that the side to move needs."""
    rival: Array


class Moves(NamedTuple):
    """Squares to open, each in one of the forks."""

    fork: Array
    square: Array


def needs(view: View) -> tuple[int, int]:
    """The mines that the mover and the rival need for a majority of all that can still count."""
    mover, rival = view.scores
    target = (view.mines_left + mover + rival) // 2 + 1
    return target - mover, target - rival


def root_of(sample: Sample) -> Forks:
    """The sample's own view."""
    layouts = np.full((len(sample.showing), 1), ~np.uint64(0))
    chances, closed = sample.chances[:, None], closed_of(sample.view)[:, None]
    shares = sample.sizes[:, :, None] / sample.mines.shape[1]
    leaks, (mover, rival) = leaks_of(sample, layouts, chances, closed), needs(sample.view)
    wanted = np.array([mover]), np.array([rival])
    return Forks(
        sample, layouts, chances, shares[:, MINE], closed, leaks, shares[:, BLANK], *wanted
    )


def forks_of(
    sample: Sample, layouts: Array, chances: Array, closed: Array, mover: Array, rival: Array
) -> Forks:
    """Later positions, given what each side needs in them."""
    sizes = total(np.bitwise_count(layouts))
    shares = sample.mine_counts(layouts) / sizes
    blanks = total(np.bitwise_count(sample.showing[:, :, BLANK, None] & layouts[:, None])) / sizes
    leaks = leaks_of(sample, layouts, chances, closed)
    return Forks(sample, layouts, chances, shares, closed, leaks, blanks, mover, rival)


def moves_of(squares: list[Array]) -> Moves:
    """Given the squares for each fork in turn."""
    fork = np.repeat(np.arange(len(squares)), [len(each) for each in squares])
    return Moves(fork, np.concatenate(squares).astype(np.intp))
