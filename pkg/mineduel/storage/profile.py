"""The profile as it is stored."""

from typing import TypedDict

AGAINST = "against "
"""Begins the subject of games against a level."""
ID_LENGTH = 12
"""A game is known by this much of its id."""


class Run(TypedDict):
    """A Classic win with no help. Version 1 kept no 3BV or clicks, so those may be 0."""

    at: int
    ms: int
    bbbv: int
    clicks: int


class Result(TypedDict):
    """How a game ended, or that it was dropped."""

    subject: str
    """What it counts under. With none, it only shows that the game is done with."""
    device: str
    at: int
    won: bool
    tallied: bool
    """A tally of version 1 holds it already, as played and not won."""
    run: Run | None


class Tally(TypedDict):
    """Results of one subject, added up."""

    games: int
    wins: int
    streak: int
    longest: int
    at: int
    runs: list[Run]


class Best(TypedDict):
    """One of a subject's fastest times. Its id and record are empty where they are not known."""

    ms: int
    at: int
    id: str
    record: str


class Stamped(TypedDict):
    """A number of which the latest stands."""

    value: int
    at: int


class Profile(TypedDict):
    """Recent results are kept by game, so that none can count twice. Older ones are tallied."""

    device: str
    results: dict[str, Result]
    """By game. If two devices each ended a game, the lesser ending's key has `~` and its time."""
    tallies: dict[str, dict[str, Tally]]
    """By device and subject. Each device adds only to its own."""
    folded: dict[str, int]
    """By device, the time up to which its results are in its tallies."""
    bests: dict[str, list[Best]]
    cleared: Stamped
    """The time up to which the player has had the statistics forgotten."""


EMPTY: Profile = {
    "device": "",
    "results": {},
    "tallies": {},
    "folded": {},
    "bests": {},
    "cleared": {"value": 0, "at": 0},
}


def stamped(value: int, now: int, before: Stamped) -> Stamped:
    """A value that outranks the one before it, even if the clock has been put back."""
    return {"value": value, "at": max(now, before["at"] + 1)}
