"""What a review says of one move."""

from typing import Literal, NamedTuple, TypedDict

from mineduel.grid import Square
from mineduel.messages import Message

Grade = Literal["note", "best", "good", "inaccuracy", "mistake", "blunder"]
MISTAKES: tuple[Grade, ...] = ("mistake", "blunder")
FAULTS: tuple[Grade, ...] = ("inaccuracy", *MISTAKES)
"""From the mildest."""


class Miss(NamedTuple):
    """A number that a square in a duel might show, and what the rival would then have."""

    number: int
    chance: float
    mines: tuple[Square, ...]
    """The sure ones."""
    guess: float
    """The best chance of a mine among the other squares."""
    waits: int


class Verdict(NamedTuple):
    """A judgement made from what could be seen before the move, never from how it turned out."""

    grade: Grade
    label: Message
    text: list[Message]
    better: Square | None = None
    chance: float = 0.0
    """Of a mine on the square."""
    loss: float = 0.0
    """The chance of winning given up. In Classic it is rough, and only ranks the faults."""
    threat: Miss | None = None
    """In a duel, the miss that was most to be feared from a faulty move."""
    throws: bool = False
    """Whether the better move is a bomb."""


class Marks(TypedDict):
    """What summing up needs of a reviewed move. The page keeps them, and hands them back."""

    side: int
    grade: Grade
    chance: float
    loss: float
    hit: bool
    before: float
    """In a duel, the mover's chance of winning."""
    after: float
