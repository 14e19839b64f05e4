"""What a device remembers between games: who moves first, best times, statistics and daily boards.

The page stores the profile without looking inside. Keys that this version does not know are kept.
"""

from mineduel.api import daily, statistics
from mineduel.api.request import Json, Request
from mineduel.api.screen import choice_of
from mineduel.api.table import Table, read_table
from mineduel.bots import LEVELS
from mineduel.errors import BadInputError
from mineduel.fields import DAILY, FIELDS
from mineduel.formats.record import ASSISTED, KNOWN, Record
from mineduel.referee import Setup

_AGAINST = "against "


class DamagedProfileError(BadInputError):
    """A profile that cannot be used. The page sets it aside and asks again without it."""


def read_profile(request: Request) -> Json:
    """The request's profile, checked and with every part present."""
    try:
        return _checked(request.part("profile"))
    except BadInputError as error:
        raise DamagedProfileError(f"the saved profile is damaged: {error}") from error


def first_mover(request: Request, setup: Setup) -> int:
    """The side whose turn it is to start a game of this mode."""
    return 0 if setup.solo else int(read_profile(request)["first"].get(_mode(setup), 0))


def standing(request: Request) -> Json:
    """The best time on a game's field, and how a daily board went."""
    return _standing(read_profile(request), read_table(request.text("record")), request.text("id"))


def settle(request: Request) -> Json:
    """The profile, brought up to date with a game that was at the stage `since` last time."""
    table, profile = read_table(request.text("record")), read_profile(request)
    (record, state), game_id, since = table, request.text("id"), request.text("since")
    counts = table.played and since != "over" and KNOWN not in record.marks
    if record.day is not None:
        counts = counts and daily.take_in(profile, table, game_id)
    elif since == "fresh" and state.started and not record.setup.solo and KNOWN not in record.marks:
        profile["first"][_mode(record.setup)] = 1 - record.setup.first

    is_best = False
    if counts and (subject := _subject(record)):
        won = state.winner == 0
        timed = won and record.setup.solo and ASSISTED not in record.marks
        statistics.begin(profile["stats"], subject, game_id, request.now())
        if state.over:
            ms = state.elapsed if timed else None
            statistics.end(profile["stats"], subject, game_id, request.now(), won, ms)
        if is_best := timed and state.elapsed < profile["best"].get(subject, float("inf")):
            profile["best"][subject] = state.elapsed
    return {"profile": profile, "newBest": is_best} | _standing(profile, table, game_id)


def merge(request: Request) -> Json:
    """The profile with an imported one folded in. Doing it twice changes nothing more."""
    ours, theirs = read_profile(request), _checked(request.part("other"))
    best = theirs["best"] | {
        board: min(ms, theirs["best"].get(board, ms)) for board, ms in ours["best"].items()
    }
    parts = {
        "first": ours["first"] | theirs["first"],
        "best": best,
        "stats": statistics.merged(ours["stats"], theirs["stats"]),
        "daily": daily.merged(ours["daily"], theirs["daily"]),
    }
    return {"profile": theirs | ours | parts}


def overview(request: Request) -> Json:
    """All the statistics, given the `id` of the game that is being played."""
    profile, playing = read_profile(request), request.text("id")
    stats, best = profile["stats"], profile["best"]
    usual = [name + kind for name in FIELDS["classic"] for kind in ("", " no-guess")]
    boards = {name for name in statistics.subjects(stats) | set(best) if _AGAINST not in name}
    fields = []
    for name in [name for name in usual if name in boards] + sorted(boards.difference(usual)):
        total = statistics.total(stats, name, playing)
        if name in best and best[name] not in total["fastest"]:  # set before tallies were kept
            total["fastest"].insert(0, best[name])
        fields.append(total | {"name": name})
    return {
        "fields": fields,
        "levels": [statistics.total(stats, _AGAINST + n, playing) | {"name": n} for n in LEVELS],
        "daily": [daily.overview(profile, game, request.now()) | {"name": game} for game in FIELDS],
    }


def clear(request: Request) -> Json:
    """The profile without statistics or best times. A daily board still has one attempt."""
    return {"profile": read_profile(request) | {"best": {}, "stats": {}}}


def _checked(profile: Request) -> Json:
    first, best = profile.part("first"), profile.part("best")
    return profile.values | {
        "first": {mode: first.whole(mode, 0, 1) for mode in first.values},
        "best": {board: best.whole(board) for board in best.values},
        "stats": statistics.checked(profile.part("stats")),
        "daily": daily.checked(profile.part("daily")),
    }


def _standing(profile: Json, table: Table, game_id: str) -> Json:
    best = profile["best"].get(_subject(table.record))
    return {"best": best, "daily": daily.result(profile, table, game_id)}


def _mode(setup: Setup) -> str:
    return f"{setup.game}-{setup.players}"


def _subject(record: Record) -> str | None:
    """What a game for one is tallied under."""
    choice = choice_of(record)
    if record.level:
        return _AGAINST + record.level
    if not record.setup.solo:
        return None
    name: str = choice["field"]
    return f"{name} no-guess" if choice["boards"] == "no-guess" and name != DAILY else name
