"""Putting another program's board on the table, or its position on the field."""

from contextlib import suppress

from mineduel.errors import BadInputError
from mineduel.formats.boards import Board, Position, read_line
from mineduel.formats.position import read_position
from mineduel.formats.record import IMPORTED, Record, write_record
from mineduel.referee import Setup
from mineduel.session import shelf, table
from mineduel.session.context import Session
from mineduel.session.saved import SavedGame
from mineduel.session.study import posing


def playable(found: Board | Position) -> Board | Position:
    """A position that marks every mine and has nothing open is simply a board."""
    if isinstance(found, Position) and found.view.closed == found.view.grid.all:
        with suppress(BadInputError):
            return found.as_board()
    return found


def record_of(board: Board, players: int = 1) -> Record:
    """A game of Classic on this board."""
    setup = Setup("classic", players, board.field, mines=board.mines, start=board.start)
    return Record(setup).marked(IMPORTED).again()


def study(session: Session, position: Position, kind: str = "") -> None:
    """Offer a position to solve. If it marks every mine, its board can be played too."""
    shown = posing.begin(session, posing.as_asked(position.view, kind))
    shown["flags"] = position.view.grid.members(position.flags)
    with suppress(BadInputError):
        shown["board"] = write_record(record_of(position.as_board()))


def puzzle_in(line: str) -> Position:
    """What an address's `puzzle` asks for."""
    return Position(read_position(line))


def addressed(session: Session, line: str, players: int) -> SavedGame | Position:
    """What an address's `board` asks for. A game begun on that board goes on."""
    found = playable(read_line(line))
    if isinstance(found, Position):
        return found
    record = record_of(found, players)
    for game, begun in shelf.unfinished(session):
        free = begun.setup == record.setup and game["id"] not in session.held
        if free and (sound := shelf.playable(session, game["id"])):
            return sound
    return table.fresh(session, record, "board")
