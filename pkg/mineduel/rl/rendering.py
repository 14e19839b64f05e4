"""A game as text, or as pixels."""

from functools import cache

import numpy as np

from mineduel.errors import BadInputError, quoted
from mineduel.library.picture import INKS, ground
from mineduel.referee import State
from mineduel.session.present.cells import letters
from mineduel.solver.arrays import Array

METADATA = {"render_modes": ["ansi", "human", "rgb_array"], "render_fps": 4}

_DIGITS = ("26227", "71747", "71717", "55711", "74717", "74757", "71222", "75757")
"""Each row of three dots is an octal digit."""
_MINE = "02720"
_TILE, _DOT = 21, 3


def checked_mode(mode: str | None) -> str | None:
    """Refuse one that cannot be rendered."""
    if mode not in (None, "ansi", "human", "rgb_array"):
        raise BadInputError(f"render_mode must be ansi, human or rgb_array, not {quoted(mode)}")
    return mode


def rendered(state: State, mode: str | None) -> str | Array | None:
    """The mode `human` prints the text."""
    text, cols = letters(state), state.grid.cols
    rows = [text[first : first + cols] for first in range(0, len(text), cols)]
    if mode == "rgb_array":
        tiles = ([_tile(at, (x + y) % 2) for x, at in enumerate(row)] for y, row in enumerate(rows))
        return np.vstack([np.hstack(row) for row in tiles])
    score = ["{}:{}".format(*state.scores)] * (not state.setup.solo)
    page = "\n".join([*score, *map(" ".join, rows)])
    if mode == "human":
        print(page, end="\n\n")
    return page if mode == "ansi" else None


@cache
def _tile(letter: str, shade: int) -> Array:
    tile = np.full((_TILE, _TILE, 3), _colour(ground(letter, shade, 0)), np.uint8)
    if letter in INKS:
        rows = _DIGITS[int(letter) - 1] if letter.isdigit() else _MINE
        dots = np.array([[int(row) >> place & 1 for place in (2, 1, 0)] for row in rows], np.bool_)
        inked = dots.repeat(_DOT, axis=0).repeat(_DOT, axis=1)
        tile[_DOT:-_DOT, 2 * _DOT : -2 * _DOT][inked] = _colour(INKS[letter])
    return tile


def _colour(name: str) -> list[int]:
    return list(bytes.fromhex(name[1:]))
