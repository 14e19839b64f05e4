"""What opening a square could show, read off a sample of layouts.

Each square is a bit vector over the layouts, and so is each *outcome*: a square together with
what it shows. An AND and a count of bits then give any square's chance after any outcome.
"""

from typing import NamedTuple

import numpy as np

from mineduel.grid import Square
from mineduel.solver.arrays import Array, closed_of, over_blocks, packed, total
from mineduel.view import View

BLANK, MINE = 0, 9


class Sample:
    """Layouts that fit a view. A sure mine not yet taken counts as undecided here."""

    def __init__(self, view: View, chances: list[float], mines: Array) -> None:
        self.view = view
        self.chances = np.array(chances, np.float64)
        self.closed = closed_of(view)
        self.undecided = np.flatnonzero(self.closed & (self.chances > 0))
        self.mines = mines
        self.shows = np.maximum(over_blocks(view.grid, mines), mines * np.uint8(MINE))
        self.bits = packed(mines[self.undecided])
        self.shares = self.chances.astype(np.float32)
        """Each square's chance as the sample has it."""
        self.shares[self.undecided] = total(np.bitwise_count(self.bits)) / mines.shape[1]


class Outcomes(NamedTuple):
    """Every number or mine that some squares show in a sample. Blanks are kept apart."""

    owner: Array
    """Which of the squares each outcome belongs to."""
    shown: Array
    layouts: Array
    """`[word, outcome]`"""
    size: Array
    weight: Array
    """The outcome's chance."""
    blank: Array
    """Each square's chance of being blank."""


def outcomes_of(sample: Sample, squares: list[Square], count: int | None = None) -> Outcomes:
    """The outcomes in the first `count` layouts, scaled to each square's exact chance of a mine."""
    shows = sample.shows[squares, :count]
    kinds = np.arange(MINE + 1, dtype=np.uint8)
    layouts = packed((shows[:, None, :] == kinds[:, None]).reshape(-1, shows.shape[1]))
    sizes = total(np.bitwise_count(layouts)).reshape(len(squares), -1)
    misses = shows.shape[1] - sizes[:, MINE]
    # A hit or a miss too rare to be in the sample leaves its weight to the other.
    hit = np.where(misses == 0, 1.0, np.where(sizes[:, MINE] == 0, 0.0, sample.chances[squares]))
    weights = sizes * ((1 - hit) / np.maximum(misses, 1))[:, None]
    weights[:, MINE] = hit
    owner, shown = np.nonzero(sizes[:, 1:])
    shown += 1
    kept = np.ascontiguousarray(layouts[:, owner * len(kinds) + shown])
    return Outcomes(
        owner, shown, kept, sizes[owner, shown], weights[owner, shown], weights[:, BLANK]
    )


def mine_counts(sample: Sample, outcomes: Outcomes) -> Array:
    """`[undecided square, outcome]`: in how many of the outcome's layouts the square is a mine."""
    counts = np.zeros((len(sample.undecided), len(outcomes.size)), np.uint16)
    for mines, layouts in zip(sample.bits, outcomes.layouts, strict=False):
        counts += np.bitwise_count(mines[:, None] & layouts)
    return counts


def sure_counts(sample: Sample, outcomes: Outcomes) -> Array:
    """How many squares are a mine in all of each outcome's layouts."""
    ever_safe = np.zeros((len(sample.undecided), len(outcomes.size)), np.uint64)
    for safe, layouts in zip(~sample.bits, outcomes.layouts, strict=False):
        ever_safe |= safe[:, None] & layouts
    return total(ever_safe == 0)
