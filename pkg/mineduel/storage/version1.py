"""The steps from version 1 of each stored type to version 2."""

from typing import TypedDict

from mineduel.errors import BadInputError
from mineduel.messages import say
from mineduel.playthrough import read_playthrough
from mineduel.schema import Json, checked, fits
from mineduel.storage.merging import fastest
from mineduel.storage.profile import Best, Result, Tally
from mineduel.storage.settings import PAIR


class _OldTally(TypedDict):
    games: int
    wins: int
    streak: int
    longest: int
    at: int
    fastest: list[int]
    times: list[int]
    dates: list[int]
    open: str
    """The last game begun, if it had not ended."""


class _OldStats(TypedDict):
    device: str
    counted: dict[str, bool]
    tallies: dict[str, dict[str, _OldTally]]


class _OldProfile(TypedDict):
    first: dict[str, int]
    best: dict[str, int]
    stats: dict[str, object]
    daily: dict[str, object]


def profile(value: Json, unfinished: set[str]) -> Json:
    """`unfinished` holds the ids of the games that can still be played on."""
    old = checked(_OldProfile, {"first": {}, "best": {}, "stats": {}, "daily": {}} | value)
    stats = checked(_OldStats, {"device": "", "counted": {}, "tallies": {}} | old["stats"], "stats")
    device, tallies = stats["device"], stats["tallies"]
    ended: Result = {
        "subject": "",
        "device": device,
        "at": 0,
        "won": False,
        "tallied": True,
        "run": None,
    }
    bests = {subject: [_best(ms, {})] for subject, ms in old["best"].items()}
    for own in tallies.values():
        for subject, tally in own.items():
            dates = dict(zip(tally["times"], tally["dates"], strict=False))
            times = [_best(ms, dates) for ms in tally["fastest"]]
            bests[subject] = fastest(times, bests.get(subject, []))
    return {
        "folded": {},
        "cleared": {"value": 0, "at": 0},
        "device": device,
        "results": {game: ended for game, over in stats["counted"].items() if over},
        "tallies": {
            name: {subject: _tally(tally, unfinished) for subject, tally in own.items()}
            for name, own in tallies.items()
        },
        "bests": {subject: times for subject, times in bests.items() if times},
        "attempts": old["daily"],
        "first": {mode: {"value": side, "at": 0} for mode, side in old["first"].items()},
    }


def settings(value: Json) -> Json:
    """Names were one list, and the last choices were spread over four options."""
    values = {name: each for name, each in value.items() if name != "version"}
    names = values.pop("names", [])
    values |= dict(zip(PAIR, names if fits(list[str], names) else [], strict=False))
    choice, fields = (values.pop(name, None) for name in ("choice", "fields"))
    usual: Json = {name: values.pop(name) for name in ("level", "boards") if name in values}
    if isinstance(choice, dict):
        usual |= {name: choice.get(name) for name in ("game", "players")}
    usual |= fields if isinstance(fields, dict) else {}
    if usual:
        values["usual"] = {name: str(each) for name, each in usual.items()}
    return {"values": values, "at": {}}


def game(game_id: str, value: Json, names: list[str]) -> Json:
    """The record lay inside a cached screen, of which nothing else is trusted."""
    screen = value.get("screen")
    if not isinstance(screen, dict) or not isinstance(screen.get("record"), str):
        raise BadInputError(say("refused-bad-value", name="'record'"))
    record, state, _ = played = read_playthrough(screen["record"])
    origin = "retry" if record.standing == "practice" else "deal"
    saved_at, clock = (n if fits(int, n) else 0 for n in map(value.get, ("savedAt", "elapsed")))
    settled, previous = value.get("settled", "over"), value.get("previous")
    begun = "played" if settled != "fresh" and played.counts else "no"
    return {
        "id": game_id,
        "record": screen["record"],
        "origin": "daily" if record.day is not None else "board" if record.imported else origin,
        "names": names if record.setup.players == 2 else ["", ""],
        "outcome": played.outcome,
        "clock": max(clock or 0, state.elapsed),
        "savedAt": saved_at,
        "paused": value.get("paused") is True,
        "shelved": value.get("shelved") is True,
        "previous": previous if isinstance(previous, str) else None,
        "tallied": "result" if settled == "over" and state.over else begun,
    }


def _best(ms: int, dates: dict[int, int]) -> Best:
    return {"ms": ms, "at": dates.get(ms, 0), "id": "", "record": ""}


def _tally(old: _OldTally, unfinished: set[str]) -> Tally:
    abandoned = old["open"] and old["open"] not in unfinished
    runs = zip(old["dates"], old["times"], strict=False)
    return {
        "games": old["games"],
        "wins": old["wins"],
        "streak": 0 if abandoned else old["streak"],
        "longest": old["longest"],
        "at": old["at"],
        "runs": [{"at": at, "ms": ms, "bbbv": 0, "clicks": 0} for at, ms in runs],
    }
