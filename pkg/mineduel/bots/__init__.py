"""The computer players. Each is given a view and its own random bits, and nothing else."""

from importlib import import_module

from mineduel.errors import BadInputError, IllegalMoveError, quoted
from mineduel.grid import Square
from mineduel.messages import say
from mineduel.rng import Rng
from mineduel.view import CLOSED, View

LEVELS = ("easy", "medium", "hard", "expert", "master")
DEFAULT_LEVEL = "medium"


def level_named(name: str) -> str:
    """The level of this name."""
    if name not in LEVELS:
        raise BadInputError(say("refused-level-name", names=", ".join(LEVELS), given=quoted(name)))
    return name


def choose(level: str, view: View, rng: Rng) -> Square:
    """The square that this level opens."""
    if CLOSED not in view.cells:
        raise IllegalMoveError(say("refused-nothing-closed"))
    square: Square = import_module(f"mineduel.bots.{level_named(level)}").choose(view, rng)
    return square
