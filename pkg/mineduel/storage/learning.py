"""Lessons done and puzzles tried. The rating is worked out from the tries, so two copies merge."""

from typing import TypedDict

TRIES_KEPT = 200
"""By then the rating has forgotten where it began."""
FIRST_RATING = 1000
_STEP = 40
_SPREAD = 400
"""A lead of this much is odds of ten to one."""
_APART = 300
_EASIEST = 900


class Try(TypedDict):
    """The first answer to a puzzle."""

    at: int
    difficulty: int
    solved: bool


class Learning(TypedDict):
    """As it is stored."""

    lessons: list[str]
    tries: dict[str, Try]
    """By the puzzle's checksum."""


NOTHING_LEARNT: Learning = {"lessons": [], "tries": {}}


def merged(ours: Learning, theirs: Learning) -> Learning:
    """Every lesson, and the first try at each of the latest puzzles."""
    both = [*ours["tries"].items(), *theirs["tries"].items()]
    first: dict[str, Try] = {}
    for puzzle, tried in sorted(both, key=lambda pair: (pair[1]["at"], pair[0], pair[1]["solved"])):
        first.setdefault(puzzle, tried)
    lessons = sorted({*ours["lessons"], *theirs["lessons"]})
    return {"lessons": lessons, "tries": dict(list(first.items())[-TRIES_KEPT:])}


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
