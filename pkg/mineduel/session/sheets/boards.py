"""Opening whatever the reader has found: on the table, or over it."""

from contextlib import suppress

from mineduel.errors import BadInputError
from mineduel.formats.boards import Board, Found, Position, read_one
from mineduel.formats.boards.shapes import Address
from mineduel.formats.boards.signatures import replay_format
from mineduel.formats.links import Link, unescaped
from mineduel.formats.record import IMPORTED, Record, write_record
from mineduel.messages import say
from mineduel.referee import Setup
from mineduel.session import table
from mineduel.session.choices import BOARD, KIND, PARTS, PUZZLE, Wishes, completed
from mineduel.session.play.dealing import choose, named
from mineduel.session.request import Request
from mineduel.session.sheets import links
from mineduel.session.sheets.files import bytes_of
from mineduel.session.study import editing, posing
from mineduel.session.tab import Tab, push
from mineduel.storage.games import SavedGame
from mineduel.storage.shelf import Shelf


def open_board(request: Request, tab: Tab, content: str) -> None:
    """Open what a paste or a file holds."""
    found = read_one(data := bytes_of(content))
    if isinstance(found, Link) and replay_format(data):
        from mineduel.session.sheets.replays import open_replay  # few files need it

        open_replay(request, tab, found)
    else:
        open_found(request, tab, found)


def follow(request: Request, tab: Tab, link: str) -> None:
    """Open the address's fragment. Other programs leave fragments too, which are no concern."""
    if links.follow(request, tab, link):
        return
    try:
        found = read_one(unescaped(link.removeprefix("#")).encode(errors="replace"))
    except BadInputError:
        return
    open_found(request, tab, found)


def open_found(request: Request, tab: Tab, found: Found) -> None:
    """Play a board or a challenge, study a position, or review a game."""
    if isinstance(found, Link):
        links.open_link(request, tab, found)
    elif isinstance(found, Address) and found.invitation:
        links.follow(request, tab, found.invitation)
    elif isinstance(found, Address):
        choose(request, tab, {part: found.wishes[part] for part in found.wishes.keys() & PARTS})
    elif isinstance(found := _playable(found), Board):
        game = request.shelf.fresh(_record_of(found), "board")
        table.replace(request, tab, game, say("board-opened"))
    elif not found.counted:
        editing.ask_for_total(tab, found.view, found.view.grid.members(found.flags))
    else:
        study = posing.study_of(posing.as_asked(found.view, found.kind))
        study["flags"] = found.view.grid.members(found.flags)
        with suppress(BadInputError):
            board = write_record(_record_of(found.as_board()))
            study["source"] = {"kind": "given", "board": board}
        push(tab, study)


def addressed(
    shelf: Shelf, asked: Wishes, names: list[str]
) -> tuple[SavedGame | None, Found | None]:
    """A game on an address's `puzzle` or `board`, or else what to open. A begun game goes on."""
    found = read_one(asked.get(PUZZLE, asked.get(BOARD, "")).encode(errors="replace"))
    if isinstance(found, Position):
        found = _playable(found._replace(kind=asked.get(KIND) or found.kind))
    if not isinstance(found, Board):
        return None, found
    record = _record_of(found, completed(asked)["players"])
    for game, begun in shelf.unfinished():
        free = begun.setup == record.setup and game["id"] not in shelf.held
        if free and (sound := shelf.playable(game["id"])):
            return sound, None
    return named(shelf.fresh(record, "board"), names), None


def _playable(found: Board | Position) -> Board | Position:
    """A position that marks every mine is simply a board, if nothing is open or all is."""
    if isinstance(found, Position) and found.counted and not found.kind:
        with suppress(BadInputError):
            whole = found.view.closed in (found.view.grid.all, found.flags)
            return found.as_board() if whole else found
    return found


def _record_of(board: Board, players: int = 1) -> Record:
    setup = Setup("classic", players, board.field, mines=board.mines, start=board.start)
    return Record(setup).marked(IMPORTED).again()
