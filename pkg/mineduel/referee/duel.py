"""Mine Duel: a mine scores and keeps the turn, and a safe square passes it."""

from mineduel.bombs import area, check_throw
from mineduel.errors import IllegalMoveError
from mineduel.grid import Square, Squares, only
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
    bombs = int(setup.bombs)
    return State(setup, layout, setup.first, opened, last=start, bombs=(bombs, bombs))


def dig(state: State, at: Square) -> tuple[State, Effects]:
    """Open a closed square."""
    if not only(at) & _closed(state):
        raise IllegalMoveError(say("refused-already-open", square=state.grid.name(at)))
    return _open(state, only(at), at, keeps_turn=True)


def bomb(state: State, at: Square) -> tuple[State, Effects]:
    """Open all that a bomb covers. Only a side that is behind may, and only once."""
    check_throw(state.view(), at)
    side, covered = state.turn, area(state.grid, at)
    after, effects = _open(state, covered & _closed(state), at, keeps_turn=False)
    blasted = state.grid.listed(covered)
    return after._replace(bombs=added(state.bombs, side, -1)), effects._replace(blasted=blasted)


def _closed(state: State) -> Squares:
    return state.grid.all ^ (state.opened | state.found[0] | state.found[1])


def _open(state: State, squares: Squares, at: Square, keeps_turn: bool) -> tuple[State, Effects]:
    layout, side, listed = state.layout, state.turn, state.grid.listed
    assert layout
    found, fresh = squares & layout.mines, layout.flood(squares & layout.safe) & ~state.opened
    scores = added(state.scores, side, found.bit_count())
    won = scores[side] >= state.setup.field.needed
    passed = not (won or (found and keeps_turn))
    state = state._replace(
        opened=state.opened | fresh,
        found=added(state.found, side, found),
        scores=scores,
        turn=side ^ passed,
        last=at,
        ended="found" if won else None,
        winner=side if won else None,
    )
    return state, Effects(
        side, at, listed(squares), listed(fresh), listed(found), passed=passed, ended=state.ended
    )
