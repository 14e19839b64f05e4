"""The few moves on which a game turned, whether by skill or by luck.

Without the moves' marks the story rests on what happened alone, and needs little work and no numpy.
"""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import NamedTuple

from mineduel.coach.solving import risk_of, solved, sure_mines
from mineduel.coach.verdict import FAULTS, Marks
from mineduel.coach.wording import percent
from mineduel.messages import Message, say
from mineduel.referee import Effects, State, rules_of

MOST_POINTS = 3

_SWING = 0.1
"""The least change in the chance of winning that turns a duel."""
_MOSTLY_LUCK = 3
"""A fault that turns out this many times worse than it should on average was unlucky too."""
_HAUL = 2
"""The fewest mines handed over that the first form of the story tells of."""
_RISK = 0.15
"""The least chance of a mine that makes surviving a sound guess worth telling."""
_FLOOD = 0.1
"""The least share of the field that a flood must score to turn Classic for two."""


class Course(NamedTuple):
    """A game from its start to its end."""

    effects: Sequence[Effects]
    before: Callable[[int], State]
    """The state before the move with this index, or at the end."""


Weighed = list[tuple[float, int]]
"""Indexes of moves, each after how much it mattered."""


def turning_points(course: Course, marks: list[Marks] | None = None) -> dict[int, list[Message]]:
    """What there is to tell of the moves that mattered most, by index, in the order of play."""
    if not rules_of(course.before(0).setup).seeks_mines:
        indexes = _weightiest(_classic_moments(course, marks))
        told = [_classic_point(course, i, marks[i] if marks else None) for i in indexes]
    elif marks:
        indexes = _weightiest(_swings(marks) + _throws(course, lambda i: _swing(marks[i])))
        told = [_blast(course, i, marks[i]) or _duel_point(course, i, marks) for i in indexes]
    else:
        throws = _throws(course, lambda index: len(course.effects[index].found))
        indexes = _weightiest(_hauls(course) + throws)
        told = [_blast(course, i) or _handing_over(course, i, least=_HAUL) for i in indexes]
    return {index: text for index, text in zip(indexes, told, strict=True) if text}


def _weightiest(weighed: Weighed) -> list[int]:
    ranked = sorted(weighed, key=lambda each: (-each[0], each[1]))
    return sorted([*dict.fromkeys(index for _, index in ranked)][:MOST_POINTS])


def _throws(course: Course, weight: Callable[[int], float]) -> Weighed:
    return [(weight(index), index) for index, move in enumerate(course.effects) if move.blasted]


def _swing(move: Marks) -> float:
    return abs(move["after"] - move["before"])


def _blast(course: Course, index: int, move: Marks | None = None) -> list[Message]:
    """Nothing for a move that is no bomb."""
    if not (effects := course.effects[index]).blasted:
        return []
    told = [say("review-bomb-found", mines=len(effects.found))]
    if move and (before := percent(move["before"])) != (after := percent(move["after"])):
        told.append(
            say("story-rose" if after > before else "story-fell", before=before, after=after)
        )
    return told


def _hauls(course: Course) -> Weighed:
    """Each miss, by the mines that the rival then took in a row."""
    hits = [effects.hit for effects in course.effects]
    runs = [list(run) for hit, run in groupby(range(len(hits)), hits.__getitem__) if hit]
    return [(len(run), run[0] - 1) for run in runs if run[0] and len(run) >= _HAUL]


def _swings(marks: list[Marks]) -> Weighed:
    """Each miss by the chance of winning that it lost, and each run of hits by what it gained."""
    weighed = [(m["before"] - m["after"], i) for i, m in enumerate(marks) if not m["hit"]]
    for hit, run in groupby(range(len(marks)), lambda index: marks[index]["hit"]):
        if hit and (guesses := [index for index in run if marks[index]["chance"] < 1]):
            weighed.append((marks[guesses[-1]]["after"] - marks[guesses[0]]["before"], guesses[0]))
    return [each for each in weighed if each[0] >= _SWING]


def _duel_point(course: Course, index: int, marks: list[Marks]) -> list[Message]:
    move, before = marks[index], percent(marks[index]["before"])
    if move["hit"]:
        run = next(groupby(marks[index:], lambda each: each["hit"]))[1]
        guesses = [each for each in run if each["chance"] < 1]
        luck = say("story-lucky-run", guesses=len(guesses))
        if len(guesses) == 1:
            said = "story-lucky-guess" if move["chance"] < 0.5 else "story-good-guess"
            luck = say(said, percent=percent(move["chance"]))
        return [luck, say("story-rose", before=before, after=percent(guesses[-1]["after"]))]
    fell = say("story-fell", before=before, after=percent(move["after"]))
    what = _handing_over(course, index, least=1) or [say("story-turn-passed")]
    if move["grade"] not in FAULTS:
        return [*what, say("story-bad-luck"), fell]
    unlucky = move["before"] - move["after"] > _MOSTLY_LUCK * move["loss"]
    return [*what, say("story-risky-and-unlucky" if unlucky else "story-avoidable"), fell]


def _handing_over(course: Course, index: int, least: int) -> list[Message]:
    before, after = course.before(index), course.before(index + 1)
    handed = len(sure_mines(after.view()))
    if handed < least:
        return []
    if handed == len(sure_mines(before.view())):
        return [say("story-left-behind", mines=handed)]
    return [say("story-flood" if course.effects[index].flooded else "story-miss", mines=handed)]


def _classic_moments(course: Course, marks: list[Marks] | None) -> Weighed:
    """The fatal dig first, then faults, then risks that were survived and floods that scored."""
    end = course.before(len(course.effects))
    shares = (_scoring_share(end, effects) for effects in course.effects)
    weights = {index: share for index, share in enumerate(shares) if share}
    for index, move in enumerate(marks or []):
        if move["grade"] in FAULTS or move["chance"] >= _RISK:
            weights[index] = move["chance"] + (move["grade"] in FAULTS)
    if end.hit:
        weights[len(course.effects) - 1] = 3
    return [(weight, index) for index, weight in weights.items()]


def _scoring_share(state: State, effects: Effects) -> float:
    share = len(effects.opened) / state.grid.size
    return share if share >= _FLOOD and not rules_of(state.setup).raced else 0


def _classic_point(course: Course, index: int, marks: Marks | None) -> list[Message]:
    before, effects = course.before(index), course.effects[index]
    scored = _scoring_share(before, effects)
    flood = [say("story-scoring-flood", squares=len(effects.opened))] if scored else []
    if not before.opened:
        return flood or [say("story-first-dig")]
    view = before.view()
    chances = solved(view)[0]
    chance = risk_of(before, effects)
    if not chance:
        return flood
    if chance == 1:
        chord = effects.square not in effects.dug
        return [say("story-wrong-flag" if chord else "story-proved-mine")]
    odds, hit = percent(chance), effects.ended == "blast"
    if any(not chances[square] for square in view.closed_squares()):
        return [say("story-needless-hit" if hit else "story-needless", percent=odds), *flood]
    guess = say("story-guess-hit" if hit else "story-guess-survived", percent=odds)
    if marks and marks["grade"] in FAULTS:
        return [guess, say("story-better-guess"), *flood]
    return [guess, say("story-bad-luck")] if marks and hit else [guess, *flood]
