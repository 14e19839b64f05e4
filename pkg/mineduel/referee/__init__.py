"""The rules, and the dealing of hidden mines.

A game is its setup plus its moves. States are immutable, and `play` alone judges what is legal.
"""

from collections.abc import Iterable

from mineduel.errors import IllegalMoveError
from mineduel.messages import say
from mineduel.referee import classic, duel
from mineduel.referee.state import Move, Setup, State

__all__ = ["Move", "Setup", "State", "begin", "play", "replay"]


def begin(setup: Setup) -> State:
    """The state before anyone has moved."""
    setup.check()
    return duel.begin(setup) if setup.game == "duel" else classic.begin(setup)


def play(state: State, move: Move) -> State:
    """The state after the mover makes this move."""
    if state.over:
        raise IllegalMoveError(say("refused-game-over"))
    if not 0 <= move.square < state.grid.size:
        raise IllegalMoveError(say("refused-off-field"))
    after = duel.play(state, move) if state.setup.game == "duel" else classic.play(state, move)
    return after._replace(
        started=bool(after.opened or after.over or after.found != (0, 0)),
        elapsed=state.elapsed + move.wait if state.started else 0,
    )


def replay(setup: Setup, moves: Iterable[Move]) -> State:
    """The state after all these moves."""
    state = begin(setup)
    for move in moves:
        state = play(state, move)
    return state
