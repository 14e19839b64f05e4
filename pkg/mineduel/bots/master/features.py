"""The position after an outcome, as numbers for the evaluation.

Each is seen by the *taker*, the side to move next, once it has taken the sure mines.
"""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.floods import Floods
from mineduel.bots.master.outcomes import MINE, Outcomes, Sample, mine_counts
from mineduel.grid import Grid, Square
from mineduel.solver.arrays import Array, closed_of, over_blocks, total
from mineduel.view import View

_EXACT_SIZE = 1 << 20
"""Exact chances pose as counts among so many layouts."""

_EXPOSED_TAKEN = 0.4
"""Roughly the share of a flood's exposed mines that the rival goes on to prove."""

_SCALE = 1024
"""Chances become whole multiples of its inverse before they are summed, so no sum is rounded."""


class Positions(NamedTuple):
    """Positions to evaluate."""

    sure: Array
    won: Array
    """Whether the sure mines alone win for the taker."""
    taker: Array
    """The mines that the taker then still needs."""
    other: Array
    undecided: Array
    details: dict[str, Array]
    """Whatever else may be worth a part of a mine to the taker."""


def needs(view: View) -> tuple[int, int]:
    """The mines that the mover and the rival need for a majority of all that can still count."""
    mover, rival = view.scores
    target = (view.mines_left + mover + rival) // 2 + 1
    return target - mover, target - rival


def after_outcomes(sample: Sample, squares: list[Square], outcomes: Outcomes) -> Positions:
    """The positions after numbers and mines."""
    grid, size, each = sample.view.grid, outcomes.size, np.arange(len(outcomes.size))
    counts = np.zeros((grid.size, len(size)), np.int32)
    counts[~sample.closed & (sample.chances == 1)] = size
    counts[sample.undecided] = mine_counts(sample, outcomes)
    closed = np.repeat(sample.closed[:, None], len(size), axis=1)
    closed[np.array(squares, np.intp)[outcomes.owner], each] = False
    hit = outcomes.shown == MINE
    mover, rival = needs(sample.view)
    needed = np.where(hit, mover - 1, rival), np.where(hit, rival, mover)
    return _quiet(grid, counts, size, closed, *needed)


def as_it_stands(view: View, chances: list[float]) -> Positions:
    """The view itself, with the mover as the taker."""
    exact = np.array(chances, np.float64)[:, None]
    counts = np.clip(np.rint(exact * _EXACT_SIZE), exact > 0, _EXACT_SIZE - (exact < 1))
    size, closed = np.array([_EXACT_SIZE]), closed_of(view)[:, None]
    return _quiet(view.grid, counts.astype(np.int32), size, closed, *np.array([needs(view)]).T)


def _quiet(
    grid: Grid, counts: Array, size: Array, closed: Array, taker: Array, other: Array
) -> Positions:
    """Positions in which each square is a mine in `counts` of `size` layouts."""
    mined = counts == size
    safe = closed & (counts == 0)
    undecided = closed & ~mined & ~safe
    sure = total(closed & mined)

    chance = counts.astype(np.float32) / size.astype(np.float32)
    blank = over_blocks(grid, 1 - chance, np.multiply)
    doubts = over_blocks(grid, undecided.astype(np.uint8)) - undecided
    own = np.where(undecided, chance, np.float32(1))
    all_mines = over_blocks(grid, own, np.multiply) / own
    expected, slack = over_blocks(grid, counts), size // _EXACT_SIZE * 4  # for the rounding
    # A number that never varies has a whole mean, and one that does vary seldom has.
    waits = safe & (expected > 0) & ((expected + slack) % size <= 2 * slack)

    chance *= undecided
    leak = (1 - chance) * all_mines * doubts
    worth = np.where((undecided | safe) & ~waits, chance - leak - 3 * blank, np.float32(-2))
    whole = (chance * _SCALE).astype(np.int32)
    left, waiting = np.maximum(total(whole), _SCALE), total(waits)
    # A greedy player picks among the likeliest squares. This weighs them softly, against noise.
    pull = chance / np.maximum(chance.max(axis=0), np.float32(1e-6))
    for _ in range(4):
        pull *= pull
    pulls = np.maximum(total((pull * _SCALE).astype(np.int32)), 1)
    best, second, sixth = _ranked(np.maximum(worth, -1), 0, 1, 5)
    quiet, next_quiet = _ranked(np.where(chance < 0.42, np.maximum(worth, -1), -1), 0, 2)
    details = {
        "likeliest": chance.max(axis=0),
        "likeliest is blank": total((pull * blank * _SCALE).astype(np.int32)) / pulls,
        "best": best,
        "second best": second,
        "sixth best": sixth,
        "best long shot": quiet,
        "third long shot": next_quiet,
        "no good move": np.minimum(best, 0) * (waiting == 0),
        "concentration": total(whole * whole >> 10) / left,
        "even chances": np.sqrt(total(whole * (chance > 0.42)) / _SCALE),
        "out of flood": total(whole * (blank == 0)) / left,
        "good moves": np.sqrt(total(worth > 0) / 16),
        "cheap safe": np.sqrt(total(safe & ~waits & (worth > -0.15)) / 8),
        "waits": np.sqrt(waiting / 8),
        "odd waits": waiting % 2 / (1 + waiting / 4),
        "odd waits, no good move": waiting % 2 * np.minimum(best - 0.2, 0),
        "few layouts": 1 / np.sqrt(size),
    }
    return Positions(sure, taker <= sure, taker - sure, other, total(undecided), details)


def after_floods(view: View, floods: Floods) -> Positions:
    """The positions after blanks."""
    mover, rival = needs(view)
    ones = np.ones(len(floods.sure))
    details = {
        "flood": ones,
        "flood, sure": floods.sure,
        "flood, exposed": floods.exposed,
        "flood, root of exposed": np.sqrt(floods.exposed),
        "flood, rim": floods.rim,
        "flood, exposed share": floods.exposed / np.maximum(floods.rim, 1),
    }
    taker = rival - floods.sure - _EXPOSED_TAKEN * floods.exposed
    return Positions(
        floods.sure, rival <= floods.sure, taker, mover * ones, floods.undecided, details
    )


def _ranked(values: Array, *ranks: int) -> list[Array]:
    ordered = np.sort(np.ascontiguousarray(values.T), axis=1)
    return [ordered[:, max(-1 - rank, -len(values))] for rank in ranks]
