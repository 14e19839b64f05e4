"""JSMinesweeper's position link: `analysis=` the size and mines, then runs of squares."""

import re

from mineduel.errors import BadInputError, quoted
from mineduel.formats.boards.shapes import Position
from mineduel.grid import grid_of, set_of
from mineduel.messages import say
from mineduel.view import CLOSED, View

# Its `board=` alone marks a link too, though only to be refused: that is the size of the next game.
PARAMETER = re.compile(r"(?:^|[?&#;])(?:analysis=|board=[0-9]+x[0-9]+x[0-9])")

_VALUE = re.compile(r"(?:^|[?&#;])analysis=([^&#]*)")
_HEAD = 8
# Each kind of square has digits of its own, in which the length of a run of it is written.
_DIGITS_OF = {
    "0": "abcdefghij",
    "1": "klmnopq",
    "2": "rstuv",
    "3": "wxyzA",
    "4": "BCDE",
    "5": "FGH",
    "6": "IJK",
    "7": "L",
    "8": "M",
    "I": "NOPQ",  # an unflagged sure mine, taken off the numbers around it
    "H": "RSTUVWXYZ0",  # closed
    "F": "12345678",  # a flag, taken off the numbers around it
    "O": "9",  # a flag that is not
}
_BASE_62 = "".join(_DIGITS_OF.values())
_RUN = re.compile("|".join(f"[{digits}]+" for digits in _DIGITS_OF.values()))
_KIND_OF = {digit: kind for kind, digits in _DIGITS_OF.items() for digit in digits}


def read(text: str) -> Position:
    """The position in a link, or in just its query."""
    code = _code_in(text)
    cols, rows, mines = map(_number, (code[:2], code[2:4], code[4:_HEAD]))
    grid = grid_of(cols, rows)
    kinds = _squares(code[_HEAD:], grid.size)

    def having(wanted: str) -> int:
        return set_of(square for square, kind in enumerate(kinds) if kind in wanted)

    taken_off = grid.values(grid.tally(having("FI")))
    cells = [
        str(int(kind) + count) if kind.isdigit() else CLOSED
        for kind, count in zip(kinds, taken_off, strict=True)
    ]
    if any(cell != CLOSED and int(cell) > 8 for cell in cells):
        raise BadInputError(say("refused-analysis-number"))
    return Position(View(grid, mines, "".join(cells)), having("FO"), having("I"))


def _code_in(text: str) -> str:
    codes: set[str] = set(_VALUE.findall(text))
    if len(codes) > 1:
        raise BadInputError(say("refused-address-twice", name="analysis"))
    if not codes:
        raise BadInputError(say("refused-analysis-missing"))
    [code] = codes
    if stranger := re.search("[^0-9a-zA-Z]", code):
        raise BadInputError(say("refused-analysis-digit", given=quoted(stranger[0])))
    if len(code) <= _HEAD:
        raise BadInputError(say("refused-analysis-length"))
    return code


def _squares(runs: str, size: int) -> str:
    """The kind of each square."""
    squares = ""
    for run in _RUN.findall(runs):
        kind = _KIND_OF[run[0]]
        digits, length = _DIGITS_OF[kind], 0
        for digit in run:
            length = length * len(digits) + (digits.index(digit) if len(digits) > 1 else 1)
            if len(squares) + length > size:  # at once, since a few digits can mean billions
                raise BadInputError(say("refused-analysis-length"))
        squares += kind * length
    if len(squares) < size:
        raise BadInputError(say("refused-analysis-length"))
    return squares


def _number(digits: str) -> int:
    number = 0
    for digit in digits:
        number = 62 * number + _BASE_62.index(digit)
    return number
