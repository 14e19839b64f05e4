"""The board link of ZiNi calculators: `b=` the size, and `m=` the mines in base 32."""

import re

from mineduel.errors import BadInputError, quoted
from mineduel.formats.boards.shapes import Board, bits_of, mines_in
from mineduel.grid import grid_of
from mineduel.messages import say

# Some sites put the query inside the fragment, and a page's source escapes its ampersands.
PARAMETER = re.compile(r"(?:^|[?&#;])([bm])=([^&#]*)", re.IGNORECASE)

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_STANDARD = {"1": (9, 9), "2": (16, 16), "3": (30, 16)}


def read(text: str) -> Board:
    """The board in a link, or in just its query."""
    given: dict[str, str] = {}
    for name, value in PARAMETER.findall(text.lower()):
        if given.setdefault(name, value) != value:
            raise BadInputError(say("refused-address-twice", name=name))
    if "b" not in given:
        raise BadInputError(say("refused-address-no-size"))
    grid = grid_of(*_size(given["b"]))
    if "m" not in given:
        raise BadInputError(say("refused-address-no-mines"))
    digits, wanted = given["m"], -(-grid.size // 5)
    if stranger := re.search("[^0-9a-v]", digits):
        raise BadInputError(say("refused-address-digit", given=quoted(stranger[0])))
    size = f"{grid.cols}x{grid.rows}"
    if len(digits) < wanted:
        raise BadInputError(
            say("refused-address-short", size=size, wanted=wanted, given=len(digits))
        )
    if len(digits) > wanted:
        raise BadInputError(
            say("refused-address-long", size=size, wanted=wanted, given=len(digits))
        )
    return Board(grid, mines_in(grid, f"{int(digits, 32):0{5 * wanted}b}"))


def write(board: Board) -> str:
    """A board as a link's query."""
    cols, rows, _ = board.field
    codes = {size: code for code, size in _STANDARD.items()}
    size = codes.get((cols, rows)) or f"{cols}{rows:0{len(str(cols))}}"
    if _size(size) != (cols, rows):
        raise BadInputError(f"A b=…&m=… link cannot express the size {cols}x{rows}.")
    bits = bits_of(board, 5)
    digits = (_DIGITS[int(bits[start : start + 5], 2)] for start in range(0, len(bits), 5))
    return f"?b={size}&m={''.join(digits)}"


def _size(code: str) -> tuple[int, int]:
    if code in _STANDARD:
        return _STANDARD[code]
    if not re.fullmatch("[0-9]{2,8}", code):
        raise BadInputError(say("refused-address-size", given=quoted(code)))
    return int(code[: len(code) // 2]), int(code[len(code) // 2 :])
