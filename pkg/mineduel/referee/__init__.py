"""The rules, and the dealing of hidden mines.

A game is its setup plus its moves. States are immutable, and `judge` alone says what is legal.
"""

from mineduel.errors import IllegalMoveError
from mineduel.messages import say
from mineduel.moves import Move
from mineduel.referee.rules import DUEL_WITH_BOMBS, RULES, Rules
from mineduel.referee.state import Effects, Setup, State

__all__ = ["Effects", "Move", "Rules", "Setup", "State", "begin", "judge", "play", "rules_of"]


def rules_of(setup: Setup) -> Rules:
    """Those of a setup that has been checked."""
    return DUEL_WITH_BOMBS if setup.bombs else RULES[setup.game, setup.players]


def begin(setup: Setup) -> State:
    """The state before anyone has moved."""
    setup.check()
    return rules_of(setup).begin(setup)


def judge(state: State, move: Move) -> tuple[State, Effects]:
    """The state after the mover makes this move, and what the move did."""
    rules = rules_of(state.setup)
    if state.over:
        raise IllegalMoveError(say("refused-game-over"))
    if not 0 <= move.square < state.grid.size:
        raise IllegalMoveError(say("refused-off-field"))
    if move.kind not in rules.moves:
        raise IllegalMoveError(say(rules.lacks[move.kind]))
    after, effects = rules.moves[move.kind](state, move.square)
    return after._replace(
        started=bool(after.opened or after.over or after.found != (0, 0)),
        elapsed=state.elapsed + move.wait if state.started else 0,
    ), effects


def play(state: State, move: Move) -> State:
    """Just the state."""
    return judge(state, move)[0]
