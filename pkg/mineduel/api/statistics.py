"""The profile's statistics: a tally for each Classic field and each computer level.

Each device keeps tallies of its own, which are added up for showing. Importing the same file twice
therefore counts no game twice.
"""

from mineduel.api.request import Json, Request

_COUNTS = ("games", "wins", "streak", "longest", "at")
_LISTS = ("fastest", "times", "dates")
_FASTEST_KEPT = 3
_TIMES_KEPT = 50
_IDS_KEPT = 100
_ID_LENGTH = 12


def checked(stats: Request) -> Json:
    """`tallies` by device and subject, this device's name, and the games lately `counted`."""
    devices, counted = stats.part("tallies"), stats.part("counted")
    return stats.values | {
        "device": stats.text("device") if stats.has("device") else "",
        "counted": {game_id: counted.switch(game_id) for game_id in counted.values},
        "tallies": {
            name: {subject: _checked_tally(tallies.part(subject)) for subject in tallies.values}
            for name in devices.values
            for tallies in [devices.part(name)]
        },
    }


def merged(ours: Json, theirs: Json) -> Json:
    """Every device's tallies, each at its latest."""
    tallies = {device: dict(subjects) for device, subjects in theirs["tallies"].items()}
    for device, subjects in ours["tallies"].items():
        for subject, tally in subjects.items():
            other = tallies.setdefault(device, {}).get(subject, tally)
            tallies[device][subject] = max(tally, other, key=lambda t: (t["games"], t["wins"]))
    return theirs | ours | {"tallies": tallies, "counted": theirs["counted"] | ours["counted"]}


def begin(stats: Json, subject: str, game_id: str, now: int) -> None:
    """Count a game as played. Unless it is won later, that is all it will be."""
    game_id = game_id[:_ID_LENGTH]
    if game_id in stats["counted"]:
        return
    stats["device"] = stats["device"] or game_id
    stats["counted"] = dict(list(stats["counted"].items())[1 - _IDS_KEPT :]) | {game_id: False}
    streak, tally = total(stats, subject)["streak"], _own(stats, subject)
    tally |= {"games": tally["games"] + 1, "streak": streak, "open": game_id, "at": now}


def end(stats: Json, subject: str, game_id: str, now: int, won: bool, ms: int | None) -> None:
    """Count a begun game's result, and the time of a win that may set one."""
    game_id = game_id[:_ID_LENGTH]
    if stats["counted"][game_id]:
        return
    stats["counted"][game_id] = True
    streak = max(_tallies(stats, subject), key=_when, default={"streak": 0})["streak"] + 1
    tally = _own(stats, subject)
    tally |= {"wins": tally["wins"] + won, "streak": streak * won, "open": "", "at": now}
    tally["longest"] = max(tally["longest"], tally["streak"])
    if ms is not None:
        tally["fastest"] = sorted([*tally["fastest"], ms])[:_FASTEST_KEPT]
        tally["times"] = [*tally["times"], ms][-_TIMES_KEPT:]
        tally["dates"] = [*tally["dates"], now][-_TIMES_KEPT:]


def subjects(stats: Json) -> set[str]:
    """All that has a tally."""
    return {subject for tallies in stats["tallies"].values() for subject in tallies}


def total(stats: Json, subject: str, playing: str = "") -> Json:
    """A subject over all devices. The game that is being played is not yet abandoned."""
    tallies = _tallies(stats, subject)
    latest = max(tallies, key=_when, default={"open": "", "streak": 0})
    under_way = bool(playing) and latest["open"] == playing[:_ID_LENGTH]
    times = sorted(pair for t in tallies for pair in zip(t["dates"], t["times"], strict=False))
    games, wins = (sum(tally[name] for tally in tallies) for name in ("games", "wins"))
    games = max(games - under_way, wins)
    return {
        "games": games,
        "wins": wins,
        "losses": games - wins,
        "rate": round(100 * wins / games) if games else None,
        "streak": 0 if latest["open"] and not under_way else latest["streak"],
        "longest": max((tally["longest"] for tally in tallies), default=0),
        "fastest": sorted(ms for tally in tallies for ms in tally["fastest"])[:_FASTEST_KEPT],
        "times": [ms for _, ms in times[-_TIMES_KEPT:]],
    }


def _checked_tally(tally: Request) -> Json:
    counts = {name: tally.whole(name) for name in _COUNTS}
    lists = {name: tally.wholes(name) for name in _LISTS}
    return tally.values | counts | lists | {"open": tally.text("open")}


def _tallies(stats: Json, subject: str) -> list[Json]:
    return [tallies[subject] for tallies in stats["tallies"].values() if subject in tallies]


def _own(stats: Json, subject: str) -> Json:
    empty: Json = dict.fromkeys(_COUNTS, 0) | {name: [] for name in _LISTS} | {"open": ""}
    tally: Json = stats["tallies"].setdefault(stats["device"], {}).setdefault(subject, empty)
    return tally


def _when(tally: Json) -> int:
    return int(tally["at"])
