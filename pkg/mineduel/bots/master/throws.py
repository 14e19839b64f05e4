"""What a bomb would do to the chance of winning: what it finds, what it shows, and being spent."""

import numpy as np

from mineduel.bombs import area, richest
from mineduel.bots.master.evaluation import Model
from mineduel.bots.master.features import after_floods
from mineduel.bots.master.floods import played_out
from mineduel.bots.master.forks import Forks
from mineduel.grid import Square
from mineduel.solver.arrays import Array

_AREAS = 10
_FIRST_LAYOUTS, _LAYOUTS = 96, 1024
_WORTH_A_LOOK = 0.1
"""In chance of winning. A throw that looks so much worse than digging is not weighed again."""


def best_throw(root: Forks, model: Model, digging: float) -> tuple[Square, float] | None:
    """An aim and its chance of winning, if that beats the chance by digging.

    The best aim is weighed on fresh layouts, since those that picked it flatter it.
    """
    sample = root.sample
    aims = [aim for _, aim in richest(sample.view, sample.chances.tolist())[:_AREAS]]
    first = min(_FIRST_LAYOUTS, sample.mines.shape[1] // 2)
    rough = _winning(root, model, aims, range(first))
    if rough.max() < digging - _WORTH_A_LOOK:
        return None
    aim = aims[rough.argmax()]
    winning = after_throw(root, model, aim)
    return (aim, winning) if winning > digging else None


def after_throw(root: Forks, model: Model, aim: Square) -> float:
    """The thrower's chance of winning."""
    count = root.sample.mines.shape[1]
    return float(_winning(root, model, [aim], range(max(count - _LAYOUTS, count // 2), count))[0])


def _winning(root: Forks, model: Model, aims: list[Square], layouts: range) -> Array:
    grid = root.sample.grid
    covered = np.array([list(grid.values(area(grid, aim))) for aim in aims], np.bool_).T
    owner, chosen = np.divmod(np.arange(len(aims) * len(layouts)), len(layouts))
    fork = np.zeros_like(owner)
    blasts = played_out(root, fork, covered, owner, chosen + layouts.start)
    taker = model.chances(after_floods(root, fork, blasts, blast=True), mover_takes=False)
    return 1 - np.bincount(owner, taker) / len(layouts)
