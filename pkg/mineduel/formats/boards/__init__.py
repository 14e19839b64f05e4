"""The one reader of all that a person may paste, drop or link, and the writers of boards.

docs/formats.md describes each format. A reader refuses whatever might silently lose a mine.
"""

import re
from collections.abc import Callable

from mineduel.errors import BadInputError, quoted
from mineduel.formats.boards import address, analysis, mbf, mine_text, ours, tatham
from mineduel.formats.boards.shapes import Board, Found, Position
from mineduel.formats.boards.signatures import replay_format
from mineduel.formats.position import read_position, write_position
from mineduel.formats.text import INVISIBLE, decode, is_binary, on_line
from mineduel.messages import say

__all__ = [
    "FORMATS",
    "MAX_BYTES",
    "Board",
    "Found",
    "Position",
    "is_whole",
    "read_boards",
    "read_line",
    "read_one",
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
_POSITION = re.compile(r"[0-9]+[xX][0-9]+\s+[0-9]")
_FENCE = re.compile(r"[> ]*(```|~~~)[\w-]*")
_PROSE = re.compile(r"[^\W\d_]{2}.*\s|\s.*[^\W\d_]{2}|[:?]$")

Lines = list[tuple[int, str]]


def read_boards(data: bytes, total: int | None = None) -> list[Found]:
    """All that a file or a paste holds. `total` is the count of mines in a typed position."""
    try:
        return [mbf.read_bytes(data)]  # first, since a dense one can pass for text
    except BadInputError:
        if name := replay_format(data):
            from mineduel.formats.replays import read_replay  # few files need it

            return [read_replay(data, name)]
        if is_binary(data):
            _refuse_foreign(data)
            raise
    if len(data) > MAX_BYTES:
        raise BadInputError(say("refused-board-too-large"))
    numbered = enumerate(map(str.strip, decode(data).translate(INVISIBLE).split("\n")), 1)
    lines = [(number, line) for number, line in numbered if line]
    fences = [number for number, line in lines if _FENCE.fullmatch(line)]
    fenced = range(fences[0] + 1, fences[-1]) if len(fences) > 1 else range(len(data) + 2)
    lines = [(number, line) for number, line in lines if number not in fences]
    if not (inner := [(number, _unwrapped(line)) for number, line in lines if number in fenced]):
        raise BadInputError(say("refused-board-empty"))
    if sum(ours.is_ours(line) for _, line in lines) == 1 and ours.stands_alone(lines):
        return [ours.read("\n".join(line for _, line in lines), read_one)]
    return _read_lines(lines, inner, fenced, total)


def read_one(data: bytes) -> Found:
    """The same, where only one can be opened."""
    found, *more = read_boards(data)
    if more:
        raise BadInputError(say("refused-boards-many", count=len(more) + 1))
    return found


def read_line(line: str) -> Found:
    """What a line holds, in any of the one-line formats."""
    if read := _reader_of(line := _unwrapped(line)):
        return read(line)
    raise BadInputError(say("refused-board-format", given=quoted(line)))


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


def _read_lines(lines: Lines, inner: Lines, fenced: range, total: int | None) -> list[Found]:
    while len(inner) > 1 and _is_prose(inner[0][1]):
        inner = inner[1:]  # a title, or a question
    first = inner[0][1]
    if mine_text.HEADER.fullmatch(first) and not mine_text.is_typed_row(inner):
        return [mine_text.read(inner)]
    if len(lines) == 1 and "/" in first and not _reader_of(first):
        lines = [(lines[0][0], row) for row in first.split("/")]
    if len(lines) > 1 and not any(map(is_whole, (line for _, line in inner[:2]))):
        from mineduel.formats.boards import typed  # few pastes need it

        if typed.is_drawn(lines):
            return [typed.read(lines, fenced, total)]
    while len(inner) > 1 and _is_prose(inner[-1][1]):
        inner = inner[:-1]
    if mbf.is_hex(first) and not mbf.is_whole(first):
        return [mbf.read_hex(inner)]
    found = []
    for number, line in inner:
        try:
            found.append(read_line(line))
        except BadInputError as error:
            problem = on_line(number, error.message) if len(lines) > 1 else error.message
            raise BadInputError(problem) from None
    return found


def _reader_of(line: str) -> Callable[[str], Found] | None:
    if _POSITION.match(line):
        return lambda line: Position(read_position(line))
    if ours.is_ours(line):
        return lambda line: ours.read(line, read_one)
    line = _unpunctuated(line)
    if mbf.is_hex(line):
        return lambda _: mbf.read_hex([(0, line)])
    if analysis.PARAMETER.search(line):
        return lambda _: analysis.read(line)
    if address.PARAMETER.search(line):
        return lambda _: address.read(line)
    game_id = tatham.id_in(line)
    return (lambda _: tatham.read(game_id)) if game_id else None


def is_whole(line: str) -> bool:
    """Whether it is a board by itself, and so no row of one."""
    try:
        return len(line) > len("12210000") and bool(read_line(line))
    except BadInputError:
        return False


def _is_prose(line: str) -> bool:
    return bool(_PROSE.search(line[:200])) and not _reader_of(line) and not mbf.is_hex(line[:5])


def _unwrapped(line: str) -> str:
    return line.lstrip("""<>("'`“‘ """).rstrip(""">)"'`”’ """)


def _unpunctuated(line: str) -> str:
    return line.rstrip(""">)"'`”’.,;!""")


def _refuse_foreign(data: bytes) -> None:
    if _PICTURE.match(data):
        raise BadInputError(say("refused-board-picture"))
    if not mbf.resembles(data):
        raise BadInputError(say("refused-board-foreign"))
