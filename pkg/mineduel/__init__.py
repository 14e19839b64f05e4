"""Mine Duel: a minesweeper duel and the classic game, with an exact solver."""

from importlib import import_module
from typing import TYPE_CHECKING

from mineduel.errors import (
    BadInputError,
    IllegalMoveError,
    ImpossiblePositionError,
    MineDuelError,
    TooComplexError,
)
from mineduel.formats.position import read_position
from mineduel.solver.exact import closed_chances

if TYPE_CHECKING:
    from mineduel.library import Choice, Classic, Duel, choose
else:

    def __getattr__(name: str) -> object:
        # The browser has no library, and imports this module at every start.
        if name not in __all__:
            raise AttributeError(f"module 'mineduel' has no attribute {name!r}")
        return getattr(import_module("mineduel.library"), name)


__all__ = [
    "BadInputError",
    "Choice",
    "Classic",
    "Duel",
    "IllegalMoveError",
    "ImpossiblePositionError",
    "MineDuelError",
    "TooComplexError",
    "chances",
    "choose",
]


def chances(line: str) -> list[float]:
    """The exact chance of a mine for each closed square of a position line, in reading order.

    >>> chances("3x2 1 0:0 .../1..")
    [0.3333333333333333, 0.3333333333333333, 0.0, 0.3333333333333333, 0.0]
    """
    return closed_chances(read_position(line))
