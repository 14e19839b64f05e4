"""Mine Duel: a mine scores and keeps the turn, and a safe square passes it."""

from mineduel.errors import IllegalMoveError
from mineduel.grid import only
from mineduel.messages import say
from mineduel.referee.layout import deal_duel, layout_of
from mineduel.referee.state import Move, Setup, State, added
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


def play(state: State, move: Move) -> State:
    """Open a closed square."""
    layout, side, square = state.layout, state.turn, only(move.square)
    if move.kind != "dig" or layout is None:
        raise IllegalMoveError(say("refused-duel-flags"))
    if square & (state.opened | state.found[0] | state.found[1]):
        raise IllegalMoveError(say("refused-already-open", square=state.grid.name(move.square)))
    if square & layout.safe:
        opened = state.opened | layout.flood(square)
        return state._replace(opened=opened, turn=1 - side, last=move.square)
    scores = added(state.scores, side, 1)
    won = scores[side] == state.setup.field.needed
    return state._replace(
        found=added(state.found, side, square),
        scores=scores,
        last=move.square,
        over=won,
        winner=side if won else None,
    )
