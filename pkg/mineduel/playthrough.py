"""A record together with its state, cached so that a move does not cost a replay."""

from functools import lru_cache
from typing import NamedTuple

from mineduel import referee
from mineduel.bots import level_named
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.formats.links import Score
from mineduel.formats.record import MAX_LENGTH, SOLVED, Record, read_record, write_record
from mineduel.messages import say
from mineduel.referee import Effects, Move, Rules, State
from mineduel.referee.measures import bbbv
from mineduel.referee.state import Reason

COMPUTER = 1
"""The side that the computer plays."""

_CHECKPOINT = 64
"""Moves between the states that a review keeps, so that a long game costs little memory."""
_KEPT = 8
_recent: dict[str, "Playthrough"] = {}


class Outcome(Score):
    """How a game ended. Its standing is its record's."""

    reason: Reason


class Playthrough(NamedTuple):
    """A game as it stands."""

    record: Record
    state: State
    effects: tuple[Effects, ...] = ()
    """Of each move."""

    @property
    def rules(self) -> Rules:
        """Its game's."""
        return referee.rules_of(self.record.setup)

    @property
    def outcome(self) -> Outcome | None:
        """None while the game goes on."""
        state = self.state
        if not state.ended:
            return None
        winner, scores = state.winner, list(state.scores)
        return {"winner": winner, "scores": scores, "elapsed": state.elapsed, "reason": state.ended}

    @property
    def computer_to_move(self) -> bool:
        """Whether the next move is the computer's."""
        return bool(self.record.level) and self.state.turn == COMPUTER and not self.state.over

    @property
    def under_way(self) -> bool:
        """Whether a person has put something into this game that a new deal would throw away."""
        own = (not self.record.level or move.side != COMPUTER for move in self.effects)
        return not self.state.over and any(own)

    @property
    def counts(self) -> bool:
        """Whether a person has made a move that counts: a flag before the first dig does not."""
        return self.state.over or (self.state.started and self.under_way)

    @property
    def at_one_dig(self) -> bool:
        """Whether only one move opened anything, so that the clock never ran."""
        return sum(bool(move.dug) for move in self.effects) == 1

    @property
    def bbbv_solved(self) -> int:
        """How much of its 3BV the whole record clears."""
        if not (layout := self.state.layout):
            return 0
        stated = self.record.count_of(SOLVED)
        return bbbv(layout, self.state.opened) if stated is None else min(stated, bbbv(layout))

    @property
    def shows_position(self) -> bool:
        """Whether its position may be shared. One opens with its chances, which are help."""
        return bool(self.state.opened) and not self.record.unaided

    def after(self, move: Move) -> "Playthrough":
        """The game after a move."""
        state, effects = referee.judge(self.state, move)
        record = self.record._replace(moves=(*self.record.moves, move))
        return Playthrough(record, state, (*self.effects, effects))

    def text(self) -> str:
        """The record as text, which will find this game again without a replay."""
        text = write_record(self.record)
        if len(text) > MAX_LENGTH:
            raise BadInputError(say("refused-too-many-moves"))
        _keep(text, self)
        return text


def played_through(record: Record) -> Playthrough:
    """The game at the end of a record."""
    if record.level:
        level_named(record.level)
    state, effects = referee.begin(record.setup), []
    try:
        for move in record.moves:
            state, done = referee.judge(state, move)
            effects.append(done)
    except IllegalMoveError as error:
        raise BadInputError(say("refused-record-illegal", cause=error.message)) from error
    if record.quits and not state.over:
        losers = [side for how, side in record.quits if how in ("resigned", "late")]
        winner = 1 - losers[0] if len(losers) == 1 else None
        state = state._replace(ended=record.quits[0][0], winner=winner)
    return Playthrough(record, state, tuple(effects))


def read_playthrough(text: str) -> Playthrough:
    """The game at the end of a record's text."""
    played = _recent.get(text) or played_through(read_record(text))
    _keep(text, played)
    return played


def _keep(text: str, played: Playthrough) -> None:
    _recent.pop(text, None)
    _recent[text] = played
    if len(_recent) > _KEPT:
        del _recent[next(iter(_recent))]


def state_before(text: str, index: int) -> State:
    """A record's state before the move with this index, or at its end."""
    if index >= len(read_playthrough(text).record.moves):
        return read_playthrough(text).state
    state = _checkpoints(text)[index // _CHECKPOINT]
    for move in read_playthrough(text).record.moves[index - index % _CHECKPOINT : index]:
        state = referee.play(state, move)
    return state


@lru_cache(maxsize=1)
def _checkpoints(text: str) -> list[State]:
    record = read_playthrough(text).record
    state = referee.begin(record.setup)
    kept = [state]
    for count, move in enumerate(record.moves, 1):
        state = referee.play(state, move)
        if count % _CHECKPOINT == 0:
            kept.append(state)
    return kept
