"""Boards and positions in other programs' formats, and telling those apart.

docs/formats.md describes each. A reader refuses whatever might silently lose a mine.
"""

import re
from collections.abc import Callable

from mineduel.errors import BadInputError, quoted
from mineduel.formats.boards import address, analysis, mbf, mine_text, tatham
from mineduel.formats.boards.shapes import Board, Position
from mineduel.formats.position import read_position, write_position
from mineduel.formats.text import INVISIBLE, decode, is_binary, on_line
from mineduel.messages import say
from mineduel.view import View

__all__ = [
    "FORMATS",
    "MAX_BYTES",
    "Board",
    "Position",
    "begins_list",
    "begins_rows",
    "read_boards",
    "read_line",
    "read_view",
    "view_of",
    "write_board",
]

MAX_BYTES = 1_000_000

_BOARD_WRITERS: dict[str, Callable[[Board], str]] = {
    "mbf-hex": mbf.write_hex,
    "url": address.write,
    "tatham": tatham.write,
}
FORMATS = ("mbf", *_BOARD_WRITERS, "mine", "position")

# PNG, JPEG, GIF, BMP, TIFF, WebP, HEIC and AVIF. People try screenshots of their games.
_PICTURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM.{4}\0{4}|II\*\0|MM\0\*|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avi)",
    re.DOTALL,
)


def read_boards(data: bytes) -> list[Board | Position]:
    """All that a file or a paste holds. The one-line formats may hold one to a line."""
    try:
        return [mbf.read_bytes(data)]  # first, since a dense one can pass for text
    except BadInputError:
        if is_binary(data):
            _refuse_foreign(data)
            raise
    if len(data) > MAX_BYTES:
        raise BadInputError(say("refused-board-too-large"))
    numbered = enumerate(map(str.strip, decode(data).translate(INVISIBLE).split("\n")), 1)
    lines = [(number, line) for number, line in numbered if line]
    if not lines:
        raise BadInputError(say("refused-board-empty"))
    if begins_rows(lines[0][1]):
        return [mine_text.read(lines)]
    if _is_wrapped_hex(lines[0][1]):
        return [mbf.read_hex(lines)]
    boards = []
    for number, line in lines:
        try:
            boards.append(read_line(line))
        except BadInputError as error:
            raise BadInputError(
                on_line(number, error.message) if len(lines) > 1 else error.message
            ) from None
    return boards


def read_line(line: str) -> Board | Position:
    """What a line holds, in any of the one-line formats."""
    if re.match(r"[0-9]+[xX][0-9]+\s+[0-9]", line):
        return Position(read_position(line))
    line = line.lstrip("""<("'`“‘""").rstrip(""">)"'`”’.,;!""")
    if mbf.is_hex(line):
        return mbf.read_hex([(0, line)])
    if analysis.PARAMETER.search(line):
        return analysis.read(line)
    if address.PARAMETER.search(line):
        return address.read(line)
    if game_id := tatham.id_in(line):
        return tatham.read(game_id)
    raise BadInputError(say("refused-board-format", given=quoted(line)))


def read_view(line: str) -> View:
    """The position in a line. One in no known format is refused as a position line."""
    if "=" in line:
        return view_of(read_line(line))
    try:
        found = read_line(line)
    except BadInputError:
        return read_position(line)
    return view_of(found)


def view_of(found: Board | Position) -> View:
    """What a player sees, which a whole board does not say."""
    if isinstance(found, Board):
        raise BadInputError("This is a whole board, not a position: none of its squares is open.")
    return found.view


def begins_list(line: str) -> bool:
    """Whether text with this first line has a board to a line."""
    return not (_is_wrapped_hex(line) or begins_rows(line))


def begins_rows(line: str) -> bool:
    """Whether text with this first line is one position, with a line for each row."""
    return bool(mine_text.HEADER.fullmatch(line))


def write_board(board: Board | Position, name: str) -> bytes:
    """A board or a position as a file in one of FORMATS."""
    if name == "mine":
        return mine_text.write(board).encode()
    if name == "position":
        if isinstance(board, Board):
            raise BadInputError("A position line cannot hold a board's hidden mines.")
        return f"{write_position(board.view)}\n".encode()
    board = board if isinstance(board, Board) else board.as_board()
    return mbf.write_bytes(board) if name == "mbf" else f"{_BOARD_WRITERS[name](board)}\n".encode()


def _is_wrapped_hex(line: str) -> bool:
    return mbf.is_hex(line) and not mbf.is_whole(line)


def _refuse_foreign(data: bytes) -> None:
    if _PICTURE.match(data):
        raise BadInputError(say("refused-board-picture"))
    if not mbf.resembles(data):
        raise BadInputError(say("refused-board-foreign"))
