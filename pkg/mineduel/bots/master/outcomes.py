"""What moves could show. An *outcome* is a move together with what it shows."""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.forks import Forks, Moves
from mineduel.bots.master.sample import BLANK, MINE
from mineduel.grid import Square
from mineduel.solver.arrays import Array, columns, total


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
    """Each move's chance of a flood that is not among the outcomes."""
    floods: dict[int, dict[Square, int]]
    """By outcome, the numbers that open in one that is."""

    def showing(self, moves: Moves, outcome: int) -> dict[Square, int]:
        """What it opens."""
        square = int(moves.square[self.owner[outcome]])
        return self.floods.get(outcome) or {square: int(self.shown[outcome])}

    def opened(self, moves: Moves, squares: int) -> Array:
        """`[square, outcome]`"""
        opened: Array = np.arange(squares)[:, None] == moves.square[self.owner]
        for outcome, numbers in self.floods.items():
            opened[[*numbers], outcome] = True
        return opened


def outcomes_of(forks: Forks, moves: Moves) -> Outcomes:
    """The outcomes, scaled to each square's exact chance of a mine."""
    showing = columns(forks.sample.showing, moves.square)
    showing &= columns(forks.layouts, moves.fork)[:, :, None]
    sizes = total(np.bitwise_count(showing))
    misses, chances = total(sizes.T[:MINE]), forks.chances[moves.square, moves.fork]
    # A hit or a miss too rare to be in the sample leaves its weight to the other.
    hit = np.where(misses == 0, 1.0, np.where(sizes[:, MINE] == 0, 0.0, chances))
    weights = sizes * ((1 - hit) / np.maximum(misses, 1))[:, None]
    weights[:, MINE] = hit
    owner, shown = np.nonzero(sizes[:, 1:])
    shown += 1
    kept = columns(showing.reshape(len(showing), -1), owner * (MINE + 1) + shown)
    return Outcomes(
        owner, shown, kept, sizes[owner, shown], weights[owner, shown], weights[:, BLANK], {}
    )
