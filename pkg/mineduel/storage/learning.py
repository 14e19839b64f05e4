"""Lessons done and puzzles tried. The rating is worked out from the tries, so two copies merge."""

import zlib
from typing import Annotated, TypedDict

from mineduel.lessons.kinds import Task

TRIES_KEPT = 200
"""By then the rating has forgotten where it began."""
FIRST_RATING = 1000
_STEP = 40
_SPREAD = 400
"""A lead of this much is odds of ten to one."""
_APART = 300
_EASIEST = 900


class Posed(TypedDict):
    """A position and what is asked of it."""

    position: str
    task: Task
    answers: list[int]
    """None are listed where the coach judges."""
    difficulty: int


class Try(TypedDict):
    """The first answer to a puzzle."""

    at: int
    difficulty: int
    solved: bool


class Drilled(TypedDict):
    """A drill's median."""

    at: int
    ms: int


class Learning(TypedDict):
    """As it is stored."""

    lessons: list[str]
    tries: dict[str, Try]
    """By the puzzle's checksum."""
    open: Annotated[dict[str, Posed], {}]
    """By kind, the rated puzzle that was seen and not answered. It comes back."""
    rush: Annotated[int, 0]
    """The best score."""
    drills: Annotated[dict[str, Drilled], {}]
    """The last, by pattern."""


NOTHING_LEARNT: Learning = {"lessons": [], "tries": {}, "open": {}, "rush": 0, "drills": {}}


def name_of(posed: Posed) -> str:
    """A puzzle's checksum."""
    return f"{zlib.crc32(posed['position'].encode()):08x}"


def merged(ours: Learning, theirs: Learning) -> Learning:
    """Every lesson, and the first try at each of the latest puzzles."""
    both = [*ours["tries"].items(), *theirs["tries"].items()]
    first: dict[str, Try] = {}
    for puzzle, tried in sorted(both, key=lambda pair: (pair[1]["at"], pair[0], pair[1]["solved"])):
        first.setdefault(puzzle, tried)
    lessons = sorted({*ours["lessons"], *theirs["lessons"]})
    seen = [*theirs["open"].items(), *ours["open"].items()]
    still = {kind: posed for kind, posed in seen if name_of(posed) not in first}
    tries, rush = dict(list(first.items())[-TRIES_KEPT:]), max(ours["rush"], theirs["rush"])
    drilled = [*ours["drills"].items(), *theirs["drills"].items()]
    drills = dict(sorted(drilled, key=lambda pair: (pair[1]["at"], pair[1]["ms"], pair[0])))
    return {"lessons": lessons, "tries": tries, "open": still, "rush": rush, "drills": drills}


def rating(learning: Learning) -> int:
    """Elo's, with each difficulty as a rival of fixed strength."""
    value = float(FIRST_RATING)
    for tried in sorted(learning["tries"].values(), key=lambda tried: tried["at"]):
        rival = _EASIEST + _APART * (min(tried["difficulty"], 9) - 1)
        value += _STEP * (tried["solved"] - 1 / (1 + 10 ** ((rival - value) / _SPREAD)))
    return round(value)


def suiting(learning: Learning, luck: int) -> int:
    """A difficulty that is solved two times in three, give or take `luck` points of rating."""
    return round((rating(learning) + luck - 120 - _EASIEST) / _APART) + 1
