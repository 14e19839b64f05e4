"""What a review says of one move."""

from typing import Literal, NamedTuple

from mineduel.grid import Square
from mineduel.messages import Message

Grade = Literal["note", "best", "good", "inaccuracy", "mistake", "blunder"]
MISTAKES: tuple[Grade, ...] = ("mistake", "blunder")


class Verdict(NamedTuple):
    """A judgement made from what could be seen before the move, never from how it turned out."""

    grade: Grade
    label: Message
    text: list[Message]
    better: Square | None = None
    chance: float = 0.0
    """Of a mine on the square."""
    loss: float = 0.0
    """The chance of winning given up. In Classic, where that is not known, of surviving."""
