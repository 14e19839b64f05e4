"""The speed coach's report, for the page and for the command line."""

from collections import Counter
from typing import TypedDict

from mineduel.coach.speed.acts import Act, acts_of
from mineduel.coach.speed.clicks import Waste, waste_of
from mineduel.coach.speed.parts import PARTS, Part, costliest, medians_of, shares_of
from mineduel.coach.speed.reading import marked
from mineduel.coach.speed.zini import zini
from mineduel.coach.wording import READABLE, explain
from mineduel.errors import IllegalMoveError
from mineduel.grid import only, set_of
from mineduel.messages import Message, say
from mineduel.playthrough import Playthrough, read_playthrough, state_before
from mineduel.referee.layout import Layout
from mineduel.referee.measures import bbbv
from mineduel.session.events import Offer, offer
from mineduel.session.present.headlines import seconds
from mineduel.session.present.pace import clearing_times
from mineduel.session.present.patterns import name_of
from mineduel.solver.patterns import PATTERNS, Pattern
from mineduel.solver.proofs import simplest_proof

_STALLS, _SLICES = 3, 16
_TELLING = 5
"""Moves. Fewer show no habit."""


class Slice(TypedDict):
    """One part of the time."""

    name: Message
    ms: int
    time: Message
    share: float
    """Of the largest."""


class Stall(TypedDict):
    """A long wait, and what could have been seen."""

    index: int
    title: Message
    text: list[Message]
    square: int | None
    because: list[int]
    mines: list[int]
    """Those that the proof takes as known."""


class Count(TypedDict):
    """A figure about clicks."""

    name: Message
    value: int


class Speed(TypedDict):
    """Why a game took as long as it did."""

    verdict: Message
    drill: Offer
    race: Offer | None
    parts: list[Slice]
    stalls: list[Stall]
    heat: list[float]
    """By square, the time before the moves on it, as a share of the most."""
    mines: list[int]
    pace: list[float]
    """3BV a second in equal slices of the time, as shares of the most."""
    fastest: Message
    clicks: list[Count]


class Trend(TypedDict):
    """One pattern over the last games."""

    name: Message
    times: list[int]
    """Its median in each game that had it, oldest first."""
    latest: Message
    drill: Offer


def report(record: str) -> Speed:
    """For a game of Classic for one."""
    played = _raced(record)
    setup, moves, layout = played.record.setup, played.record.moves, played.state.layout
    assert layout
    acts, waste = [*acts_of(setup, moves)], waste_of(setup, moves)
    shares, lost = shares_of(acts), costliest(acts, waste.flags)
    spent, heat = sum(shares, Counter[Part]()), [0] * layout.grid.size
    for act in acts:
        heat[act.move.square] += act.move.wait * (act.hardest is not None)
    longest = sorted(zip(acts, shares, strict=True), key=lambda pair: -pair[0].move.wait)[:_STALLS]
    rates = _rates(played)
    return {
        "verdict": _verdict(lost) if len(acts) >= _TELLING else say("practise-longer"),
        "drill": _drill(_to_drill(lost, spent)),
        "race": offer(say("speed-race"), "race", record=record) if acts else None,
        "parts": [_slice(part, spent) for part in PARTS if spent[part]],
        "stalls": [_stall(record, act, share) for act, share in longest if act.move.wait],
        "heat": _of_the_most(heat),
        "mines": layout.grid.members(layout.mines),
        "pace": _of_the_most(rates),
        "fastest": say("speed-pace", rate=round(max(rates, default=0), 1)),
        "clicks": _clicks(played.record.clicks, layout, waste),
    }


def trends(records: list[str]) -> list[Trend]:
    """For games given oldest first."""
    games = [_raced(record).record for record in records]
    medians = [medians_of([*acts_of(game.setup, game.moves)]) for game in games]
    found: list[Trend] = []
    for pattern in sorted(PATTERNS, key=PARTS.index):
        times = [round(each[pattern]) for each in medians if pattern in each]
        latest = seconds(times[-1]) if times else say("none")
        found.append(
            {"name": name_of(pattern), "times": times, "latest": latest, "drill": _drill(pattern)}
        )
    return found


def _raced(record: str) -> Playthrough:
    played = read_playthrough(record)
    if not (played.rules.raced and played.state.started):
        raise IllegalMoveError(say("refused-not-now"))
    return played


def _verdict(lost: tuple[Part, int] | None) -> Message:
    if not lost:
        return say("practise-evenly")
    part, time = lost[0], seconds(lost[1])
    if part in PATTERNS:
        return say("practise-reading", name=name_of(part), time=time)
    return say(f"practise-{part}", time=time)


def _to_drill(lost: tuple[Part, int] | None, spent: Counter[Part]) -> Pattern:
    """Hunting is cured by seeing easy squares sooner. Other habits have no drill of their own."""
    wanted = "one" if not lost or lost[0] == "hunting" else lost[0]
    return max(PATTERNS, key=lambda each: (each == wanted, each != "one", spent[each]))


def _drill(pattern: Pattern) -> Offer:
    return offer(say("drill-of", name=name_of(pattern)), "drill", pattern=pattern)


def _slice(part: Part, spent: Counter[Part]) -> Slice:
    ms = spent[part]
    return {"name": name_of(part), "ms": ms, "time": seconds(ms), "share": ms / max(spent.values())}


def _stall(record: str, act: Act, share: Counter[Part]) -> Stall:
    part = max(PARTS, key=share.__getitem__)
    title = say("speed-stall", move=act.number + 1, time=seconds(act.move.wait), name=name_of(part))
    is_blind = act.need == "guess" or act.hardest is None
    shows_easy = act.easy is not None and (is_blind or part == "hunting")
    square = act.easy if shows_easy or is_blind else act.hardest
    stall: Stall = {
        "index": act.number,
        "title": title,
        "text": [say("stall-nothing-easy")],
        "square": square,
        "because": [],
        "mines": [],
    }
    if square is None:
        return stall
    mine, before = not shows_easy and act.move.kind == "flag", state_before(record, act.number)
    known, grid = act.known & ~only(square), before.grid
    proof = simplest_proof(view := marked(before.view(), known), [square], mine, READABLE)
    text = [say("stall-easy")] * shows_easy + explain(view, proof, mine)
    mines = grid.members(grid.spread(set_of(proof.numbers)) & known & ~before.flags)
    return {**stall, "text": text, "because": [*proof.numbers], "mines": mines}


def _rates(played: Playthrough) -> list[float]:
    """What the first dig gave is left out, since it took no time."""
    elapsed = played.state.elapsed
    counts = Counter((ms * _SLICES - 1) // elapsed for ms in clearing_times(played) if ms)
    return [1000 * _SLICES * counts[at] / elapsed for at in range(_SLICES if elapsed else 0)]


def _of_the_most(values: list[int] | list[float]) -> list[float]:
    most = max(values, default=0) or 1
    return [round(value / most, 2) for value in values]


def _clicks(clicks: int, layout: Layout, waste: Waste) -> list[Count]:
    counts = {"clicks-made": clicks, "clicks-bbbv": bbbv(layout), "clicks-zini": zini(layout)}
    counts |= {f"wasted-{kind}": len(moves) for kind, moves in waste._asdict().items()}
    return [{"name": say(name), "value": value} for name, value in counts.items()]
