"""Grading a duel's moves against the coach's choice."""

from functools import lru_cache
from statistics import fmean

from mineduel.bombs import area, expected, may_throw
from mineduel.bots.master import COACH
from mineduel.bots.master.appraisal import Appraisal
from mineduel.bots.master.outlook import winning_chance
from mineduel.bots.master.search import Search
from mineduel.coach.misses import costliest, misses_of
from mineduel.coach.reasons import Option, why_better
from mineduel.coach.solving import solved, sure_mines
from mineduel.coach.verdict import Grade, Verdict
from mineduel.coach.wording import percent
from mineduel.grid import Square
from mineduel.messages import Message, say
from mineduel.moves import Move
from mineduel.rng import Rng
from mineduel.solver.exact import Solution
from mineduel.solver.waiting import waiting_moves
from mineduel.view import View

THRESHOLDS: dict[Grade, float] = {"blunder": 0.10, "mistake": 0.04, "inaccuracy": 0.015}
"""The chance of winning that a move must give up, beyond doubt, to earn each grade."""

_LABELS: dict[Grade, Message] = {
    "blunder": say("verdict-blunder"),
    "mistake": say("verdict-mistake"),
    "inaccuracy": say("verdict-inaccuracy"),
}
_DECIDED = THRESHOLDS["inaccuracy"]
"""With less chance of winning than this, no move has enough to give up."""
_SCOUT = COACH._replace(layouts=2048, candidates=8, floods=32, search=Search(finalists=1))
"""A second look only parts squares that are too close to be graded apart, so it is left out."""
_STREAM = 0x7E71E3
_MOST_TRIALS = 4
_NOISE = 0.005
"""A generous guess at the spread of one trial's loss, until more trials show it."""
_THROW_NOISE = 0.03
"""What sampling can make of the worth of a bomb, whose outcomes lie far apart."""
_MARGIN = 3
"""Standard errors. A loss within them could be sampling noise, and is not held against a move."""

outlook = lru_cache(maxsize=4)(winning_chance)
"""The mover's chance of winning. The graph draws it, and a move's cost is a part of it."""


def judge(view: View, move: Move) -> Verdict:
    """The verdict on a move."""
    (chances, solution), square = solved(view), move.square
    if may_throw(view) and (verdict := _judge_throwing(view, move)):
        return verdict
    chance, winning = chances[square], outlook(view)
    if chance == 1:
        return Verdict("best", say("verdict-sure-mine"), [], chance=chance)
    if sure := sure_mines(view):
        better = view.grid.nearest_first(sure, square)[0]
        trials = _trials(view, solution, better, square, Rng(_STREAM))
        grade, loss = _graded(trials, winning)
        grade = grade or "inaccuracy"
        text = [say("review-missed", mines=len(sure)), *_cost(winning, loss)]
        return Verdict(grade, _LABELS[grade], text, better, chance, loss)
    if not solution:
        return Verdict("note", say("verdict-too-tangled"), [], chance=chance)
    return _judge_guess(view, solution, square)


def _judge_throwing(view: View, move: Move) -> Verdict | None:
    """None if neither the move nor the coach's choice is a bomb."""
    (chances, solution), rng, thrown = solved(view), Rng(_STREAM), move.kind == "bomb"
    advice = _SCOUT.advise(view, rng, solution)
    if not thrown and advice.kind != "bomb":
        return None
    better, chance = Move(advice.kind, advice.square), 0.0 if thrown else chances[move.square]
    if not (worths := COACH.worths(view, [better, move], rng, solution)):
        return Verdict("note", say("verdict-too-tangled"), [], chance=chance)
    (best, own), winning = worths, outlook(view)
    loss = min(max(best - own, 0.0) * (winning / best if best > winning else 1), winning)
    mines = round(expected(view, chances, area(view.grid, (move if thrown else better).square)), 1)
    haul = say("review-bomb-odds" if thrown else "review-bomb-missed", mines=mines)
    if not (grade := _grade(loss - _THROW_NOISE)):
        sound: Grade = "best" if best <= own + _NOISE or chance == 1 else "good"
        label = say("verdict-best" if sound == "best" else "verdict-good")
        return Verdict(sound, label, [haul] * thrown, chance=chance, loss=loss)
    why = [say("review-bomb-elsewhere" if better.kind == "bomb" else "review-bomb-early")] * thrown
    text, throws = [haul, *why, *_cost(winning, loss)], better.kind == "bomb"
    return Verdict(grade, _LABELS[grade], text, better.square, chance, loss, throws=throws)


