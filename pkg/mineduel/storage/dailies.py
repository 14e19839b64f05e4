"""How far each day's attempt at the daily boards has come, and the streaks that those make."""

from itertools import zip_longest
from typing import TypedDict

UNTRIED, BEGUN, LOST, WON = "0123"
PUZZLE = "puzzle"
THREE = ("duel", "classic", PUZZLE)
_PAGE = 100
"""Days."""


class Dailies(TypedDict):
    """As it is stored: a digit a day, which only ever rises."""

    pages: dict[str, str]
    """By game and page."""
    ids: dict[str, str]
    """By game and day, the attempts that version 1 named at random."""


NO_DAILIES: Dailies = {"pages": {}, "ids": {}}


def stage_of(dailies: Dailies, game: str, day: int) -> str:
    """That day's digit."""
    return dailies["pages"].get(f"{game} {day // _PAGE}", "")[day % _PAGE :][:1] or UNTRIED


def attempt_id(dailies: Dailies, game: str, day: int) -> str:
    """The same everywhere, so that two tabs cannot make two attempts."""
    return dailies["ids"].get(f"{game} {day}", f"{game[:1]}{day}")


def with_attempt(dailies: Dailies, game: str, day: int, game_id: str, stage: str) -> Dailies:
    """With an attempt noted. The day's first stands, and so does its ending."""
    before, is_first = stage_of(dailies, game, day), game_id == attempt_id(dailies, game, day)
    if before >= LOST or (before == BEGUN and not is_first):
        return dailies
    page = {f"{game} {day // _PAGE}": UNTRIED * (day % _PAGE) + stage}
    return merged(dailies, {"pages": page, "ids": {} if is_first else {f"{game} {day}": game_id}})


def merged(ours: Dailies, theirs: Dailies) -> Dailies:
    """A day that was won on either is won."""
    pages = dict(ours["pages"])
    for name, page in theirs["pages"].items():
        both = zip_longest(pages.get(name, ""), page[:_PAGE], fillvalue=UNTRIED)
        pages[name] = "".join(map(max, both))
    return {"pages": pages, "ids": theirs["ids"] | ours["ids"]}


def days(dailies: Dailies, game: str, least: str) -> set[int]:
    """Those whose attempt came at least so far."""
    pages = ((name.removeprefix(f"{game} "), page) for name, page in dailies["pages"].items())
    return {
        day
        for number, page in pages
        if number.isdecimal() and len(number) < 5
        for day, stage in enumerate(page[:_PAGE], int(number) * _PAGE)
        if stage >= least
    }


def streak(dailies: Dailies, game: str, today: int, least: str) -> int:
    """The days in a row. Today breaks nothing until it is over, nor a board begun last night."""
    good, last = days(dailies, game, least), today
    if today not in good and stage_of(dailies, game, today) < LOST:
        last -= 1 + (today - 1 not in good and stage_of(dailies, game, today - 1) == BEGUN)
    return _run_back(good, last)


def running(dailies: Dailies, today: int) -> int:
    """The days in a row on which any of the three was tried. Today breaks nothing."""
    tried = set().union(*(days(dailies, each, BEGUN) for each in THREE))
    return _run_back(tried, today - (today not in tried))


def longest_streak(dailies: Dailies, game: str, wins: int) -> int:
    """The most days won in a row, of the latest so many wins."""
    won = set(sorted(days(dailies, game, WON), reverse=True)[:wins])
    return max((_run_back(won, day) for day in won if day + 1 not in won), default=0)


def _run_back(good: set[int], last: int) -> int:
    count = 0
    while last - count in good:
        count += 1
    return count
