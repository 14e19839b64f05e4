"""Classic, for one player or two: open every safe square and no mine."""

from mineduel.errors import IllegalMoveError
from mineduel.grid import Square, Squares, only
from mineduel.messages import say
from mineduel.referee.layout import Layout, deal_classic, layout_of
from mineduel.referee.state import Effects, Setup, State, added
from mineduel.rng import Rng


def begin(setup: Setup) -> State:
    """A closed field, or an explicit layout with its start square open."""
    if setup.mines is None:
        return State(setup, None, setup.first)
    layout = layout_of(setup.field.grid, setup.mines)
    opened = 0 if setup.start is None else layout.flood(only(setup.start))
    return _ended_if_cleared(State(setup, layout, setup.first, opened), layout)


def dig(state: State, at: Square) -> tuple[State, Effects]:
    """Open a closed square that has no flag."""
    if _closed(state, at) & state.flags:
        raise IllegalMoveError(say("refused-flagged", square=state.grid.name(at)))
    return _open(state, only(at), at)


def flag(state: State, at: Square) -> tuple[State, Effects]:
    """Put a flag up, or take it down."""
    flags = state.flags ^ _closed(state, at)
    return state._replace(flags=flags), Effects(state.turn, at, flagged=flags > state.flags)


def chord(state: State, at: Square) -> tuple[State, Effects]:
    """Dig around a number, if it has just so many flags beside it."""
    if not (state.layout and only(at) & state.opened):
        raise IllegalMoveError(say("refused-chord-closed", square=state.grid.name(at)))
    beside = state.grid.spread(only(at))
    matches = (beside & state.flags).bit_count() == (beside & state.layout.mines).bit_count()
    squares = unflagged_beside(state, at) if matches else 0
    return _open(state, squares, at) if squares else (state, Effects(state.turn, at))


def unflagged_beside(state: State, square: Square) -> Squares:
    """The closed neighbours that a chord on this square would dig."""
    return state.grid.spread(only(square)) & ~(state.opened | state.flags)


def _closed(state: State, at: Square) -> Squares:
    if only(at) & state.opened:
        raise IllegalMoveError(say("refused-already-open", square=state.grid.name(at)))
    return only(at)


def _open(state: State, squares: Squares, at: Square) -> tuple[State, Effects]:
    setup, side = state.setup, state.turn
    layout = state.layout or deal_classic(setup.field, at, Rng(setup.seed))
    fresh, hit = layout.flood(squares & layout.safe) & ~state.opened, squares & layout.mines
    state = state._replace(
        layout=layout,
        opened=state.opened | fresh,
        flags=state.flags if hit else state.flags & ~fresh,  # a wrong one is why a chord lost
        scores=added(state.scores, side, fresh.bit_count()),
        last=at,
    )
    if hit:
        state = state._replace(hit=hit, ended="blast", winner=None if setup.solo else 1 - side)
    else:
        state = _ended_if_cleared(state, layout)
    passed, listed = not (state.over or setup.solo), state.grid.listed
    effects = Effects(side, at, listed(squares), listed(fresh), passed=passed, ended=state.ended)
    return state._replace(turn=side ^ passed), effects


def _ended_if_cleared(state: State, layout: Layout) -> State:
    if state.opened != layout.safe:
        return state
    first, second = state.scores
    drawn = first == second and not state.setup.solo
    return state._replace(ended="cleared", winner=None if drawn else int(second > first))