def _judge_guess(view: View, solution: Solution, square: Square) -> Verdict:
    chance, winning, rng = solution.chances[square], outlook(view), Rng(_STREAM)
    waits = [] if chance else waiting_moves(view, solution.chances)
    odds = say("review-odds", percent=percent(chance))
    if not chance:
        odds = say("review-waited") if square in waits else say("review-known-safe")
    decided = Verdict("note", say("verdict-decided"), [odds], chance=chance)
    if winning < _DECIDED:
        return decided
    advice = _SCOUT.advise(view, rng, solution)
    if advice.handed is None:
        return Verdict("note", say("verdict-too-tangled"), [], chance=chance)
    better = advice.square
    alike = better == square or {better, square} <= set(waits)
    trials = [] if alike else _trials(view, solution, better, square, rng)
    grade, loss = _graded(trials, winning)
    if not grade:
        if winning > 1 - _DECIDED:
            return decided
        if alike:
            return Verdict("best", say("verdict-best"), [odds], chance=chance)
        return Verdict("good", say("verdict-good"), [odds], chance=chance, loss=loss)

    waits = waiting_moves(view, solution.chances)
    misses = misses_of(view, solution, [better, square], rng)
    starred, played = (
        Option(
            solution.chances[each],
            fmean(float(trial.handed[at]) for trial in trials),
            fmean(float(trial.blank[at]) for trial in trials),
            any(solution.chances[other] == 1 for other in view.grid.neighbours[each]),
            each in waits,
            misses[at],
        )
        for at, each in enumerate((better, square))
    )
    likeliest = max(solution.chances[other] for other in view.closed_squares())
    text = [*why_better(view, starred, played, likeliest), *_cost(winning, loss)]
    return Verdict(grade, _LABELS[grade], text, better, chance, loss, costliest(played.misses))


def _trials(
    view: View, solution: Solution | None, better: Square, played: Square, rng: Rng
) -> list[Appraisal]:
    """The two meet on fresh layouts, since those that picked the better one flatter it.

    They meet again for as long as the grade is in doubt.
    """
    trials: list[Appraisal] = []
    while solution and len(trials) < _MOST_TRIALS:
        if not (trial := COACH.compare(view, [better, played], rng, solution)):
            break
        trials.append(trial)
        loss, error = _loss(trials, outlook(view))
        if _grade(loss - _MARGIN * error) == _grade(loss + error):
            break
    return trials


def _graded(trials: list[Appraisal], winning: float) -> tuple[Grade | None, float]:
    if not trials:
        return None, 0.0
    loss, error = _loss(trials, winning)
    return _grade(loss - _MARGIN * error), min(max(loss, 0.0), winning)


def _loss(trials: list[Appraisal], winning: float) -> tuple[float, float]:
    """The mean chance of winning given up, and its standard error.

    Where looking ahead finds more chance than the graph shows, the same share of that is taken.
    """
    pairs = [trial.winning.tolist() for trial in trials]
    losses = [(best - own) * (winning / best if best > winning else 1) for best, own in pairs]
    mean = fmean(losses)
    spread = fmean([(loss - mean) ** 2 + _NOISE**2 / len(losses) for loss in losses])
    return mean, (spread / len(losses)) ** 0.5


def _grade(loss: float) -> Grade | None:
    return next((grade for grade, least in THRESHOLDS.items() if loss >= least), None)


def _cost(winning: float, loss: float) -> list[Message]:
    before, after = percent(winning), percent(winning - loss)
    return [say("review-cost", before=before, after=after)] if after < before else []
