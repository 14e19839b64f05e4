"""Grading a duel's moves against Master's choice."""

import numpy as np

from mineduel.bots.master import MASTER
from mineduel.bots.master.appraisal import Appraisal
from mineduel.coach.verdict import Grade, Verdict
from mineduel.coach.wording import counted, handed_over, percent
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import View

THRESHOLDS: dict[Grade, float] = {"blunder": 0.10, "mistake": 0.04, "inaccuracy": 0.015}
"""The chance of winning that a move must give up, beyond doubt, to earn each grade."""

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
        return Verdict("best", "Sure mine", chance=chance)
    rng = Rng(_STREAM)
    better = _JUDGE(view, rng)
    text = f"{percent(chance)}% to be a mine." if chance else "Known to be safe."
    if better == square:
        return Verdict("best", "Best move", text, chance=chance)

    # The two meet again on fresh layouts: those that picked the better one flatter it.
    trials = [MASTER.compare(view, [better, square], rng) for _ in range(_TRIALS)]
    if not (appraisals := [trial for trial in trials if trial]):
        return Verdict("note", "Too tangled to judge", chance=chance)
    gaps = np.array([trial.winning[0] - trial.winning[1] for trial in appraisals])
    loss = max(float(gaps.mean()), 0.0)
    beyond_doubt = loss - _MARGIN * float(gaps.std(ddof=1)) / len(gaps) ** 0.5
    grades: list[Grade] = [grade for grade, least in THRESHOLDS.items() if beyond_doubt >= least]
    missed = sum(chances[other] == 1 for other in view.closed_squares())
    if not grades and not missed:
        return Verdict("good", "Good move", text, chance=chance, loss=loss)

    grade = grades[0] if grades else "inaccuracy"
    cost = f"It cost {loss:.0%} in winning chance." if loss >= 0.005 else ""
    if missed:
        text = f"Missed {counted(missed, 'sure mine')}. {cost}"
    else:
        text = f"{text} {_handed(appraisals)}{cost} {_instead(chances[better])}"
    return Verdict(grade, grade.capitalize(), text.strip(), better, chance, loss)


def _handed(appraisals: list[Appraisal]) -> str:
    handed = sum(float(trial.handed[1]) for trial in appraisals) / len(appraisals)
    return f"It hands over {handed_over(handed)}. " if handed >= 0.1 else ""


def _instead(chance: float) -> str:
    if chance:
        return f"The starred square ({percent(chance)}%) was better."
    return "Passing the turn on the starred square was better."
