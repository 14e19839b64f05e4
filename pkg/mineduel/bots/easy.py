"""Easy reads one number at a time, and sometimes overlooks a mine."""

from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.frontier import frontier_of
from mineduel.view import View

OVERLOOKED_PERCENT = 10


def choose(view: View, rng: Rng) -> Square:
    """Open a mine that one number proves, or else any square not proved safe."""
    frontier, closed = frontier_of(view), view.closed
    sure = frontier.mines & closed
    if sure and rng.below(100) >= OVERLOOKED_PERCENT:
        return rng.choice(view.grid.members(sure))
    return rng.choice(view.grid.members(sure | frontier.undecided or closed))
