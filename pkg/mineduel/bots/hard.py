"""Hard counts every layout that fits the view."""

from mineduel.bots.likeliest import likeliest
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import View


def choose(view: View, rng: Rng) -> Square:
    """Open the square likeliest to hold a mine."""
    chances, _ = chances_or_estimate(view)
    return rng.choice(likeliest(view, chances))
