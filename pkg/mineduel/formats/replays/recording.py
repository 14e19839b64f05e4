"""What all the replay formats hold: a layout, and what the mouse's buttons did on it."""

from typing import Literal, NamedTuple

from mineduel.errors import BadInputError
from mineduel.formats.replays.cursor import Cursor
from mineduel.grid import Grid, Square, Squares, set_of
from mineduel.messages import say

Action = Literal[
    "left down", "left up", "right down", "right up", "middle down", "middle up",
    "both down", "shift left down", "left", "right", "middle", "flagged",
]  # fmt: skip
"""A bare button is pressed if it was up, and else released. `flagged` is a flag set beforehand."""

BUTTONS: dict[int, Action] = {
    2: "left down",
    3: "left up",
    4: "right down",
    5: "right up",
    6: "middle down",
    7: "middle up",
}
"""By the codes that EVF and RMV share."""

_RECURSIVE = range(11, 17)


class Event(NamedTuple):
    """Something that a button did."""

    action: Action
    square: Square | None
    """None off the field."""
    ms: int


class Recording(NamedTuple):
    """A replay file's content, less the mouse's path."""

    grid: Grid
    mines: Squares
    events: list[Event]
    player: bytes
    queries: bool
    """Whether a right click turns a flag into a question mark."""
    ms: int | None = None
    """The game's time, if the file states one that can be trusted."""
    won: bool = False
    """Whether the file says so."""


def check_mode(mode: int) -> None:
    """Of the variants that EVF and RMV number alike, refuse those whose clicks do more."""
    if mode in _RECURSIVE:
        raise BadInputError(say("refused-replay-variant"))


def square_at(grid: Grid, x: int, y: int, side: int) -> Square | None:
    """The square under a pixel, where squares have this side."""
    x, y = x // side, y // side
    return grid.square(x, y) if 0 <= x < grid.cols and 0 <= y < grid.rows else None


def squares_at(file: Cursor, grid: Grid, places: list[tuple[int, int]]) -> list[Square]:
    """The squares at these columns and rows, which must all differ."""
    squares = [square for x, y in places if (square := square_at(grid, x, y, 1)) is not None]
    if set_of(squares).bit_count() != len(places):
        raise file.damaged()
    return squares
