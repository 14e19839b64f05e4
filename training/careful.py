"""A careful sparring partner: it counts mines one move ahead, and knows nothing of the score."""

import numpy as np

from mineduel.bots.master.floods import floods_of
from mineduel.bots.master.forks import Forks, moves_of, root_of
from mineduel.bots.master.outcomes import Outcomes, outcomes_of
from mineduel.bots.master.sample import MINE, TOO_FEW_TO_TELL, Sample
from mineduel.grid import Square
from mineduel.moves import Move
from mineduel.rng import Rng
from mineduel.solver.arrays import Array
from mineduel.solver.exact import solve
from mineduel.view import View

LAYOUTS = 1024
_FIRST_FLOODS = 12
_FINALISTS = 12
_FIRST_WORDS = 3


def choose(view: View, rng: Rng, _last: Square | None = None) -> Move:
    """Take a sure mine, or the square with the most mines won less sure mines handed over."""
    solution, closed = solve(view), view.closed_squares()
    if sure := [square for square in closed if solution.chances[square] == 1]:
        return Move("dig", rng.choice(sure))
    squares = np.array(closed)
    worth = worths(root_of(Sample(view, solution, LAYOUTS, rng)), squares)
    return Move("dig", rng.choice(squares[worth == worth.max()].tolist()))


def worths(root: Forks, squares: Array) -> Array:
    """Mines won less sure mines handed over. A square that is out of the running has -inf."""
    outcomes = outcomes_of(root, moves_of([squares]))
    hit = outcomes.shown == MINE
    sure = np.where(outcomes.size >= TOO_FEW_TO_TELL, _sure_counts(root.sample, outcomes), hit)
    worth = np.bincount(outcomes.owner, np.where(hit, sure, -sure) * outcomes.weight, len(squares))

    # A flood only costs, so it matters only to a square that beats all those that risk none.
    blank = outcomes.blank
    risky = np.flatnonzero((blank > 0) & (worth >= worth[blank == 0].max(initial=-np.inf)))
    final = np.where(blank == 0, worth, -np.inf)
    if len(risky) > _FINALISTS:
        rough = worth[risky] - blank[risky] * _flooded(root, squares[risky], _FIRST_FLOODS)
        risky = risky[np.argsort(-rough, kind="stable")[:_FINALISTS]]
    if len(risky):
        final[risky] = worth[risky] - blank[risky] * _flooded(root, squares[risky], LAYOUTS)
    return final


def _sure_counts(sample: Sample, outcomes: Outcomes) -> Array:
    """How many squares are a mine in all of each outcome's layouts."""
    safe = ~sample.showing[:, (sample.chances > 0) & (sample.chances < 1), MINE]
    # A few words rule out nearly all pairs of a square and an outcome, so only the rest go on.
    ever_safe = np.zeros((safe.shape[1], len(outcomes.size)), np.uint64)
    for word in range(_FIRST_WORDS):
        ever_safe |= safe[word][:, None] & outcomes.layouts[word]
    square, outcome = np.nonzero((ever_safe == 0) & (outcomes.size >= TOO_FEW_TO_TELL))
    outcome = outcome[~(safe.take(square, axis=1) & outcomes.layouts.take(outcome, axis=1)).any(0)]
    return np.bincount(outcome, minlength=len(outcomes.size))


def _flooded(root: Forks, squares: Array, most: int) -> Array:
    """The sure mines that a flood from each of these squares hands over, on average."""
    floods = floods_of(root, moves_of([squares]), most)
    means: Array = np.bincount(floods.owner, floods.handed) / np.bincount(floods.owner)
    return means
