"""Putting another program's board on the table, or its position on the field."""

from contextlib import suppress

from mineduel.errors import BadInputError
from mineduel.formats.boards import Board, Position, read_boards, read_line
from mineduel.formats.position import read_position
from mineduel.formats.record import IMPORTED, Record, write_record
from mineduel.messages import say
from mineduel.referee import Setup
from mineduel.session import table
from mineduel.session.activity import Study
from mineduel.session.choices import BOARD, KIND, PUZZLE, Wishes, completed
from mineduel.session.play.dealing import named
from mineduel.session.request import Request
from mineduel.session.sheets.files import bytes_of
from mineduel.session.study import posing
from mineduel.session.tab import Tab, push
from mineduel.storage.games import SavedGame
from mineduel.storage.shelf import Shelf


def open_board(request: Request, tab: Tab, content: str) -> None:
    """Play a file's board, or study its position."""
    found, *more = read_boards(bytes_of(content))
    if more:
        raise BadInputError(say("refused-boards-many", count=len(more) + 1))
    if isinstance(found := _playable(found), Position):
        push(tab, _study(found))
    else:
        table.replace(
            request, tab, request.shelf.fresh(_record_of(found), "board"), say("board-opened")
        )


def addressed(
    shelf: Shelf, asked: Wishes, names: list[str]
) -> tuple[SavedGame | None, Study | None]:
    """What an address's `puzzle` or `board` asks for. A game begun on that board goes on."""
    if PUZZLE in asked:
        return None, _study(Position(read_position(asked[PUZZLE])), asked[KIND])
    if isinstance(found := _playable(read_line(asked[BOARD])), Position):
        return None, _study(found)
    record = _record_of(found, completed(asked)["players"])
    for game, begun in shelf.unfinished():
        free = begun.setup == record.setup and game["id"] not in shelf.held
        if free and (sound := shelf.playable(game["id"])):
            return sound, None
    return named(shelf.fresh(record, "board"), names), None


def _playable(found: Board | Position) -> Board | Position:
    """A position that marks every mine is simply a board, if nothing is open or all is."""
    if isinstance(found, Position) and found.view.closed in (found.view.grid.all, found.flags):
        with suppress(BadInputError):
            return found.as_board()
    return found


def _record_of(board: Board, players: int = 1) -> Record:
    setup = Setup("classic", players, board.field, mines=board.mines, start=board.start)
    return Record(setup).marked(IMPORTED).again()


def _study(position: Position, kind: str = "") -> Study:
    study = posing.study_of(posing.as_asked(position.view, kind))
    study["flags"] = position.view.grid.members(position.flags)
    with suppress(BadInputError):
        study["source"] = {"kind": "given", "board": write_record(_record_of(position.as_board()))}
    return study
