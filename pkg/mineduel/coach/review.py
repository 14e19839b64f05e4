"""A review goes through a game move by move. The judges are shown only the view."""

from typing import NamedTuple

from mineduel.coach import classic_review
from mineduel.coach.verdict import FAULTS, Marks, Verdict
from mineduel.coach.wording import READABLE, explain
from mineduel.grid import Square
from mineduel.messages import Message, say
from mineduel.referee import Move, State
from mineduel.referee.classic import chorded
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.proofs import simplest_proof
from mineduel.view import View


class Step(NamedTuple):
    """One reviewed move, and what to mark on the field as it stood before the move."""

    verdict: Verdict
    marks: Marks
    sequel: list[Message]
    """The proof that was missed and how the move turned out, neither of which sways the verdict."""
    because: tuple[Square, ...] = ()
    """The numbers of that proof."""
    mines: tuple[Square, ...] = ()
    """Those that the move missed, handed over, or would have."""
    flooded: tuple[Square, ...] = ()


def review_move(before: State, move: Move, after: State) -> Step:
    """The review of the move between these two states."""
    step = _duel_step if before.setup.game == "duel" else _classic_step
    return step(before, move, after)


def dug_by(move: Move, before: State) -> list[Square]:
    """The squares that a dig or a chord opens by itself, without their floods."""
    if move.kind == "chord":
        return before.grid.members(chorded(before, move.square))
    return [move.square] if move.kind == "dig" else []


def sure_mines(view: View) -> tuple[Square, ...]:
    """Those that are there for the taking."""
    chances = chances_or_estimate(view)[0]
    return tuple(square for square in view.closed_squares() if chances[square] == 1)


def _classic_step(before: State, move: Move, after: State) -> Step:
    squares = dug_by(move, before)
    if move.kind == "flag":
        label = say("verdict-flag") if after.flags > before.flags else say("verdict-unflag")
        verdict = Verdict("note", label, [])
    elif not squares:
        verdict = Verdict("note", say("verdict-chord"), [say("review-opened-nothing")])
    elif not before.opened:
        verdict = Verdict("note", say("verdict-first-dig"), [])
    else:
        verdict = classic_review.judge(before.view(), squares)
    marks = _marks(before, verdict, bool(after.hit))
    sequel = [say("review-hit-mine")] if after.hit else []
    if verdict.grade not in FAULTS:
        return Step(verdict, marks, sequel)
    view = before.view()
    chances = chances_or_estimate(view)[0]
    if mines := [square for square in squares if chances[square] == 1]:
        proof = simplest_proof(view, mines, True, READABLE)
        return Step(verdict, marks, explain(view, proof, True), proof.numbers, (proof.square,))
    if verdict.better is None or chances[verdict.better]:
        return Step(verdict, marks, sequel)
    proof = simplest_proof(view, [verdict.better], False, READABLE)
    proved = say("review-star-counted" if proof.counts_mines else "review-star-proved")
    return Step(verdict, marks, [proved, *sequel], proof.numbers)


def _duel_step(before: State, move: Move, after: State) -> Step:
    from mineduel.coach.duel_review import judge, outlook  # this loads numpy

    view, left, hit = before.view(), after.view(), after.scores != before.scores
    verdict = judge(view, move.square)
    later = 1.0 if after.over else outlook(left) if hit else 1 - outlook(left)
    step = Step(verdict, _marks(before, verdict, hit, outlook(view), later), [])
    if verdict.chance == 1:
        return step
    missed = sure_mines(view) if verdict.better is not None else ()
    if missed and verdict.better is not None:
        numbers = simplest_proof(view, [verdict.better], True, READABLE).numbers
        step = step._replace(because=numbers, mines=missed)

    opened = before.grid.members(after.opened ^ before.opened)
    step = step._replace(flooded=tuple(opened) if len(opened) > 1 else ())
    if handed := () if hit else sure_mines(left):
        said = "review-flood-handed" if step.flooded else "review-handed"
        return step._replace(sequel=[say(said, mines=len(handed))], mines=handed)
    sequel = [say("review-found-mine")] if hit else []
    if threat := verdict.threat:
        sequel.append(say("review-would-hand", number=threat.number, mines=len(threat.mines)))
        step = step._replace(mines=threat.mines)
    return step._replace(sequel=sequel)


def _marks(
    state: State, verdict: Verdict, hit: bool, before: float = 0.0, after: float = 0.0
) -> Marks:
    return {
        "side": state.turn,
        "grade": verdict.grade,
        "chance": verdict.chance,
        "loss": verdict.loss,
        "hit": hit,
        "before": before,
        "after": after,
    }
