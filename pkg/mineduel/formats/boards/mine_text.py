"""JSMinesweeper's `.mine` position: `WIDTHxHEIGHTxMINES`, then a line for each row."""

import re

from mineduel.errors import BadInputError, quoted
from mineduel.formats.boards.shapes import Board, Position
from mineduel.formats.text import on_line
from mineduel.grid import grid_of, set_of
from mineduel.messages import say
from mineduel.view import CLOSED, FOUND, View

HEADER = re.compile(r"([0-9]{1,6})\s*[xX×]\s*([0-9]{1,6})\s*[xX×]\s*([0-9]{1,6})")

_STRANGER = re.compile(r"[^0-8HFhMm?.]")
_FLAGS, _SHOWN = "FM", "?m"


def is_typed_row(lines: list[tuple[int, str]]) -> bool:
    """Whether what looks like a header, as `1x1x1` does, is the first row of a typed grid."""
    cols, rows = map(int, re.findall("[0-9]+", lines[0][1])[:2])
    widths = [len(line) for _, line in lines]
    return len(widths) > 1 and widths[0] == widths[1] != cols and rows < 9


def read(lines: list[tuple[int, str]]) -> Position:
    """The position in these numbered lines, which begin with the header."""
    cols, rows, mines = map(int, re.findall("[0-9]+", lines[0][1]))
    grid, body = grid_of(cols, rows), lines[1 : rows + 1]
    for number, line in body:
        if stranger := _STRANGER.search(line):
            raise BadInputError(
                on_line(number, say("refused-mine-file-square", given=quoted(stranger[0])))
            )
        if len(line) != cols:
            raise BadInputError(
                on_line(number, say("refused-mine-file-row", given=len(line), cols=cols))
            )
    if len(body) < rows:
        raise BadInputError(
            on_line(lines[-1][0], say("refused-mine-file-short", given=len(body), rows=rows))
        )
    for number, line in lines[rows + 1 : rows + 2]:
        if HEADER.fullmatch(line) or (len(line) == cols and not _STRANGER.search(line)):
            raise BadInputError(on_line(number, say("refused-mine-file-long", rows=rows)))
    letters = "".join(line for _, line in body)
    flags, shown = (
        set_of(square for square, letter in enumerate(letters) if letter in kinds)
        for kinds in (_FLAGS, _SHOWN)
    )
    return Position(View(grid, mines, re.sub("[^0-8]", CLOSED, letters)), flags, shown)


def write(board: Board | Position) -> str:
    """A position, or a board as a closed field with every mine flagged."""
    if isinstance(board, Board):
        board = Position(View(board.grid, board.field.mines, CLOSED * board.grid.size), board.mines)
    rows = (row.replace(CLOSED, "H").replace(FOUND, "F") for row in board.rows())
    return "\n".join(
        [f"{board.view.grid.cols}x{board.view.grid.rows}x{board.view.mines}", *rows, ""]
    )
