"""Each day's first attempt at the daily boards, and the streaks that those make."""

from typing import Literal

from mineduel.fields import Game
from mineduel.profile.model import Attempt, Profile

Kept = Literal["won", "played"]
"""What a streak's days have in common."""


def attempt_on(profile: Profile, game: Game, day: int) -> Attempt | None:
    """The attempt at that day's board, if one was begun."""
    return profile["attempts"].get(f"{game} {day}")


def with_attempt(profile: Profile, game: Game, day: int, attempt: Attempt) -> Profile:
    """The profile with an attempt noted. The day's first stands, and so does its ending."""
    earlier = attempt_on(profile, game, day)
    if earlier and (earlier == attempt or earlier["over"] or earlier["id"] != attempt["id"]):
        return profile
    return {**profile, "attempts": profile["attempts"] | {f"{game} {day}": attempt}}


def days(profile: Profile, game: Game, kept: Kept) -> set[int]:
    """The days that were played, or won."""
    named = ((name.partition(" "), attempt) for name, attempt in profile["attempts"].items())
    return {
        int(day)
        for (kind, _, day), attempt in named
        if kind == game
        and day.isdecimal()
        and len(day) < 7
        and (kept == "played" or attempt["won"])
    }


def streak(profile: Profile, game: Game, day: int, kept: Kept = "won") -> int:
    """The days in a row up to this one, which breaks nothing until its attempt is over."""
    good, attempt = days(profile, game, kept), attempt_on(profile, game, day)
    undecided = day not in good and not (attempt and attempt["over"])
    return _run_back(good, day - undecided)


def longest_streak(profile: Profile, game: Game) -> int:
    """The most days ever won in a row."""
    won = days(profile, game, "won")
    return max((_run_back(won, day) for day in won if day + 1 not in won), default=0)


def _run_back(good: set[int], last: int) -> int:
    count = 0
    while last - count in good:
        count += 1
    return count
