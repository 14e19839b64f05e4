"""The Daily place: a day's three, the streak, and a calendar."""

from datetime import date
from typing import TypedDict

from mineduel.fields import FIELDS, Game
from mineduel.messages import Message, say
from mineduel.playthrough import read_playthrough
from mineduel.referee.daily import DAY_ONE, daily_level, daily_number, weekday_of
from mineduel.session.choices import rival_name
from mineduel.session.events import Call, call
from mineduel.session.present.ending import time_to_next
from mineduel.session.present.headlines import verdict
from mineduel.session.present.shares import Share, share_of
from mineduel.session.request import Request
from mineduel.session.tab import Tab, table_of
from mineduel.storage import dailies
from mineduel.storage.dailies import LOST, PUZZLE, THREE, Dailies
from mineduel.storage.kinds import DAILIES

_EPOCH = date(1970, 1, 1).toordinal()
_STAGES = dict(zip("0123", ("untried", "begun", "lost", "won"), strict=True))
_MARKS = {"untried": "⬜", "begun": "🟨", "lost": "🟧", "won": "🟩"}


class DailyRow(TypedDict):
    """One of a day's three."""

    kind: str
    title: Message
    about: Message
    stage: str
    level: str | None
    usual: bool
    """Whether it is of the game on the table."""
    call: Call


class Day(TypedDict):
    """One in the calendar."""

    day: int
    date: int
    stages: list[str] | None
    """None for a day that has no boards, or has not come."""


class DailyPlace(TypedDict):
    """All that the place shows."""

    day: int
    today: int
    title: Message
    streak: int
    lines: list[Message]
    rows: list[DailyRow]
    share: Share | None
    """Once today's three are over."""
    weekday: int
    """Of the month's first day, from Monday."""
    month: list[Day]
    earlier: int | None
    later: int | None
    """A day in each of the months beside it."""


def daily_place(request: Request, tab: Tab, day: int | None) -> DailyPlace:
    """For today, or for an earlier day to practise."""
    days, today = request.store.get(DAILIES), request.today
    day = today if day is None else min(max(day, min(DAY_ONE, today)), today)
    streak, usual = dailies.running(days, today), read_playthrough(table_of(tab)["game"]["record"])
    rows = [_game_row(request, game, day, game == usual.record.setup.game) for game in FIELDS]
    rows.append(_puzzle_row(days, day))
    is_done = day == today and all(dailies.stage_of(days, each, day) >= LOST for each in THREE)
    first = day - _date_of(day).day + 1
    month = [
        each for each in range(first, first + 31) if _date_of(each).month == _date_of(day).month
    ]
    lines = [say("daily-all-done")] * is_done + [time_to_next(request)]
    return {
        "day": day,
        "today": today,
        "title": say("chip-daily", number=daily_number(day)),
        "streak": streak,
        "lines": lines if day == today else [say("daily-past", day=day)],
        "rows": rows,
        "share": _share(rows, day, streak) if is_done else None,
        "weekday": weekday_of(first),
        "month": [_day(days, each, today) for each in month],
        "earlier": first - 1 if first > DAY_ONE else None,
        "later": min(month[-1] + 1, today) if month[-1] < today else None,
    }


def _game_row(request: Request, game: Game, day: int, usual: bool) -> DailyRow:
    days, level = request.store.get(DAILIES), daily_level(game, day)
    stage, about = dailies.stage_of(days, game, day), say("about-no-guess")
    kept = request.shelf.load(dailies.attempt_id(days, game, day)) if stage >= LOST else None
    if kept and kept["outcome"]:
        about = verdict(kept, read_playthrough(kept["record"]).record, kept["outcome"])
    elif level:
        about = say("daily-rival", name=rival_name(level))
    is_today = day == request.today
    return {
        "kind": game,
        "title": say(f"game-{game}"),
        "about": about,
        "stage": _STAGES.get(stage, "untried"),
        "level": level,
        "usual": usual,
        "call": call("daily", game=game) if is_today else call("past_daily", game=game, day=day),
    }


def _puzzle_row(days: Dailies, day: int) -> DailyRow:
    stage = _STAGES.get(dailies.stage_of(days, PUZZLE, day), "untried")
    about = {"won": "daily-puzzle-won", "lost": "daily-puzzle-lost"}.get(
        stage, "daily-puzzle-about"
    )
    return {
        "kind": PUZZLE,
        "title": say("puzzle"),
        "about": say(about),
        "stage": stage,
        "level": None,
        "usual": False,
        "call": call("daily_puzzle", day=day),
    }


def _day(days: Dailies, day: int, today: int) -> Day:
    stages = [_STAGES.get(dailies.stage_of(days, each, day), "untried") for each in THREE]
    return {
        "day": day,
        "date": _date_of(day).day,
        "stages": stages if DAY_ONE <= day <= today else None,
    }


def _share(rows: list[DailyRow], day: int, streak: int) -> Share:
    text = say("daily-text", game="duel", number=daily_number(day)), say("daily-run", days=streak)
    marks = "".join(_MARKS[row["stage"]] for row in rows)
    return {**share_of("result", "?game=duel&field=daily", *text), "picture": marks}


def _date_of(day: int) -> date:
    return date.fromordinal(min(_EPOCH + day, date.max.toordinal()))
