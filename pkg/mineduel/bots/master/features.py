"""The position after an outcome, as numbers for the evaluation.

Each is seen by the *taker*, the side to move next, once it has taken the sure mines.
"""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.floods import Floods
from mineduel.bots.master.outcomes import MINE, Outcomes, Sample, mine_counts
from mineduel.bots.master.terrain import Terrain, describe
from mineduel.grid import Square
from mineduel.solver.arrays import Array, closed_of, over_blocks, total
from mineduel.view import View

_EXPOSED_TAKEN = 0.4
"""Roughly the share of a flood's exposed mines that the rival goes on to prove."""

_NOISE = 2.5
"""Standard errors. Away from the square opened, a smaller change of chance is taken for noise."""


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
    opened = np.zeros(counts.shape, np.bool_)
    opened[np.array(squares, np.intp)[outcomes.owner], each] = True

    exact, cases = sample.chances.astype(np.float32)[:, None], size.astype(np.float32)
    seen = counts.astype(np.float32) / cases
    change = seen - sample.shares[:, None]
    real = change * change * cases > _NOISE**2 * exact * (1 - exact)
    real |= over_blocks(grid, opened, np.logical_or)
    chance = np.clip(exact + change * real, 0.001, 0.999)
    chance = np.where((counts == 0) | (counts == size), seen, chance)
    # A number that never varies has a whole mean, and one that does vary seldom has.
    settled = over_blocks(grid, counts) % size == 0

    hit = outcomes.shown == MINE
    mover, rival = needs(sample.view)
    terrain = Terrain(grid, chance, sample.closed[:, None] & ~opened, settled)
    return _quiet(terrain, np.where(hit, mover - 1, rival), np.where(hit, rival, mover))


def as_it_stands(view: View, chances: list[float]) -> Positions:
    """The view itself, with the mover as the taker."""
    exact = np.array(chances, np.float64)[:, None]
    means = over_blocks(view.grid, exact)
    chance = np.where((exact > 0) & (exact < 1), np.clip(exact, 0.001, 0.999), exact)
    settled = abs(means - np.rint(means)) < 1e-9
    terrain = Terrain(view.grid, chance.astype(np.float32), closed_of(view)[:, None], settled)
    return _quiet(terrain, *np.array([needs(view)]).T)


def after_floods(view: View, floods: Floods) -> Positions:
    """The positions after blanks."""
    mover, rival = needs(view)
    ones = np.ones(len(floods.sure))
    details = {
        "ground": floods.ground / 50,
        "flood": ones,
        "flood, sure": floods.sure / 4,
        "flood, exposed": floods.exposed / 4,
        "flood, rim": floods.rim / 10,
        "flood, exposed share": floods.exposed / np.maximum(floods.rim, 1),
    }
    taker = rival - floods.sure - _EXPOSED_TAKEN * floods.exposed
    won = rival <= floods.sure
    return Positions(floods.sure, won, taker, mover * ones, floods.undecided, details)


def _quiet(terrain: Terrain, taker: Array, other: Array) -> Positions:
    sure = total(terrain.closed & (terrain.chance == 1))
    undecided = total((terrain.chance > 0) & (terrain.chance < 1))
    return Positions(sure, taker <= sure, taker - sure, other, undecided, describe(terrain))
