"""Classic, for one player or two: open every safe square and no mine."""

from mineduel.errors import IllegalMoveError
from mineduel.grid import Square, Squares, only
from mineduel.messages import say
from mineduel.referee.layout import Layout, deal_classic, layout_of
from mineduel.referee.state import Move, Setup, State, added
from mineduel.rng import Rng


def begin(setup: Setup) -> State:
    """A closed field, or an explicit layout with its start square open."""
    if setup.mines is None:
        return State(setup, None, setup.first)
    layout = layout_of(setup.field.grid, setup.mines)
    opened = 0 if setup.start is None else layout.flood(only(setup.start))
    return _ended_if_cleared(State(setup, layout, setup.first, opened), layout)


def play(state: State, move: Move) -> State:
    """Dig, flag or chord."""
    square, name = only(move.square), state.grid.name(move.square)
    if move.kind == "chord":
        if not state.setup.solo:
            raise IllegalMoveError(say("refused-chord-for-two"))
        if not square & state.opened:
            raise IllegalMoveError(say("refused-chord-closed", square=name))
        return _dig(state, chorded(state, move.square), move.square)
    if square & state.opened:
        raise IllegalMoveError(say("refused-already-open", square=name))
    if move.kind == "flag":
        return state._replace(flags=state.flags ^ square)
    if square & state.flags:
        raise IllegalMoveError(say("refused-flagged", square=name))
    return _dig(state, square, move.square)


def unflagged_beside(state: State, square: Square) -> Squares:
    """The closed neighbours that a chord on this square would dig."""
    return state.grid.spread(only(square)) & ~(state.opened | state.flags)


def chorded(state: State, square: Square) -> Squares:
    """The squares that a chord here digs: none, unless the flags match the number."""
    beside = state.grid.spread(only(square))
    mines = state.layout.mines if state.layout else 0
    matches = (beside & state.flags).bit_count() == (beside & mines).bit_count()
    return unflagged_beside(state, square) if matches else 0


def _dig(state: State, squares: Squares, at: Square) -> State:
    if not squares:
        return state
    setup, side = state.setup, state.turn
    layout = state.layout or deal_classic(setup.field, at, Rng(setup.seed))
    fresh = layout.flood(squares & layout.safe) & ~state.opened
    state = state._replace(
        layout=layout,
        opened=state.opened | fresh,
        flags=state.flags & ~fresh,
        scores=added(state.scores, side, fresh.bit_count()),
        last=at,
    )
    if hit := squares & layout.mines:
        return state._replace(hit=hit, over=True, winner=None if setup.solo else 1 - side)
    state = _ended_if_cleared(state, layout)
    return state if state.over or setup.solo else state._replace(turn=1 - side)


def _ended_if_cleared(state: State, layout: Layout) -> State:
    if state.opened != layout.safe:
        return state
    first, second = state.scores
    drawn = first == second and not state.setup.solo
    return state._replace(over=True, winner=None if drawn else int(second > first))
