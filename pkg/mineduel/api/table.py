"""A record together with its state, cached so that a move does not cost a replay."""

from typing import NamedTuple

from mineduel import referee
from mineduel.bots import level_named
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.formats.record import MAX_LENGTH, Record, read_record, write_record
from mineduel.referee import Move, State

COMPUTER = 1
"""The side that the computer plays."""

_KEPT = 4
_recent: dict[str, "Table"] = {}


class Table(NamedTuple):
    """A game as it stands."""

    record: Record
    state: State

    @property
    def computer_to_move(self) -> bool:
        """Whether the next move is the computer's."""
        return bool(self.record.level) and self.state.turn == COMPUTER and not self.state.over

    @property
    def stage(self) -> str:
        """`fresh` until somebody moves, then `moved`, then `over`."""
        return "over" if self.state.over else "moved" if self.state.started else "fresh"

    @property
    def under_way(self) -> bool:
        """Whether a person has put something into this game that a new deal would throw away."""
        opening_run = 0
        if self.record.level and self.record.setup.first == COMPUTER:
            opening_run = self.state.scores[COMPUTER] + 1
        return not self.state.over and len(self.record.moves) > opening_run

    @property
    def played(self) -> bool:
        """Whether a person has made a move that counts: a flag before the first dig does not."""
        return self.state.over or (self.state.started and self.under_way)

    def after(self, move: Move) -> "Table":
        """The table after a move."""
        state = referee.play(self.state, move)
        return Table(self.record._replace(moves=(*self.record.moves, move)), state)

    def text(self) -> str:
        """The record as text, which will find this table again."""
        text = write_record(self.record)
        if len(text) > MAX_LENGTH:
            raise BadInputError("this game has more moves than can be saved")
        _keep(text, self)
        return text


def table_of(record: Record) -> Table:
    """The table at the end of a record."""
    if record.level:
        level_named(record.level)
    try:
        return Table(record, referee.replay(record.setup, record.moves))
    except IllegalMoveError as error:
        raise BadInputError(f"this game record holds an illegal move: {error}") from error


def read_table(text: str) -> Table:
    """The table at the end of a record's text."""
    table = _recent.get(text) or table_of(read_record(text))
    _keep(text, table)
    return table


def _keep(text: str, table: Table) -> None:
    _recent.pop(text, None)
    _recent[text] = table
    if len(_recent) > _KEPT:
        del _recent[next(iter(_recent))]
