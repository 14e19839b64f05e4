"""A reviewed game added up for each side, with skill and luck kept apart."""

from math import prod

from mineduel.coach.verdict import FAULTS, MISTAKES, Grade, Marks
from mineduel.coach.wording import percent
from mineduel.fields import Game
from mineduel.messages import Message, say

_CREDIT: dict[Grade, float] = {"best": 1, "good": 1, "inaccuracy": 0.5, "mistake": 0, "blunder": 0}


def accuracy(own: list[Marks], game: Game) -> float | None:
    """The share of one side's decisions that were sound. An inaccuracy counts as half of one."""
    earned = [_CREDIT[move["grade"]] for move in _decisions(own, game)]
    return sum(earned) / len(earned) if earned else None


def describe(own: list[Marks], game: Game) -> list[Message]:
    """A sentence on one side's skill, and one on its luck."""
    mistakes = sum(move["grade"] in MISTAKES for move in own)
    slips = sum(move["grade"] == "inaccuracy" for move in own)
    moves = len(_decisions(own, game))
    skill = say("totals-faults", mistakes=mistakes, inaccuracies=slips, moves=moves)
    if not mistakes + slips:
        skill = say("totals-faultless", moves=moves)
    guesses = [move for move in own if 0 < move["chance"] < 1]
    if not guesses:
        return [skill]
    if game == "duel":
        hits, expected = sum(m["hit"] for m in guesses), sum(m["chance"] for m in guesses)
        return [skill, say("totals-luck-duel", hits=hits, expected=round(expected, 1))]
    survival = percent(prod(1 - move["chance"] for move in guesses))
    return [skill, say("totals-luck-classic", guesses=len(guesses), percent=survival)]


def worst_first(marks: list[Marks], sides: list[int]) -> list[int]:
    """The indexes of these sides' mistakes and inaccuracies."""
    faults = [
        (FAULTS.index(move["grade"]), move["loss"] or move["chance"], -index)
        for index, move in enumerate(marks)
        if move["side"] in sides and move["grade"] in FAULTS
    ]
    return [-index for _, _, index in sorted(faults, reverse=True)]


def _decisions(own: list[Marks], game: Game) -> list[Marks]:
    """The graded moves, but for taking a sure mine in a duel, which anyone would."""
    graded = [move for move in own if move["grade"] in _CREDIT]
    return [move for move in graded if game != "duel" or move["chance"] < 1]
