"""The profile's daily part: each day's first attempt, the streak, and a result to copy."""

import time

from mineduel.api.request import Json, Request
from mineduel.api.table import Table
from mineduel.fields import Game
from mineduel.formats.record import ASSISTED, KNOWN, NO_GUESS, Record
from mineduel.referee.daily import DAILY_LEVEL, daily_setup
from mineduel.referee.measures import bbbv

_DAY_MS = 86_400_000


def checked(daily: Request) -> Json:
    """Attempts by `GAME DAY`. Each has its game's id, and whether it is over and was won."""
    attempts = {name: daily.part(name) for name in daily.values}
    return {
        name: each.values
        | {"id": each.text("id"), "over": each.switch("over"), "won": each.switch("won")}
        for name, each in attempts.items()
    }


def merged(ours: Json, theirs: Json) -> Json:
    """Of two attempts on one day ours stands, unless theirs is the same one played further."""
    further = {
        name: attempt
        for name, attempt in theirs.items()
        if name in ours and ours[name]["id"] == attempt["id"] and not ours[name]["over"]
    }
    return theirs | ours | further


def todays_board(profile: Json, game: Game, now: int) -> tuple[Record, str | None]:
    """The board, and the id of an attempt already made at it. After one, it is only practice."""
    day = now // _DAY_MS
    record = Record(daily_setup(game, day), DAILY_LEVEL if game == "duel" else None).dated(day)
    record = record.marked(NO_GUESS) if game == "classic" else record
    attempt = profile["daily"].get(_name(game, day))
    return (record.marked(ASSISTED, KNOWN), attempt["id"]) if attempt else (record, None)


def take_in(profile: Json, table: Table, game_id: str) -> bool:
    """Note a played attempt. Gives whether it is the day's first."""
    name = _name(table.record.setup.game, table.record.day)
    attempt = profile["daily"].setdefault(name, {"id": game_id})
    if attempt["id"] == game_id and not attempt.get("over"):
        attempt |= {"over": table.state.over, "won": table.state.winner == 0}
    return bool(attempt["id"] == game_id)


def streak(profile: Json, game: Game, day: int) -> int:
    """The days won in a row up to this one, which may yet be played."""
    if not profile["daily"].get(_name(game, day), {}).get("over"):
        day -= 1
    days = 0
    while profile["daily"].get(_name(game, day - days), {}).get("won"):
        days += 1
    return days


def overview(profile: Json, game: Game, now: int) -> Json:
    """For the statistics."""
    attempts = [each for name, each in profile["daily"].items() if name.startswith(game)]
    return {
        "games": len(attempts),
        "wins": sum(attempt["won"] for attempt in attempts),
        "streak": streak(profile, game, now // _DAY_MS),
    }


def result(profile: Json, table: Table, game_id: str) -> Json | None:
    """A finished first attempt's streak, and a line about it that gives no square away."""
    (record, state), game = table, table.record.setup.game
    first = profile["daily"].get(_name(game, record.day), {}).get("id") == game_id
    if record.day is None or not (first and state.over and state.layout):
        return None
    if game == "duel":
        outcome = "{} {} to {}".format("lost" if state.winner else "won", *state.scores)
    elif state.winner == 0:
        outcome = f"cleared in {state.elapsed // 10 / 100:.2f} s"
    else:
        outcome = f"hit a mine at {100 * bbbv(state.layout, state.opened) // bbbv(state.layout)}%"
    date = "{}-{:02}-{:02}".format(*time.gmtime(record.day * _DAY_MS // 1000))
    days = streak(profile, game, record.day)
    kind = "duel" if game == "duel" else "Classic"
    return {"streak": days, "text": f"Mine Duel daily {kind}, {date}: {outcome}. Streak: {days}."}


def _name(game: Game, day: int | None) -> str:
    return f"{game} {day}"
