"""How a game's 3BV was cleared over time, and the ghost that races at such a pace."""

from math import ceil

from mineduel.fields import name_of
from mineduel.playthrough import Playthrough
from mineduel.referee.measures import bbbv, units
from mineduel.session.screen import Ghost
from mineduel.storage.settings import Settings

STEPS = 20


def clearing_times(played: Playthrough) -> list[int]:
    """The time at which each of the 3BV was cleared, in order."""
    unit_of = units(played.state.layout) if played.state.layout else {}
    times, ms, running = dict[int, int](), 0, played.record.setup.start is not None
    for move, effects in zip(played.record.moves, played.effects, strict=True):
        ms, running = ms + move.wait * running, running or bool(effects.dug)
        for square in effects.opened:
            if square in unit_of:
                times.setdefault(unit_of[square], ms)
    return [*times.values()]


def pace_of(played: Playthrough) -> list[int]:
    """The time at which each twentieth was cleared, as far as the game got."""
    layout, times = played.state.layout, clearing_times(played)
    total = bbbv(layout) if layout else 0
    given = bbbv(layout, played.state.opened) - len(times) if layout else 0
    times = [0] * given + times
    counts = (ceil(total * step / STEPS) for step in range(1, STEPS + 1))
    return [times[count - 1] for count in counts if 0 < count <= len(times)]


def ghost_of(settings: Settings, best: list[int], played: Playthrough) -> Ghost | None:
    """None on a field for which there is no pace."""
    raced = settings["raced"].get(name_of("classic", played.record.setup.field))
    if not (pace := best if settings["ghost"] == "best" else raced):
        return None
    layout = played.state.layout
    own = bbbv(layout, played.state.opened) / bbbv(layout) if layout else 0
    return {"times": pace[:STEPS], "steps": STEPS, "own": own}
