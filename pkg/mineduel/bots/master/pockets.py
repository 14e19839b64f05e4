"""Floods that can go only a few ways, as in a pocket of squares that are known to be safe.

Such a flood may give nothing away, and use up several waiting moves at once. So each way is an
outcome like a number, and is valued with all that is known of those.
"""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.floods import blanks_of
from mineduel.bots.master.forks import Forks, Moves
from mineduel.bots.master.outcomes import Outcomes
from mineduel.bots.master.sample import BLANK, Sample
from mineduel.grid import Square
from mineduel.solver.arrays import Array

LIKELY_BLANK = 0.25
_TRIES = 4
_USUAL = 0.12
"""The share of a blank's layouts that must go the same way."""


class Way(NamedTuple):
    """One that a move's flood can go."""

    move: int
    numbers: dict[Square, int]
    layouts: Array
    weight: float


def with_pockets(forks: Forks, moves: Moves, outcomes: Outcomes) -> tuple[Outcomes, Array]:
    """The outcomes and those ways; and `[word, move]`, the layouts of the other floods."""
    sample, blank, ways = forks.sample, outcomes.blank.copy(), []
    left = blanks_of(forks, moves)
    for move in np.flatnonzero(blank >= LIKELY_BLANK).tolist():
        layouts, closed = left[:, move], forks.closed[:, moves.fork[move]].tolist()
        each = blank[move] / _size(layouts)
        for _ in range(_TRIES):
            numbers = _flood(sample, closed, int(moves.square[move]), layouts)
            showing = sample.showing[:, [*numbers], [*numbers.values()]]
            alike = np.bitwise_and.reduce(showing, axis=1) & layouts
            if (weight := each * _size(alike)) < _USUAL * outcomes.blank[move]:
                break
            ways.append(Way(move, numbers, alike, weight))
            layouts ^= alike
            blank[move] = each * _size(layouts)
            if not blank[move]:
                break
    return _joined(outcomes, ways, blank) if ways else outcomes, left


def _size(layouts: Array) -> int:
    return int(np.bitwise_count(layouts).sum())


def _flood(sample: Sample, closed: list[bool], start: Square, layouts: Array) -> dict[Square, int]:
    """What it shows in the first of these layouts."""
    word = int(np.flatnonzero(layouts)[0])
    bits = int(layouts[word])
    mines = sample.mines[:, 64 * word + (bits & -bits).bit_length() - 1].tolist()
    numbers, reached = {}, [start]
    for square in reached:  # it grows as it goes
        if closed[square] and square not in numbers:
            beside = sample.grid.neighbours[square]
            numbers[square] = sum(map(mines.__getitem__, beside))
            reached += () if numbers[square] else beside
    return numbers


def _joined(outcomes: Outcomes, ways: list[Way], blank: Array) -> Outcomes:
    moves, numbers, layouts, weights = zip(*ways, strict=True)
    return Outcomes(
        np.concatenate((outcomes.owner, moves)),
        np.concatenate((outcomes.shown, [BLANK] * len(ways))),
        np.column_stack((outcomes.layouts, *layouts)),
        np.concatenate((outcomes.size, np.array([*map(_size, layouts)], np.int32))),
        np.concatenate((outcomes.weight, weights)),
        blank,
        dict(enumerate(numbers, len(outcomes.owner))),
    )
