"""One duel between two entrants."""

from collections.abc import Callable
from contextlib import ExitStack
from typing import NamedTuple

from mineduel.arena.outside import Program, running
from mineduel.errors import IllegalMoveError
from mineduel.formats.record import Record, write_record
from mineduel.grid import Square
from mineduel.referee import Move, Setup, begin, play
from mineduel.rng import Rng
from mineduel.view import View

Player = Callable[[View, Rng, Square | None], Move]
"""It is told the square that was played last. It must be picklable, to reach the workers."""

Entrant = Player | Program


class Outcome(NamedTuple):
    """How a game ended. Side 0 is the first entrant, whoever moved first."""

    first: int
    winner: int
    forfeit: str | None = None
    """What the loser did wrong."""
    record: str = ""
    """A forfeit is written as a resignation."""


def play_game(setup: Setup, entrants: tuple[Entrant, Entrant], rngs: tuple[Rng, Rng]) -> Outcome:
    """Play a duel to its end, or until a side fails to make a legal move."""
    state, moves = begin(setup), list[Move]()
    with ExitStack() as programs:
        players = [
            programs.enter_context(running(entrant)) if isinstance(entrant, Program) else entrant
            for entrant in entrants
        ]
        while state.winner is None:
            side = state.turn
            try:
                move = players[side](state.view(), rngs[side], state.last)
                state = play(state, move)
            except IllegalMoveError as error:
                record = Record(setup, None, frozenset({f"resigned{side}"}), tuple(moves))
                return Outcome(setup.first, 1 - side, str(error), write_record(record))
            moves.append(move)
    return Outcome(setup.first, state.winner, None, write_record(Record(setup, moves=tuple(moves))))
