"""The computer players. Each is given a view and its own random bits, and nothing else."""

from importlib import import_module

from mineduel.bots import throwing
from mineduel.errors import BadInputError, IllegalMoveError, quoted
from mineduel.grid import Square
from mineduel.messages import say
from mineduel.moves import Move
from mineduel.rng import Rng
from mineduel.view import CLOSED, View

RATINGS = {
    "beginner": 600,
    "easy": 800,
    "casual": 1043,
    "medium": 1191,
    "hard": 1250,
    "sharp": 1447,
    "expert": 1517,
    "master": 1695,
}
"""As `python3 build.py bench ladder` fits them."""
LEVELS = tuple(RATINGS)
DEFAULT_LEVEL = "medium"


def level_named(name: str) -> str:
    """The level of this name."""
    if name not in LEVELS:
        raise BadInputError(say("refused-level-name", names=", ".join(LEVELS), given=quoted(name)))
    return name


def choose(level: str, view: View, rng: Rng, last: Square | None = None) -> Move:
    """This level's move. Only the first looks at the square that was played last."""
    if CLOSED not in view.cells:
        raise IllegalMoveError(say("refused-nothing-closed"))
    player = import_module(f"mineduel.bots.{level_named(level)}")
    if level == LEVELS[-1]:
        move: Move = player.MASTER(view, rng)
        return move
    if (aim := throwing.aim_of(level, view, rng, last)) is not None:
        return Move("bomb", aim)
    return Move("dig", player.choose(*((view, rng, last) if level == LEVELS[0] else (view, rng))))
