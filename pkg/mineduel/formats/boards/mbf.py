"""MBF: the width, the height, a two-byte count, and each mine's x and y; as bytes or in hex."""

import re

from mineduel.errors import BadInputError, quoted
from mineduel.formats.boards.shapes import Board
from mineduel.grid import grid_of, only

_HEAD = 4
_STRANGER = re.compile(r"[^0-9a-fA-F\s]")


def is_hex(text: str) -> bool:
    """Whether it holds only hex digits and spaces."""
    return not _STRANGER.search(text)


def is_whole(line: str) -> bool:
    """Whether a line of hex is just as long as its own count of mines says."""
    digits = "".join(line.split())
    return len(digits) >= 2 * _HEAD and len(digits) == 2 * _HEAD + 4 * int(digits[4:8], 16)


def read_hex(lines: list[tuple[int, str]]) -> Board:
    """The board in these numbered lines together."""
    for number, line in lines:
        place = f"line {number}: " if len(lines) > 1 else ""
        if stranger := _STRANGER.search(line):
            raise BadInputError(f"{place}{quoted(stranger[0])} is not a hex digit")
        if any(len(word) % 2 for word in line.split()[:-1]):
            raise BadInputError(f"{place}each byte of MBF hex needs two digits")
    digits = "".join(word for _, line in lines for word in line.split())
    if len(digits) % 2:
        raise BadInputError("this MBF hex is cut short: it ends in half a byte")
    return read_bytes(bytes.fromhex(digits))


def read_bytes(data: bytes) -> Board:
    """The board in an MBF file."""
    if len(data) < _HEAD:
        raise BadInputError("this MBF is cut short: it lacks its size or its count of mines")
    count = int.from_bytes(data[2:_HEAD], "big")
    if len(data) != (wanted := _HEAD + 2 * count):
        fault = "cut short" if len(data) < wanted else "too long"
        raise BadInputError(
            f"this is no MBF, or it is {fault}: {count} mines take {wanted} bytes, not {len(data)}"
        )
    grid, mines = grid_of(data[0], data[1]), 0
    for x, y in zip(data[_HEAD::2], data[_HEAD + 1 :: 2], strict=True):
        if mines & (mine := only(grid.square(x, y))):
            raise BadInputError(f"this MBF lists the mine at {x},{y} twice")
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
