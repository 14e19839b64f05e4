"""A reviewed game added up for each side, with skill and luck kept apart."""

from typing import NamedTuple

from mineduel.fields import Game
from mineduel.messages import Message, say


class GradedMove(NamedTuple):
    """What the totals need of a reviewed move."""

    side: int
    chance: float
    loss: float
    hit: bool
    mistake: bool


class Totals(NamedTuple):
    """One side's moves, other than taking a sure mine in a duel or a safe square in Classic."""

    moves: int
    mistakes: int
    loss: float
    hits: int
    expected_hits: float


def totals(moves: list[GradedMove], side: int, game: Game) -> Totals:
    """Add up one side's moves."""
    obvious = 1 if game == "duel" else 0
    own = [move for move in moves if move.side == side and move.chance != obvious]
    return Totals(
        len(own),
        sum(move.mistake for move in own),
        sum(move.loss for move in own),
        sum(move.hit for move in own),
        sum(move.chance for move in own),
    )


def describe(totals: Totals, game: Game) -> list[Message]:
    """A sentence on skill and one on luck."""
    skill = say("totals-skill-classic", mistakes=totals.mistakes, digs=totals.moves)
    if game == "duel":
        each = round(100 * totals.loss / max(totals.moves, 1), 1)
        skill = say("totals-skill-duel", mistakes=totals.mistakes, percent=each)
    return [skill, say("totals-luck", hits=totals.hits, expected=round(totals.expected_hits, 1))]
