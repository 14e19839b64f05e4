"""What a review opens on. Its first form comes with the screen, and the rest with the grades."""

from functools import lru_cache, partial

from mineduel.coach.story import Course, turning_points
from mineduel.coach.totals import accuracy, describe, worst_first
from mineduel.coach.verdict import Marks
from mineduel.coach.wording import percent
from mineduel.fields import Game
from mineduel.messages import say
from mineduel.playthrough import read_playthrough, state_before
from mineduel.session.events import offer
from mineduel.session.screen import SideSummary, Summary, TurningPoint


@lru_cache(maxsize=1)
def first_summary(record: str) -> Summary:
    """What can be told at once, before any move is graded."""
    waiting: SideSummary = {"accuracy": say("summary-pending"), "text": []}
    return {
        "sides": [waiting for _ in _sides(record)],
        "points": _points(record, None),
        "note": say("reviewing"),
        "offer": None,
    }


def full_summary(record: str, people: list[int], marks: list[Marks]) -> Summary:
    """From the marks of every move."""
    game = read_playthrough(record).record.setup.game
    points, faults = _points(record, marks), worst_first(marks, people)
    learn = offer(say("learn-from-mistakes"), "retry_mistake", record=record, moves=faults, place=0)
    return {
        "sides": [_side([m for m in marks if m["side"] == side], game) for side in _sides(record)],
        "points": points,
        "note": None if points else say("story-even"),
        "offer": learn if faults else None,
    }


def _side(own: list[Marks], game: Game) -> SideSummary:
    if (share := accuracy(own, game)) is None:
        return {"accuracy": say("none"), "text": [say("totals-nothing")]}
    return {"accuracy": say("percent", percent=percent(share)), "text": describe(own, game)}


def _sides(record: str) -> range:
    return range(read_playthrough(record).rules.sides)


def _points(record: str, marks: list[Marks] | None) -> list[TurningPoint]:
    course = Course(read_playthrough(record).effects, partial(state_before, record))
    return [
        {"index": index, "side": course.effects[index].side, "text": text}
        for index, text in turning_points(course, marks).items()
    ]
