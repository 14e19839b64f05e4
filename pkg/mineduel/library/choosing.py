"""A level's move in a position line."""

import zlib
from typing import NamedTuple

from mineduel import bots
from mineduel.formats.position import read_position
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate


class Choice(NamedTuple):
    """A square to dig, or to throw the bomb at. As text, it is a bot's answer.

    >>> print(Choice(3, 4, bomb=True))
    bomb 3,4
    """

    x: int
    y: int
    bomb: bool = False

    def __str__(self) -> str:
        return f"{'bomb ' * self.bomb}{self.x},{self.y}"


def choose(level: str, position: str, seed: int = 0) -> Choice:
    """The move that a level makes in a duel. The same position and seed give the same move.

    >>> choose("medium", "3x2 1 0:0 .10/110")
    Choice(x=0, y=0, bomb=False)
    """
    level, view = bots.level_named(level), read_position(position)
    chances_or_estimate(view)  # the lower levels would not notice every impossible position
    move = bots.choose(level, view, Rng(seed, zlib.crc32(view.cells.encode())))
    return Choice(*view.grid.xy(move.square), move.kind == "bomb")
