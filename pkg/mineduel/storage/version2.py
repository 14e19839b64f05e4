"""The steps from version 2 of each stored type to version 3."""

from contextlib import suppress
from typing import Any, TypedDict

from mineduel.bots import LEVELS
from mineduel.errors import BadInputError
from mineduel.formats.links import Score
from mineduel.playthrough import read_playthrough
from mineduel.schema import Json, checked, fits
from mineduel.storage import dailies, ladder, results, series
from mineduel.storage.profile import AGAINST, Profile, Stamped
from mineduel.storage.settings import Chosen


class _Attempt(TypedDict):
    id: str
    over: bool
    won: bool


class _Profile(Profile):
    attempts: dict[str, _Attempt]
    first: dict[str, Stamped]


class _Game(TypedDict):
    record: str
    names: list[str]
    seat: int | None
    outcome: Score | None
    series: list[int]
    savedAt: int


def settings(value: Json) -> Json:
    """The first of two players' names also signed links. Alone, it was typed for that."""
    values = checked(Chosen, value)["values"]
    own = {} if values.get("secondName") else {"ownName": values.get("firstName", "")}
    return {"values": values | own, "at": value["at"]}


def game(value: Json, cleared: int) -> Json:
    """An outcome had no reason, and only the profile knew which games had been cleared."""
    if value.get("outcome"):
        return value | {"outcome": read_playthrough(checked(str, value.get("record"))).outcome}
    forgotten = checked(int, value.get("savedAt"), "savedAt") <= cleared
    return value | {"forgotten": forgotten, "tallied": "no"} if cleared else value


def stars(old: Profile, games: list[Any]) -> ladder.Ladder:
    """Any win earns one. Only a game that is still kept can show that it earned more."""
    won = [(level, 1) for level in LEVELS if results.total(old, AGAINST + level)["wins"]]
    for each in games:
        with suppress(BadInputError):  # version 1 kept a game's record with its screen
            value = checked(dict[str, object], each)
            text = checked(dict[str, object], value.get("screen") or value).get("record")
            played = read_playthrough(checked(str, text))
            won.append((played.record.level or "", ladder.stars_for(played)))
    return {"stars": dict(sorted(pair for pair in won if pair[1])), "games": {}}


def profile(value: Json, games: list[Any]) -> tuple[Json, dailies.Dailies, series.Series, Chosen]:
    """It held the daily attempts and who starts, and each series was in its latest game."""
    old, days = checked(_Profile, value), dailies.NO_DAILIES
    for name, attempt in old["attempts"].items():
        kind, _, day = name.partition(" ")
        stage = (
            dailies.WON if attempt["won"] else dailies.LOST if attempt["over"] else dailies.BEGUN
        )
        if day.isdecimal() and len(day) < 7:
            days = dailies.with_attempt(days, kind, int(day), attempt["id"], stage)
    pairs: series.Series = {"wins": {}}
    for each in sorted((g for g in games if fits(_Game, g)), key=lambda each: each["savedAt"]):
        with suppress(BadInputError):  # a damaged game is set aside when it is read itself
            pairs["wins"] |= series.after(each)["wins"]
    kept = {name: value[name] for name in Profile.__annotations__}
    first = {mode: side["value"] for mode, side in old["first"].items()}
    return kept, days, pairs, {"values": {"first": first} if first else {}, "at": {}}
