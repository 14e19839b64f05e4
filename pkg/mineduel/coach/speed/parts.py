"""Where the time went. Each wait is shared out whole, so the parts add up to the game's time."""

from collections import Counter
from collections.abc import Collection, Sequence
from statistics import median
from typing import Literal, NamedTuple

from mineduel.coach.speed.acts import Act, Need

Part = Need | Literal["travel", "flagging", "hunting"]
PARTS: tuple[Part, ...] = (
    *("one", "1-1", "1-2", "1-2-1", "set", "count"),
    *("travel", "flagging", "guess", "hunting"),
)

_NEAR, _FAR = 1.5, 3
"""Squares. A move to a neighbour has no travel, and only longer ones tell its cost."""
_TYPICAL = 3
"""Moves of a kind, before they have a usual time of their own."""
_PATIENCE = 3
"""Times the usual. Any longer, with an easy square open, is hunting."""
_PAR: dict[Part, float] = {"1-1": 1.5, "1-2": 2, "1-2-1": 2, "set": 4, "count": 6, "guess": 4}
"""What each would take a practised player, in that player's easy moves."""
_PAR_A_SQUARE = 0.25
_WORTH_PRACTICE = 5
"""Easy moves' worth of lost time."""


class Tempo(NamedTuple):
    """A player's medians over easy moves, in milliseconds."""

    click: float
    a_square: float

    def travel(self, act: Act) -> int:
        """The part of a wait that its distance accounts for."""
        return min(round(self.a_square * _beyond(act)), max(act.move.wait - round(self.click), 0))

    def thought(self, act: Act) -> int:
        """The rest."""
        return act.move.wait - self.travel(act)


def tempo_of(acts: Sequence[Act]) -> Tempo:
    """A click is timed on moves to a neighbour, and travel by what far moves take besides."""
    easy = [act for act in acts if act.need == "one"] or acts
    near = [act for act in easy if act.distance <= _NEAR] or easy
    click = median([act.move.wait for act in near] or [0])
    far = [(act.move.wait - click) / _beyond(act) for act in easy if act.distance >= _FAR]
    return Tempo(click, max(median(far), 0) if far else 0)


def medians_of(acts: Sequence[Act]) -> dict[Need, float]:
    """The time that each kind of move took, less its travel."""
    tempo, needs = tempo_of(acts), {act.need for act in acts}
    return {need: median(tempo.thought(a) for a in acts if a.need == need) for need in needs}


def shares_of(acts: Sequence[Act]) -> list[Counter[Part]]:
    """Each move's wait, by part."""
    tempo, medians, counts = tempo_of(acts), medians_of(acts), Counter(act.need for act in acts)
    shares: list[Counter[Part]] = []
    for act in acts:
        rest = tempo.thought(act)
        share = Counter[Part]({"travel": tempo.travel(act)})
        if act.easy is not None:
            is_typical = counts[act.need] >= _TYPICAL and act.need != "guess"
            usual = medians[act.need] if is_typical else _PAR.get(act.need, 1) * tempo.click
            share["hunting"] = max(rest - round(_PATIENCE * usual), 0)
            rest -= share["hunting"]
        if act.move.kind == "flag":
            share["flagging"] = rest if act.need == "one" else min(rest, round(tempo.click))
        share[act.need] += rest - share["flagging"]
        shares.append(share)
    return shares


def costliest(acts: Sequence[Act], idle_flags: Collection[int]) -> tuple[Part, int] | None:
    """The habit that lost most time against par, and that time. None if no loss stands out."""
    tempo, lost = tempo_of(acts), dict.fromkeys(PARTS, 0.0)
    for act, share in zip(acts, shares_of(acts), strict=True):
        lost["travel"] += share["travel"] - _PAR_A_SQUARE * tempo.click * _beyond(act)
        lost["hunting"] += share["hunting"]
        lost["flagging"] += share["flagging"] * (act.number in idle_flags)
        if act.need != "one":
            clicking = share["flagging"]
            lost[act.need] += share[act.need] + clicking - _PAR[act.need] * tempo.click
    part = max(PARTS, key=lost.__getitem__)
    return (part, round(lost[part])) if lost[part] > _WORTH_PRACTICE * tempo.click else None


def _beyond(act: Act) -> float:
    return max(act.distance - _NEAR, 0)
