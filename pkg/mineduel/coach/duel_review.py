"""Grading a duel's moves against Master's choice."""

import numpy as np

from mineduel.bots.master import MASTER
from mineduel.bots.master.appraisal import Appraisal
from mineduel.coach.verdict import Grade, Verdict
from mineduel.coach.wording import handed_over, percent
from mineduel.grid import Square
from mineduel.messages import Message, say
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import View

THRESHOLDS: dict[Grade, float] = {"blunder": 0.10, "mistake": 0.04, "inaccuracy": 0.015}
"""The chance of winning that a move must give up, beyond doubt, to earn each grade."""

_LABELS: dict[Grade, Message] = {
    "blunder": say("verdict-blunder"),
    "mistake": say("verdict-mistake"),
    "inaccuracy": say("verdict-inaccuracy"),
}
_JUDGE = MASTER._replace(layouts=2 * MASTER.layouts, floods=2 * MASTER.floods)
_STREAM = 0x7E71E3
_TRIALS = 4
_MARGIN = 3
"""Standard errors. A loss within them could be sampling noise, and is not held against a move."""


def judge(view: View, square: Square) -> Verdict:
    """The verdict on opening this square."""
    chances, _ = chances_or_estimate(view)
    chance = chances[square]
    if chance == 1:
        return Verdict("best", say("verdict-sure-mine"), [], chance=chance)
    rng = Rng(_STREAM)
    better = _JUDGE(view, rng)
    odds = say("review-odds", percent=percent(chance)) if chance else say("review-known-safe")
    if better == square:
        return Verdict("best", say("verdict-best"), [odds], chance=chance)

    # The two meet again on fresh layouts: those that picked the better one flatter it.
    trials = [MASTER.compare(view, [better, square], rng) for _ in range(_TRIALS)]
    if not (appraisals := [trial for trial in trials if trial]):
        return Verdict("note", say("verdict-too-tangled"), [], chance=chance)
    gaps = np.array([trial.winning[0] - trial.winning[1] for trial in appraisals])
    loss = max(float(gaps.mean()), 0.0)
    beyond_doubt = loss - _MARGIN * float(gaps.std(ddof=1)) / len(gaps) ** 0.5
    grades: list[Grade] = [grade for grade, least in THRESHOLDS.items() if beyond_doubt >= least]
    missed = sum(chances[other] == 1 for other in view.closed_squares())
    if not grades and not missed:
        return Verdict("good", say("verdict-good"), [odds], chance=chance, loss=loss)

    grade = grades[0] if grades else "inaccuracy"
    cost = [say("review-cost", percent=round(loss * 100))] if loss > 0.005 else []
    if missed:
        text = [say("review-missed", mines=missed), *cost]
    else:
        text = [odds, *_handed(appraisals), *cost, _instead(chances[better])]
    return Verdict(grade, _LABELS[grade], text, better, chance, loss)


def _handed(appraisals: list[Appraisal]) -> list[Message]:
    handed = sum(float(trial.handed[1]) for trial in appraisals) / len(appraisals)
    return [handed_over(handed)] if handed >= 0.1 else []


def _instead(chance: float) -> Message:
    if chance:
        return say("review-star-better", percent=percent(chance))
    return say("review-star-pass")
