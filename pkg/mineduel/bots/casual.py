"""Casual finds the plain mines, but cannot resist open ground, and so hands over floods."""

from mineduel.bots import medium
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.frontier import frontier_of
from mineduel.view import View

TEMPTED_PERCENT = 42


def choose(view: View, rng: Rng) -> Square:
    """Open a mine that one number proves, or else an untouched square, or guess."""
    grid, closed = view.grid, view.closed
    if sure := frontier_of(view).mines & closed:
        return rng.choice(grid.members(sure))
    untouched = closed & ~grid.spread(grid.all ^ closed)
    if untouched and rng.below(100) < TEMPTED_PERCENT:
        return rng.choice(grid.members(untouched))
    return medium.choose(view, rng)
