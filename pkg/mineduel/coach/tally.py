"""A reviewed game added up for each side, with skill and luck kept apart."""

from typing import NamedTuple

from mineduel.coach.wording import counted
from mineduel.fields import Game


class Choice(NamedTuple):
    """What the tally needs of a reviewed move."""

    side: int
    chance: float
    loss: float
    hit: bool
    mistake: bool


class Tally(NamedTuple):
    """One side's moves, other than taking a sure mine in a duel or a safe square in Classic."""

    moves: int
    mistakes: int
    loss: float
    hits: int
    expected_hits: float


def tally(choices: list[Choice], side: int, game: Game) -> Tally:
    """Add up one side's moves."""
    obvious = 1 if game == "duel" else 0
    own = [choice for choice in choices if choice.side == side and choice.chance != obvious]
    return Tally(
        len(own),
        sum(choice.mistake for choice in own),
        sum(choice.loss for choice in own),
        sum(choice.hit for choice in own),
        sum(choice.chance for choice in own),
    )


def describe(side: Tally, game: Game) -> dict[str, str]:
    """A phrase on skill and one on luck."""
    skill = f"{counted(side.mistakes, 'mistake')} in {counted(side.moves, 'risky dig')}"
    if game == "duel":
        each = side.loss / max(side.moves, 1)
        skill = f"{counted(side.mistakes, 'mistake')}, {each:.1%} given up a move"
    return {"skill": skill, "luck": f"{side.hits} hit, {side.expected_hits:.1f} expected"}
