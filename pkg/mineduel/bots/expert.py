"""Expert has Hard's chances, and also weighs what a miss would hand to the rival."""

from mineduel.bots.likeliest import likeliest
from mineduel.bots.worth import Costs, best_guesses
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.waiting import waiting_moves
from mineduel.view import View

COSTS = Costs(sure_mine=1.0, flood=0.125)
"""They set its place on the ladder; a higher cost for a flood plays better."""


def choose(view: View, rng: Rng) -> Square:
    """Take a sure mine, or the guess worth most, or wait if every guess loses more than it wins."""
    chances, _ = chances_or_estimate(view)
    best = likeliest(view, chances)
    if chances[best[0]] == 1:
        return rng.choice(best)
    worth, guesses = best_guesses(view, chances, view.closed_squares(), COSTS)
    if worth <= 0 and (waits := waiting_moves(view, chances)):
        return rng.choice(waits)
    return rng.choice(guesses)
