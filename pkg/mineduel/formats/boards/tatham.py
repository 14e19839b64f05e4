"""Game IDs of Mines in Simon Tatham's Portable Puzzle Collection: `WxH:X,Y,mHEX`."""

import re
from hashlib import sha1

from mineduel.errors import BadInputError
from mineduel.formats.boards.shapes import Board, bits_of, mines_in
from mineduel.grid import grid_of, only
from mineduel.messages import say

_SIZE = r"([0-9]{1,6})(?:x([0-9]{1,6}))?(?:[a-zA-Z][0-9]*)*"
_START = re.compile(_SIZE + "[:#]", re.IGNORECASE)
_DESCRIPTION = re.compile(r"(?:([0-9]{1,6}),([0-9]{1,6}),)?([mu]?)([0-9a-f]*)")


def id_in(text: str) -> str | None:
    """The game ID that this is, or that this address has for its fragment."""
    if re.match("https?://", text, re.IGNORECASE):
        text = text.partition("#")[2]
    text = re.sub("%(3a|2c|23)", lambda code: chr(int(code[1], 16)), text, flags=re.IGNORECASE)
    return text if _START.match(text) else None


def read(game_id: str) -> Board:
    """The board in a game ID."""
    size = _START.match(game_id)
    rest = game_id[size.end() :].lower() if size else ""
    if not size or size[0].endswith("#") or rest.startswith("r"):
        raise BadInputError(say("refused-tatham-no-layout"))
    grid = grid_of(int(size[1]), int(size[2] or size[1]))
    if not (parts := _DESCRIPTION.fullmatch(rest)):
        raise BadInputError(say("refused-tatham-ending"))
    x, y, kind, digits = parts.groups()
    wanted = -(-grid.size // 4)
    if len(digits) < wanted:
        raise BadInputError(say("refused-tatham-short", wanted=wanted, given=len(digits)))
    if len(digits) > wanted:
        raise BadInputError(say("refused-tatham-long", wanted=wanted, given=len(digits)))
    data = bytes.fromhex(digits + "0" * (len(digits) % 2))
    data = _unmasked(data, grid.size) if kind == "m" else data
    mines = mines_in(grid, "".join(f"{byte:08b}" for byte in data))
    start = grid.square(int(x), int(y)) if x else None
    if start is not None and only(start) & mines:
        raise BadInputError(say("refused-tatham-start", square=f"{x},{y}"))
    return Board(grid, mines, start)


def write(board: Board) -> str:
    """A board as a plain game ID."""
    grid, bits = board.grid, bits_of(board, 4)
    start = "" if board.start is None else f"{grid.name(board.start)},"
    return f"{grid.cols}x{grid.rows}:{start}u{int(bits, 2):0{len(bits) // 4}x}"


def _unmasked(data: bytes, bits: int) -> bytes:
    first, second = data[: len(data) // 2], data[len(data) // 2 :]
    second = _masked(second, first)
    spare = -bits % 8
    second = second[:-1] + bytes([second[-1] >> spare << spare])
    return _masked(first, second) + second


def _masked(data: bytes, seed: bytes) -> bytes:
    blocks = (sha1(seed + b"%d" % count).digest() for count in range(len(data) // 20 + 1))
    return bytes(byte ^ mask for byte, mask in zip(data, b"".join(blocks), strict=False))
