"""Mine Duel: a minesweeper duel and the classic game, with an exact solver."""

from mineduel.errors import (
    BadInputError,
    ImpossiblePositionError,
    MineDuelError,
    TooComplexError,
)
from mineduel.formats.position import read_position
from mineduel.solver.exact import closed_chances

__all__ = [
    "BadInputError",
    "ImpossiblePositionError",
    "MineDuelError",
    "TooComplexError",
    "chances",
]


def chances(line: str) -> list[float]:
    """The exact chance of a mine for each closed square of a position line, in reading order.

    >>> chances("3x2 1 0:0 .../1..")
    [0.3333333333333333, 0.3333333333333333, 0.0, 0.3333333333333333, 0.0]
    """
    return closed_chances(read_position(line))
