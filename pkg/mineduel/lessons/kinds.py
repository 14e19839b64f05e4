"""What can be asked of a position."""

from typing import Literal, get_args

from mineduel.fields import Game

Kind = Literal["mine", "safe", "wait", "guess"]
"""Of a puzzle."""
KINDS: tuple[Kind, ...] = get_args(Kind)

Task = Literal[
    "mine", "safe", "wait", "guess", "likeliest", "chord", "flood", "bomb", "duel", "classic"
]
"""Lessons add four. The last two ask for a good move in that game, and the coach judges it."""

HARDEST = 5


def game_of(task: Task) -> Game:
    """The game in which the task comes up."""
    return "duel" if task in ("mine", "wait", "likeliest", "bomb", "duel") else "classic"
