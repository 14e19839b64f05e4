"""A second move of look-ahead, to part squares that look alike after one.

After each likely miss the position is solved afresh, and the rival is taken to do what most players
do: collect the sure mines, and open a likeliest square.
"""

import numpy as np

from mineduel.bots.likeliest import likeliest
from mineduel.bots.master.appraisal import appraise
from mineduel.bots.master.evaluation import Slack, Weights, win_chances
from mineduel.bots.master.features import after_outcomes, needs
from mineduel.bots.master.outcomes import BLANK, MINE, Sample, outcomes_of
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.arrays import Array, total
from mineduel.solver.exact import solve
from mineduel.solver.sampling import sample_layouts
from mineduel.view import FOUND, View

_LIKELY = 0.06
_LAYOUTS = 1024
_FLOODS = 24
_TIES_TRIED = 10


def corrections(
    sample: Sample, squares: list[Square], weights: Weights, slack: Slack, rng: Rng
) -> Array:
    """What to add to each square's chance of winning, once the replies are looked at."""
    view, outcomes = sample.view, outcomes_of(sample, squares)
    hit = outcomes.shown == MINE
    at_a_glance = win_chances(weights, after_outcomes(sample, squares, outcomes), slack, hit)
    changes = np.zeros(len(squares))
    for miss in np.flatnonzero(~hit & (outcomes.weight >= _LIKELY)):
        square = squares[outcomes.owner[miss]]
        cells = f"{view.cells[:square]}{outcomes.shown[miss]}{view.cells[square + 1 :]}"
        after = view._replace(cells=cells, scores=view.scores[::-1])
        rival = _greedy_chance(after, weights, Slack(slack.rival, slack.mover), rng)
        changes[outcomes.owner[miss]] += outcomes.weight[miss] * (at_a_glance[miss] - rival)
    return changes


def _greedy_chance(view: View, weights: Weights, slack: Slack, rng: Rng) -> float:
    solution = solve(view)
    cells = "".join(
        FOUND if chance == 1 else cell
        for cell, chance in zip(view.cells, solution.chances, strict=True)
    )
    taken = cells.count(FOUND) - view.cells.count(FOUND)
    if taken >= needs(view)[0]:
        return 1.0
    if taken == view.mines_left:
        return 0.0
    view = view._replace(cells=cells, scores=(view.scores[0] + taken, view.scores[1]))
    sample = Sample(view, solution.chances, sample_layouts(view.grid, solution, _LAYOUTS, rng))
    ties = likeliest(view, solution.chances)
    if len(ties) > _TIES_TRIED:
        # They differ most in their risk of a flood, so spread the tries evenly over that.
        order = np.argsort(total((sample.shows[ties] == BLANK).T), kind="stable")
        ties = [
            ties[order[(2 * n + 1) * len(ties) // (2 * _TIES_TRIED)]] for n in range(_TIES_TRIED)
        ]
    winning = appraise(sample, ties, weights, _FLOODS, slack).winning
    return float(np.cumsum(winning)[-1]) / len(ties)  # a running sum has one order everywhere
