"""Sharp has Hard's chances and gives little away, but never waits."""

from mineduel.bots.likeliest import likeliest
from mineduel.bots.worth import Costs, best_guesses
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import View

COSTS = Costs(sure_mine=0.5, flood=0.012)
"""They set its place on the ladder."""


def choose(view: View, rng: Rng) -> Square:
    """Take a sure mine, or the guess worth most. It never opens a square that it knows is safe."""
    chances, _ = chances_or_estimate(view)
    best = likeliest(view, chances)
    if chances[best[0]] in (0, 1):
        return rng.choice(best)
    guesses = [square for square in view.closed_squares() if chances[square]]
    return rng.choice(best_guesses(view, chances, guesses, COSTS)[1])
