"""The one merge. It serves two tabs, a write that failed and an import alike."""

from collections.abc import Callable
from typing import TypeVar

from mineduel.storage.profile import Best, Profile, Result, Stamped, Tally, stamped

T = TypeVar("T")

BESTS_KEPT = 3


def merged(ours: Profile, theirs: Profile) -> Profile:
    """All that either knows, each ending once."""
    cleared = _later(ours["cleared"], theirs["cleared"])
    ours, theirs = (_forgetting(each, cleared["value"]) for each in (ours, theirs))
    folded = _joined(ours["folded"], theirs["folded"], max)
    results = _endings(ours, theirs)
    return {
        "device": ours["device"] or theirs["device"],
        "results": {
            game: result
            for game, result in results.items()
            if result["at"] > folded.get(result["device"], -1)
        },
        "tallies": _joined(ours["tallies"], theirs["tallies"], lambda a, b: _joined(a, b, _longer)),
        "folded": folded,
        "bests": _joined(ours["bests"], theirs["bests"], fastest),
        "cleared": cleared,
    }


def with_import(ours: Profile, theirs: Profile, now: int) -> Profile:
    """A file's profile is another device's, and brings back whatever of it was cleared here."""
    cleared = ours["cleared"]
    if _forgetting(theirs, cleared["value"]) != theirs:
        cleared = stamped(0, now, cleared)
    return merged({**ours, "cleared": cleared}, {**theirs, "device": "", "cleared": cleared})


def cleared(profile: Profile, now: int, device: str) -> Profile:
    """Without statistics or best times. Ended games stay ended."""
    times = [result["at"] for result in profile["results"].values()]
    times += [tally["at"] for own in profile["tallies"].values() for tally in own.values()]
    times += [best["at"] for bests in profile["bests"].values() for best in bests]
    until = stamped(max([now, *times]), now, profile["cleared"])
    bare = _forgetting(profile, until["value"])
    # Under a new name, since a tally may only ever grow.
    results = {game: result | {"device": device} for game, result in bare["results"].items()}
    folded = {device: max(profile["folded"].values())} if profile["folded"] else {}
    return {**bare, "device": device, "results": results, "folded": folded, "cleared": until}


def fastest(ours: list[Best], theirs: list[Best]) -> list[Best]:
    """The best few of both."""
    distinct = {(best["ms"], best["id"]): best for best in [*theirs, *ours] if best["ms"]}
    return sorted(distinct.values(), key=lambda best: (best["ms"], best["at"], best["id"]))[
        :BESTS_KEPT
    ]


def _forgetting(profile: Profile, until: int) -> Profile:
    if not until:
        return profile
    results: dict[str, Result] = {
        game: result if result["at"] > until else {**result, "subject": "", "run": None}
        for game, result in profile["results"].items()
    }
    tallies = {
        device: kept
        for device, own in profile["tallies"].items()
        if (kept := {subject: tally for subject, tally in own.items() if tally["at"] > until})
    }
    bests = {
        subject: later
        for subject, all_times in profile["bests"].items()
        if (later := [best for best in all_times if best["at"] > until])
    }
    return {**profile, "results": results, "tallies": tallies, "bests": bests}


def _joined(ours: dict[str, T], theirs: dict[str, T], pick: Callable[[T, T], T]) -> dict[str, T]:
    return theirs | {
        key: pick(value, theirs[key]) if key in theirs else value for key, value in ours.items()
    }


def _later(ours: Stamped, theirs: Stamped) -> Stamped:
    return theirs if theirs["at"] > ours["at"] else ours


def _endings(ours: Profile, theirs: Profile) -> dict[str, Result]:
    """A device ends a game once, and there ours stands. Two devices' endings both do."""
    games: dict[str, list[Result]] = {}
    for key, result in [*ours["results"].items(), *theirs["results"].items()]:
        known = games.setdefault(key.partition("~")[0], [])
        here = {ours["device"], theirs["device"]}
        devices = here if result["device"] in here else {result["device"]}
        same = [r for r in known if (r["at"], r["won"]) == (result["at"], result["won"])]
        if same and result["subject"] and not same[0]["subject"]:
            known[known.index(same[0])] = result
        elif not same and not any(each["device"] in devices for each in known):
            known.append(result)
    return {
        f"{game}~{result['at']}" if rank else game: result
        for game, known in games.items()
        for rank, result in enumerate(sorted(known, key=lambda r: (not r["won"], r["at"])))
    }


def _longer(ours: Tally, theirs: Tally) -> Tally:
    return max(ours, theirs, key=lambda tally: (tally["games"], tally["wins"], tally["at"]))
