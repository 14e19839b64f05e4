"""The solver's first step: settle what single numbers prove, on the whole field at once."""

from typing import NamedTuple

from mineduel.errors import ImpossiblePositionError
from mineduel.grid import Digits, Squares, agreeing
from mineduel.messages import say
from mineduel.view import View


class Frontier(NamedTuple):
    """A view's squares after every one-number rule has been applied."""

    mines: Squares
    """Found or proved."""
    undecided: Squares
    clues: Squares
    """The numbers that still touch an undecided square."""
    lacking: Digits
    """The mines that each clue has yet to place."""


def frontier_of(view: View, using: Squares | None = None) -> Frontier:
    """Apply the two one-number rules until nothing changes, to all the numbers or to some."""
    grid, numbers, mines = view.grid, view.numbers, view.found
    possible = view.closed | mines
    opened = grid.all ^ possible
    if using is not None:
        opened, numbers = using, numbers & using * 15
    while True:
        room = grid.tally(possible)
        mines |= grid.spread(agreeing(numbers, room, opened)) & possible
        placed = grid.tally(mines)
        content = agreeing(numbers, placed, opened)
        safe = grid.spread(content) & (possible ^ mines)
        if not safe:
            break
        possible ^= safe

    digits = opened * 15
    placed &= digits
    # A digit borrows from its neighbour in a subtraction just when it is the smaller one.
    for more, fewer in (numbers, placed), (room & digits, numbers):
        borrowed = ((more - fewer) ^ more ^ fewer) >> 4 & opened
        if borrowed:
            name = grid.name(grid.members(borrowed)[0])
            raise ImpossiblePositionError(say("refused-impossible-number", square=name))
    return Frontier(mines, possible ^ mines, opened ^ content, numbers - placed)
