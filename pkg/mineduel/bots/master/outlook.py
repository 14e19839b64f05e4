"""Each side's chance of winning a duel."""

import numpy as np

from mineduel.bots.master import COACH
from mineduel.bots.master.features import as_it_stands
from mineduel.bots.master.floods import WIDEST
from mineduel.bots.master.forks import needs, root_of
from mineduel.bots.master.sample import Sample
from mineduel.rng import Rng
from mineduel.solver.estimate import solution_or_estimate
from mineduel.view import View

_LAYOUTS = 1024


def winning_chance(view: View) -> float:
    """The mover's chance, between two equally careful players. The rival has the rest."""
    if needs(view)[1] <= 0:
        return 0.0
    chances, solution = solution_or_estimate(view)
    leak = np.zeros((view.grid.size, 1), np.float32)
    if solution and max(view.grid.cols, view.grid.rows) <= WIDEST:
        leak = root_of(Sample(view, solution, _LAYOUTS, Rng(0))).leaks
    position = as_it_stands(view, chances, leak)
    return float(COACH.model(view).chances(position, mover_takes=True)[0])
