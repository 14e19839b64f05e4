"""Boards and positions in other programs' formats, and telling those apart.

docs/formats.md describes each. A reader refuses whatever might silently lose a mine.
"""

import re
from collections.abc import Callable

from mineduel.errors import BadInputError, quoted
from mineduel.formats.boards import address, mbf, mine_text, tatham
from mineduel.formats.boards.shapes import Board, Position
from mineduel.formats.position import read_position, write_position
from mineduel.formats.text import INVISIBLE, decode, on_line
from mineduel.messages import say

__all__ = [
    "FORMATS",
    "MAX_BYTES",
    "Board",
    "Position",
    "begins_list",
    "read_boards",
    "read_line",
    "write_board",
]

MAX_BYTES = 1_000_000

_BOARD_WRITERS: dict[str, Callable[[Board], str]] = {
    "mbf-hex": mbf.write_hex,
    "url": address.write,
    "tatham": tatham.write,
}
FORMATS = ("mbf", *_BOARD_WRITERS, "mine", "position")

_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def read_boards(data: bytes) -> list[Board | Position]:
    """All that a file or a paste holds. The one-line formats may hold one to a line."""
    if len(data) > MAX_BYTES:
        raise BadInputError(say("refused-board-too-large"))
    try:
        return [mbf.read_bytes(data)]  # first, since a dense one can pass for text
    except BadInputError:
        if (text := _as_text(data)) is None:
            raise
    numbered = enumerate(map(str.strip, text.translate(INVISIBLE).split("\n")), 1)
    lines = [(number, line) for number, line in numbered if line]
    if not lines:
        raise BadInputError(say("refused-board-empty"))
    if mine_text.HEADER.fullmatch(lines[0][1]):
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
    if address.PARAMETER.search(line):
        return address.read(line)
    if game_id := tatham.id_in(line):
        return tatham.read(game_id)
    raise BadInputError(say("refused-board-format", given=quoted(line)))


def begins_list(line: str) -> bool:
    """Whether input with this first line has a board to a line, if it is text at all."""
    return not (_is_wrapped_hex(line) or mine_text.HEADER.fullmatch(line) or _CONTROL.search(line))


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


def _as_text(data: bytes) -> str | None:
    """None for binary data, such as a damaged MBF file."""
    try:
        text = decode(data)
    except BadInputError:
        return None
    return None if _CONTROL.search(text) else text
