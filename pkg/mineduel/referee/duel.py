"""Mine Duel: a mine scores and keeps the turn, and a safe square passes it."""

from mineduel.errors import IllegalMoveError
from mineduel.grid import Square, only
from mineduel.messages import say
from mineduel.referee.layout import deal_duel, layout_of
from mineduel.referee.state import Effects, Setup, State, added
from mineduel.rng import Rng


def begin(setup: Setup) -> State:
    """Deal the field and open its start square."""
    start = setup.start
    if setup.mines is None:
        layout, start = deal_duel(setup.field, Rng(setup.seed))
    else:
        layout = layout_of(setup.field.grid, setup.mines)
    opened = 0 if start is None else layout.flood(only(start))
    return State(setup, layout, setup.first, opened, last=start)


def dig(state: State, at: Square) -> tuple[State, Effects]:
    """Open a closed square."""
    layout, side, square = state.layout, state.turn, only(at)
    if not layout or square & (state.opened | state.found[0] | state.found[1]):
        raise IllegalMoveError(say("refused-already-open", square=state.grid.name(at)))
    if square & layout.safe:
        fresh = layout.flood(square) & ~state.opened
        effects = Effects(side, at, (at,), state.grid.listed(fresh), passed=True)
        return state._replace(opened=state.opened | fresh, turn=1 - side, last=at), effects
    scores = added(state.scores, side, 1)
    state = state._replace(found=added(state.found, side, square), scores=scores, last=at)
    if scores[side] >= state.setup.field.needed:
        state = state._replace(ended="found", winner=side)
    return state, Effects(side, at, (at,), found=(at,), ended=state.ended)
