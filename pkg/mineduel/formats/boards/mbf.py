"""MBF: the width, the height, a two-byte count, and each mine's x and y; as bytes or in hex."""

import re

from mineduel.errors import BadInputError, quoted
from mineduel.formats.boards.shapes import Board
from mineduel.formats.text import on_line
from mineduel.grid import grid_of, only
from mineduel.messages import Message, say

_HEAD = 4
_STRANGER = re.compile(r"[^0-9a-fA-F\s]")


def is_hex(text: str) -> bool:
    """Whether it holds only hex digits and spaces."""
    return not _STRANGER.search(text)


def is_whole(line: str) -> bool:
    """Whether a line of hex is just as long as its own count of mines says."""
    digits = "".join(line.split())
    return len(digits) >= 2 * _HEAD and len(digits) == 2 * _HEAD + 4 * int(digits[4:8], 16)


def resembles(data: bytes) -> bool:
    """Whether binary data is MBF, if perhaps damaged. The format has no signature to go by."""
    if len(data) < _HEAD:
        return True
    return len(data) == _HEAD + 2 * int.from_bytes(data[2:_HEAD], "big") or lists_mines(data)


def lists_mines(data: bytes) -> bool:
    """Whether it goes on as MBF does, with different squares of its board, however many."""
    cols, rows, count = data[0], data[1], int.from_bytes(data[2:_HEAD], "big")
    body = data[_HEAD:-2]  # the end may be a line break that an editor added
    mines = list(zip(body[::2], body[1::2], strict=False))
    on_board = all(x < cols and y < rows for x, y in mines)
    return max(count, 1) <= cols * rows and on_board and len(set(mines)) == len(mines)


def read_hex(lines: list[tuple[int, str]]) -> Board:
    """The board in these numbered lines together."""
    for number, line in lines:
        if problem := _problem_in(line):
            raise BadInputError(on_line(number, problem) if len(lines) > 1 else problem)
    digits = "".join(word for _, line in lines for word in line.split())
    if len(digits) % 2:
        raise BadInputError(say("refused-hex-half-byte"))
    return read_bytes(bytes.fromhex(digits))


def read_bytes(data: bytes) -> Board:
    """The board in an MBF file."""
    if len(data) < _HEAD:
        raise BadInputError(say("refused-mbf-head"))
    count = int.from_bytes(data[2:_HEAD], "big")
    wanted = _HEAD + 2 * count
    if len(data) < wanted:
        raise BadInputError(say("refused-mbf-short", mines=count, wanted=wanted, given=len(data)))
    if len(data) > wanted:
        raise BadInputError(say("refused-mbf-long", mines=count, wanted=wanted, given=len(data)))
    grid, mines = grid_of(data[0], data[1]), 0
    for x, y in zip(data[_HEAD::2], data[_HEAD + 1 :: 2], strict=True):
        if mines & (mine := only(grid.square(x, y))):
            raise BadInputError(say("refused-mbf-twice", square=f"{x},{y}"))
        mines |= mine
    return Board(grid, mines)


def write_bytes(board: Board) -> bytes:
    """A board as an MBF file."""
    cols, rows, count = board.field
    places = [part for mine in board.grid.members(board.mines) for part in board.grid.xy(mine)]
    return bytes([cols, rows, *count.to_bytes(2, "big"), *places])


def write_hex(board: Board) -> str:
    """A board as MBF hex."""
    return write_bytes(board).hex(" ")


def _problem_in(line: str) -> Message | None:
    if stranger := _STRANGER.search(line):
        return say("refused-hex-digit", given=quoted(stranger[0]))
    if any(len(word) % 2 for word in line.split()[:-1]):
        return say("refused-hex-pairs")
    return None
