"""A square's *leak*: the sure mines that opening it hands over, less those that a hit brings.

It is needed for many squares in each of a hundred positions, so an outcome is tried on just one
layout from each word of the sample. A square that is a mine in all of those counts as sure,
so now and then a very likely one does too.
"""

from functools import cache

import numpy as np

from mineduel.bots.master.sample import BLANK, MINE, TOO_FEW_TO_TELL, Sample, as_sets
from mineduel.solver.arrays import Array, columns, total

_AT_ONCE = 48
"""Positions. More take tens of megabytes, which a browser's worker never gives back."""
_FIRST_WORDS = 6
"""Most outcomes prove no mine, and show it within so many."""


def leaks_of(sample: Sample, layouts: Array, chances: Array, wanted: Array) -> Array:
    """`[square, position]`, where it is wanted. Floods are left out."""
    parts = [slice(at, at + _AT_ONCE) for at in range(0, wanted.shape[1] or 1, _AT_ONCE)]
    leaks = [_leaks(sample, layouts[:, part], chances[:, part], wanted[:, part]) for part in parts]
    return np.concatenate(leaks, axis=1)


def _leaks(sample: Sample, layouts: Array, chances: Array, wanted: Array) -> Array:
    fields, words = sample.fields, len(sample.fields) // 65
    layouts, showing = layouts[:words], sample.showing[:words].reshape(words, -1)
    squares, positions = np.divmod(np.flatnonzero(wanted), wanted.shape[1])
    possible = (sample.sizes > 0) & (np.arange(MINE + 1) != BLANK)
    pair, shown = np.divmod(np.flatnonzero(possible.take(squares, axis=0)), MINE + 1)
    square, position = squares[pair], positions[pair]
    outcome = square * (MINE + 1) + shown
    sure = columns(as_sets((chances > 0) & (chances < 1)), position)
    sure &= columns(_all_but(len(wanted)), square)

    first = columns(showing[:_FIRST_WORDS], outcome)
    _narrow(sure, fields, first & columns(layouts[:_FIRST_WORDS], position))
    left = np.flatnonzero(sure.any(axis=0))
    sure, square, position = columns(sure, left), square[left], position[left]
    both = columns(showing, outcome[left]) & columns(layouts, position)
    _narrow(sure, fields, both)

    mines = total(np.bitwise_count(sure)) * (total(both != 0) >= TOO_FEW_TO_TELL)
    net = np.where(shown[left] == MINE, -mines, mines) * total(np.bitwise_count(both))
    sums = np.bincount(square * wanted.shape[1] + position, net, wanted.size)
    cases = np.maximum(total(np.bitwise_count(layouts)), 1)
    leaks: Array = (sums.reshape(wanted.shape) / cases).astype(np.float32)
    return leaks


def _narrow(sure: Array, fields: Array, layouts: Array) -> None:
    """Keep the squares that are a mine in the first of these layouts in every word.

    A word that has none of them gives its full set.
    """
    firsts = np.bitwise_count((layouts - np.uint64(1)) & ~layouts)
    places = firsts + 65 * np.arange(len(layouts), dtype=np.intp)[:, None]
    sure &= np.bitwise_and.reduce(fields.take(places, axis=0, mode="clip"), axis=0).T


@cache
def _all_but(squares: int) -> Array:
    return ~as_sets(np.eye(squares, dtype=np.uint8))
