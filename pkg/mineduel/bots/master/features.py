"""The position after an outcome, as numbers for the evaluation.

Each is seen by the *taker*, the side to move next, once it has taken the sure mines.
"""

from typing import NamedTuple

import numpy as np

from mineduel.bombs import is_armed
from mineduel.bots.master.floods import Floods
from mineduel.bots.master.forks import Forks, Moves, needs
from mineduel.bots.master.leaks import leaks_of
from mineduel.bots.master.outcomes import Outcomes
from mineduel.bots.master.sample import MINE, TOO_FEW_TO_TELL
from mineduel.bots.master.terrain import Terrain, describe, richest_of
from mineduel.solver.arrays import Array, closed_of, columns, over_blocks, total
from mineduel.view import View

_NOISE = 2.5
"""Standard errors. Away from the square opened, a smaller change of chance is taken for noise."""
_CHANGED = 0.1
"""A leak is worked out afresh beside a chance that moved so far, and near the square opened."""
_HOPELESS = 0.15
"""A square so likely to be blank is a bad move whatever its leak."""


class Bombs(NamedTuple):
    """Those that the two sides hold."""

    taker: Array | int
    other: Array | int
    richest: Array
    """The most mines, of those not sure, that one can expect."""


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
    bombs: Bombs | None = None


def after_outcomes(forks: Forks, moves: Moves, outcomes: Outcomes) -> Positions:
    """The positions after numbers and mines."""
    grid, size, fork = forks.sample.grid, outcomes.size, moves.fork[outcomes.owner]
    counts = forks.sample.mine_counts(outcomes.layouts)
    opened = outcomes.opened(moves, grid.size)

    exact, cases = columns(forks.chances.astype(np.float32), fork), size.astype(np.float32)
    seen = counts.astype(np.float32) / cases
    change = seen - columns(forks.shares.astype(np.float32), fork)
    real = (change * change * cases > _NOISE**2 * exact * (1 - exact)) & (size >= TOO_FEW_TO_TELL)
    near = over_blocks(grid, opened, np.logical_or)
    real |= near | (exact == 0) | (exact == 1)
    chance = np.clip(exact + change * real, 0.001, 0.999)
    chance = np.where(real & ((counts == 0) | (counts == size)), seen, chance)
    # A number that never varies has a whole mean, and one that does vary seldom has.
    settled = over_blocks(grid, counts) % size == 0

    closed = columns(forks.closed, fork) & ~opened
    playable = closed & (chance < 1)
    touched = over_blocks(grid, near | real & (abs(change) > _CHANGED), np.logical_or)
    probed = playable & touched & (over_blocks(grid, 1 - chance, np.multiply) < _HOPELESS)
    fresh = leaks_of(forks.sample, outcomes.layouts, chance, probed)
    leak = np.where(probed, fresh, columns(forks.leaks, fork) * playable)

    hit = outcomes.shown == MINE
    mover, rival = forks.mover[fork], forks.rival[fork]
    terrain = Terrain(grid, chance, closed, settled, leak)
    wanted = np.where(hit, mover - 1, rival), np.where(hit, rival, mover)
    return _quiet(forks.sample.view, terrain, *wanted, mover_takes=hit)


def as_it_stands(view: View, chances: list[float], leak: Array) -> Positions:
    """The view itself, with the mover as the taker."""
    exact = np.array(chances, np.float64)[:, None]
    means = over_blocks(view.grid, exact)
    chance = np.where((exact > 0) & (exact < 1), np.clip(exact, 0.001, 0.999), exact)
    settled = abs(means - np.rint(means)) < 1e-9
    closed = closed_of(view)[:, None]
    terrain = Terrain(view.grid, chance.astype(np.float32), closed, settled, leak)
    mover, rival = np.array([needs(view)]).T
    return _quiet(view, terrain, mover, rival, mover_takes=True)


def after_floods(forks: Forks, fork: Array, floods: Floods, blast: bool = False) -> Positions:
    """The positions after blanks, or after bombs."""
    mover, rival, view = forks.mover[fork] - floods.scored, forks.rival[fork], forks.sample.view
    details = {
        "ground": floods.ground / 50,
        "flood": np.ones(len(fork)),
        "flood, blast": np.full(len(fork), float(blast)),
        "flood, sure": floods.sure / 4,
        "flood, exposed": floods.exposed / 4,
        "flood, rim": floods.rim / 10,
        "flood, exposed share": floods.exposed / np.maximum(floods.rim, 1),
    }
    won, bombs = rival <= floods.sure, None
    if view.bombs and is_armed(view):
        density = (rival - floods.sure + mover - 1) / np.maximum(floods.undecided, 1)
        bombs = Bombs(view.bombs[1], view.bombs[0] - blast, floods.room * density)
    taker = rival - floods.handed
    return Positions(floods.sure, won, taker, mover, floods.undecided, details, bombs)


def _quiet(
    view: View, terrain: Terrain, taker: Array, other: Array, mover_takes: Array | bool
) -> Positions:
    sure = total(terrain.closed & (terrain.chance == 1))
    undecided, bombs = total((terrain.chance > 0) & (terrain.chance < 1)), None
    if view.bombs and is_armed(view):
        held = np.where(mover_takes, *view.bombs), np.where(mover_takes, *view.bombs[::-1])
        bombs = Bombs(*held, richest_of(terrain))
    return Positions(sure, taker <= sure, taker - sure, other, undecided, describe(terrain), bombs)
