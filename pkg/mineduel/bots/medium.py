"""Medium also reads nested pairs of numbers and the count of mines left."""

from mineduel.bots.likeliest import likeliest
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.estimate import local_estimate
from mineduel.view import View


def choose(view: View, rng: Rng) -> Square:
    """Open a mine that it can prove, or else the square that its numbers make look best."""
    return rng.choice(likeliest(view, local_estimate(view)))
