"""Beginner pecks about near the last move, and overlooks most mines."""

from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.frontier import frontier_of
from mineduel.view import View

NOTICED_PERCENT = 45
PECKED_AMONG = 7
"""The squares nearest to the last move."""


def choose(view: View, rng: Rng, last: Square | None = None) -> Square:
    """Now and then open a mine that one number proves. A position line has no last move."""
    frontier, grid = frontier_of(view), view.grid
    sure = frontier.mines & view.closed
    if sure and rng.below(100) < NOTICED_PERCENT:
        return rng.choice(grid.members(sure))
    if last is None:
        last = rng.choice(grid.members(frontier.clues or view.closed))
    unsettled = sure | frontier.undecided or view.closed
    squares = grid.members(unsettled & grid.spread(grid.all ^ view.closed) or unsettled)
    return rng.choice(grid.nearest_first(squares, last)[:PECKED_AMONG])
