"""Counting a game once, and adding results up."""

from collections.abc import Iterable

from mineduel.storage.merging import fastest
from mineduel.storage.profile import ID_LENGTH, Best, Profile, Result, Tally

RESULTS_KEPT = 300
"""Of this device's. Beyond them results are tallied, so that the profile stays small."""
RUNS_KEPT = 50
LONGEST_REPLAY = 5000
"""Characters. A best time on a vast field is kept without its record."""

NO_GAMES: Tally = {"games": 0, "wins": 0, "streak": 0, "longest": 0, "at": 0, "runs": []}


def has_ended(profile: Profile, game_id: str) -> bool:
    """Whether the game is known to have been finished or dropped."""
    return game_id[:ID_LENGTH] in profile["results"]


def horizon(profile: Profile) -> int:
    """Games that ended up to this time may no longer be known by their ids."""
    return max(profile["folded"].values(), default=-1)


def with_result(profile: Profile, game_id: str, result: Result, record: str) -> Profile:
    """The profile with a game counted, unless it has been."""
    if has_ended(profile, game_id):
        return profile
    device, subject = result["device"], result["subject"]
    result = {**result, "at": max(result["at"], profile["folded"].get(device, -1) + 1)}
    bests = profile["bests"]
    if run := result["run"]:
        replay = record if len(record) <= LONGEST_REPLAY else ""
        best: Best = {"ms": run["ms"], "at": result["at"], "id": game_id, "record": replay}
        bests = bests | {subject: fastest(bests.get(subject, []), [best])}
    results = profile["results"] | {game_id[:ID_LENGTH]: result}
    return _folded({**profile, "device": device, "results": results, "bests": bests})


def subjects(profile: Profile) -> set[str]:
    """All that has a game or a time."""
    tallied = {subject for own in profile["tallies"].values() for subject in own}
    counted = {result["subject"] for result in profile["results"].values()}
    return (tallied | counted | profile["bests"].keys()) - {""}


def total(profile: Profile, subject: str, besides: Iterable[Result] = ()) -> Tally:
    """A subject over all devices, with these results that the profile does not hold."""
    results = [*profile["results"].values(), *besides]
    parts = [(own[subject], False) for own in profile["tallies"].values() if subject in own]
    parts += [(_as_tally(r), True) for r in results if r["subject"] == subject]
    whole = NO_GAMES
    for part, is_one_game in sorted(parts, key=lambda pair: pair[0]["at"]):
        whole = _plus(whole, part, whole["streak"] if is_one_game else 0)
    return whole


def _as_tally(result: Result) -> Tally:
    return {
        "games": int(not result["tallied"]),
        "wins": int(result["won"]),
        "streak": int(result["won"]),
        "longest": int(result["won"]),
        "at": result["at"],
        "runs": [result["run"]] if result["run"] else [],
    }


def _plus(earlier: Tally, later: Tally, streak_before: int) -> Tally:
    streak = later["streak"] and later["streak"] + streak_before
    runs = sorted(earlier["runs"] + later["runs"], key=lambda run: run["at"])
    return {
        "games": earlier["games"] + later["games"],
        "wins": earlier["wins"] + later["wins"],
        "streak": streak,
        "longest": max(earlier["longest"], later["longest"], streak),
        "at": max(earlier["at"], later["at"]),
        "runs": runs[-RUNS_KEPT:],
    }


def _folded(profile: Profile) -> Profile:
    device = profile["device"]
    own = [result for result in profile["results"].values() if result["device"] == device]
    if len(own) <= RESULTS_KEPT:
        return profile
    own.sort(key=lambda result: result["at"])
    until = own[-RESULTS_KEPT - 1]["at"]
    tallies = dict(profile["tallies"].get(device, {}))
    for result in own:
        if result["at"] <= until and (subject := result["subject"]):
            before = tallies.get(subject, NO_GAMES)
            tallies[subject] = _plus(before, _as_tally(result), before["streak"])
    return {
        **profile,
        "results": {
            game: result
            for game, result in profile["results"].items()
            if result["device"] != device or result["at"] > until
        },
        "tallies": profile["tallies"] | {device: tallies},
        "folded": profile["folded"] | {device: until},
    }
