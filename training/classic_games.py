"""Classic, played by logic from one guess to the next."""

from typing import NamedTuple

from mineduel.fields import Field
from mineduel.grid import Square, Squares, agreeing, only, set_of
from mineduel.referee import Setup, State
from mineduel.referee.layout import Layout, deal_classic
from mineduel.rng import Rng
from mineduel.solver.estimate import solution_or_estimate
from mineduel.solver.exact import Solution
from mineduel.view import View

INSET = 3


class Stuck(NamedTuple):
    """A game in which no square is sure to be safe."""

    state: State
    layout: Layout
    known: Squares
    """The mines that have been proved."""
    view: View
    chances: list[float]
    solution: Solution | None

    def after(self, square: Square) -> "Stuck | None":
        """The next guess, or None if the game is won. The square must be safe."""
        return _onward(self.state, self.layout, self.state.opened | only(square), self.known)


def begun(field: Field, rng: Rng, inset: int = INSET) -> Stuck | None:
    """A game's first guess, if it needs one."""
    start = field.grid.square(inset, inset)
    layout = deal_classic(field, start, rng)
    return _onward(State(Setup("classic", 1, field), layout, 0), layout, only(start), 0)


def _onward(state: State, layout: Layout, opened: Squares, known: Squares) -> Stuck | None:
    while True:
        assert not opened & layout.mines
        opened, known = _plain_moves(layout, opened, known)
        if opened == layout.safe:
            return None
        state = state._replace(layout=layout, opened=opened)
        view = state.view()
        (chances, solution), closed = solution_or_estimate(view), view.closed_squares()
        known |= set_of(square for square in closed if chances[square] == 1)
        if not (safe := set_of(square for square in closed if not chances[square])):
            return Stuck(state, layout, known, view, chances, solution)
        opened |= safe


def _plain_moves(layout: Layout, opened: Squares, known: Squares) -> tuple[Squares, Squares]:
    """Open all that single open numbers prove safe, and note the mines. It saves most solves."""
    grid = layout.grid
    while True:
        closed = grid.all ^ opened
        known |= grid.spread(agreeing(layout.numbers, grid.tally(closed), opened)) & closed
        safe = grid.spread(agreeing(layout.numbers, grid.tally(known), opened)) & (closed ^ known)
        if not safe:
            return opened, known
        opened |= safe
