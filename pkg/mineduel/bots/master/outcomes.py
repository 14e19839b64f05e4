"""What moves could show. An *outcome* is a move together with what it shows."""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.forks import Forks, Moves
from mineduel.bots.master.sample import BLANK, MINE
from mineduel.solver.arrays import Array, total


class Outcomes(NamedTuple):
    """Every number or mine that some moves show in a sample. Blanks are kept apart."""

    owner: Array
    """Which of the moves each outcome belongs to."""
    shown: Array
    layouts: Array
    """`[word, outcome]`"""
    size: Array
    weight: Array
    """The outcome's chance."""
    blank: Array
    """Each move's chance of being blank."""


def outcomes_of(forks: Forks, moves: Moves) -> Outcomes:
    """The outcomes, scaled to each square's exact chance of a mine."""
    showing = forks.sample.showing.take(moves.square, axis=1)
    showing &= forks.layouts.take(moves.fork, axis=1)[:, :, None]
    sizes = total(np.bitwise_count(showing))
    misses, chances = total(sizes.T[:MINE]), forks.chances[moves.square, moves.fork]
    # A hit or a miss too rare to be in the sample leaves its weight to the other.
    hit = np.where(misses == 0, 1.0, np.where(sizes[:, MINE] == 0, 0.0, chances))
    weights = sizes * ((1 - hit) / np.maximum(misses, 1))[:, None]
    weights[:, MINE] = hit
    owner, shown = np.nonzero(sizes[:, 1:])
    shown += 1
    kept = showing.reshape(len(showing), -1).take(owner * (MINE + 1) + shown, axis=1)
    return Outcomes(
        owner, shown, kept, sizes[owner, shown], weights[owner, shown], weights[:, BLANK]
    )
