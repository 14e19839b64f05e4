"""The review's operations. The page asks for grades until it has them all, then for their sum."""

from itertools import chain
from typing import TypedDict

from mineduel import referee
from mineduel.bombs import area
from mineduel.coach.review import Step, review_move
from mineduel.coach.verdict import MISTAKES, Marks
from mineduel.errors import BadInputError
from mineduel.grid import Grid
from mineduel.messages import Message, say
from mineduel.playthrough import read_playthrough, state_before
from mineduel.session.review.speed import Speed, Trend, report, trends
from mineduel.session.review.summary import first_summary, full_summary
from mineduel.session.screen import Reviewed, Summary

_SQUARES_A_CALL = 10_000
"""Classic's moves are graded in batches of about this much field, to keep each call short."""
_RISKS_A_CALL = 2
"""Guesses are what takes time, in either game."""


class Graded(TypedDict):
    """A reviewed move."""

    index: int
    label: Message
    text: list[Message]
    better: int | None
    because: list[int]
    mines: list[int]
    """Those that the move missed, handed over, or would have."""
    flooded: list[int]
    area: list[int]
    """What the better move covers, if it is a bomb."""
    outlook: float | None
    """In a duel, Orange's chance of winning before the move."""
    mistake: bool
    revisit: bool
    """Whether it is a mistake by a person here, and so worth stepping to."""
    marks: Marks


def grade(game: Reviewed, shown: int | None, done: str) -> list[Graded]:
    """Some of the moves that are yet to be graded, the most wanted first.

    `shown` is the move on screen, or None at the summary. `done` has a 1 for each graded move.
    """
    text = game["record"]
    moves = read_playthrough(text).record.moves
    waiting = [done[index : index + 1] != "1" for index in range(len(moves))]
    # At the summary, its turning points are a tap away.
    awaited = [shown] if shown is not None else [p["index"] for p in first_summary(text)["points"]]
    start = min(shown or 0, len(moves))
    order = chain(awaited, range(start, len(moves)), range(start))
    first = next((index for index in order if index < len(moves) and waiting[index]), None)
    if first is None:
        return []
    state, risks = state_before(text, first), 0
    graphed = read_playthrough(text).rules.seeks_mines
    most = 1 if first in awaited else max(_SQUARES_A_CALL // state.grid.size, 1)
    graded: list[Graded] = []
    for index, move in enumerate(moves[first : first + most], first):
        if not waiting[index] or risks == _RISKS_A_CALL:
            break
        before, (state, effects) = state, referee.judge(state, move)
        step = review_move(before, state, effects)
        graded.append(_graded(index, step, game["people"], graphed, state.grid))
        risks += 0 < step.verdict.chance < 1 or bool(effects.blasted)
    return graded


def sum_up(game: Reviewed, marks: list[Marks]) -> Summary:
    """The summary in full."""
    if len(marks) != len(read_playthrough(game["record"]).record.moves):
        raise BadInputError(say("refused-bad-value", name="'marks'"))
    return full_summary(game["record"], game["people"], marks)


def speed(record: str) -> Speed:
    """Why a game of Classic for one took the time that it did."""
    return report(record)


def speed_trends(records: list[str]) -> list[Trend]:
    """Each pattern's time over such games, given oldest first."""
    return trends(records)


def _graded(index: int, step: Step, people: list[int], graphed: bool, grid: Grid) -> Graded:
    verdict, marks = step.verdict, step.marks
    mistake = verdict.grade in MISTAKES
    outlook = 1 - marks["before"] if marks["side"] else marks["before"]
    return {
        "index": index,
        "label": verdict.label,
        "text": step.text,
        "better": verdict.better,
        "because": list(step.because),
        "mines": list(step.mines),
        "flooded": list(step.flooded),
        "area": grid.members(area(grid, verdict.better or 0)) if verdict.throws else [],
        "outlook": outlook if graphed else None,
        "mistake": mistake,
        "revisit": mistake and marks["side"] in people,
        "marks": marks,
    }
