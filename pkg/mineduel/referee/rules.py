"""One value for each game. Other code asks it what the game has, and never which game it is."""

from collections.abc import Callable
from typing import NamedTuple

from mineduel.fields import Game
from mineduel.grid import Square
from mineduel.moves import MoveKind
from mineduel.referee import classic, duel
from mineduel.referee.state import Effects, Setup, State


class Rules(NamedTuple):
    """Texts here are ids in the catalogue."""

    sides: int
    """The computer takes the second if there is no person for it."""
    begin: Callable[[Setup], State]
    moves: dict[MoveKind, Callable[[State, Square], tuple[State, Effects]]]
    """Each judges a move of its kind: what it scores, and who moves next."""
    lacks: dict[MoveKind, str]
    """Why each other kind is refused."""
    goal: str
    usual_names: tuple[str, str]
    tips: dict[str, str]
    """By what happened, the tip that a newcomer gets."""
    seeks_mines: bool = False
    """Whether mines score, and most of them win. Otherwise one loses."""
    has_bombs: bool = False
    """As an option."""
    deals_at_first_dig: bool = False
    """Such a game can be had in any size, and without guesses."""
    shows_clock: bool = False
    raced: bool = False
    """Whether the time is the result, so that there are best times and a pause."""


DUEL = Rules(
    sides=2,
    begin=duel.begin,
    moves={"dig": duel.dig},
    lacks={"flag": "refused-duel-flags", "chord": "refused-duel-flags", "bomb": "refused-no-bombs"},
    goal="goal-duel",
    usual_names=("name-orange", "name-blue"),
    tips={"mine": "tip-hit", "safe": "tip-miss", "flood": "tip-flood"},
    seeks_mines=True,
    has_bombs=True,
)
DUEL_WITH_BOMBS = DUEL._replace(moves=DUEL.moves | {"bomb": duel.bomb})
CLASSIC_FOR_TWO = Rules(
    sides=2,
    begin=classic.begin,
    moves={"dig": classic.dig, "flag": classic.flag},
    lacks={"chord": "refused-chord-for-two", "bomb": "refused-no-bombs"},
    goal="goal-for-two",
    usual_names=("name-first", "name-second"),
    tips={"flood": "tip-flag"},
    deals_at_first_dig=True,
    shows_clock=True,
)
CLASSIC = CLASSIC_FOR_TWO._replace(
    sides=1, moves=CLASSIC_FOR_TWO.moves | {"chord": classic.chord}, goal="goal-solo", raced=True
)

RULES: dict[tuple[Game, int], Rules] = {
    ("duel", 1): DUEL,
    ("duel", 2): DUEL,
    ("classic", 1): CLASSIC,
    ("classic", 2): CLASSIC_FOR_TWO,
}
"""By game and count of people."""
