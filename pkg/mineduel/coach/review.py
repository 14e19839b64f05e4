"""A review goes through a game move by move. The judges are shown only the view."""

from typing import NamedTuple

from mineduel.coach import classic_review
from mineduel.coach.solving import risk_of, solved, sure_mines
from mineduel.coach.verdict import FAULTS, Marks, Verdict
from mineduel.coach.wording import READABLE, explain
from mineduel.fields import Game
from mineduel.grid import Square
from mineduel.messages import Message, say
from mineduel.referee import Effects, Move, State, rules_of
from mineduel.solver.proofs import simplest_proof
from mineduel.view import View


class Step(NamedTuple):
    """One reviewed move, and what to mark on the field as it stood before the move."""

    verdict: Verdict
    marks: Marks
    text: list[Message]
    """The verdict's, with the proof that was missed and how the move turned out."""
    because: tuple[Square, ...] = ()
    """The numbers of that proof."""
    mines: tuple[Square, ...] = ()
    """Those that the move missed, handed over, or would have."""
    flooded: tuple[Square, ...] = ()


def review_move(before: State, after: State, effects: Effects) -> Step:
    """The review of the move between these two states."""
    step = _duel_step if rules_of(before.setup).seeks_mines else _classic_step
    return step(before, after, effects)


def _classic_step(before: State, after: State, effects: Effects) -> Step:
    squares = list(effects.dug)
    if effects.flagged is not None:
        label = say("verdict-flag") if effects.flagged else say("verdict-unflag")
        verdict = Verdict("note", label, [])
    elif not squares:
        verdict = Verdict("note", say("verdict-chord"), [say("review-opened-nothing")])
    elif not before.opened:
        verdict = Verdict("note", say("verdict-first-dig"), [])
    else:
        verdict = classic_review.judge(before.view(), squares, risk_of(before, effects))
    marks = _marks(before, verdict, bool(after.hit))
    sequel = [say("review-hit-mine")] if after.hit else []
    step = Step(verdict, marks, [*verdict.text, *sequel])
    if verdict.grade not in FAULTS:
        return step
    view = before.view()
    chances = solved(view)[0]
    if mines := [square for square in squares if chances[square] == 1]:
        proof = simplest_proof(view, mines, True, READABLE)
        text = [*explain(view, proof, True), *verdict.text[1:]]
        if len(squares) > 1:
            text = [*verdict.text, say("review-mine-proved")]
        return Step(verdict, marks, text, proof.numbers, (proof.square,))
    if verdict.better is None or chances[verdict.better]:
        return step
    proof = simplest_proof(view, [verdict.better], False, READABLE)
    proved = say("review-star-counted" if proof.counts_mines else "review-star-proved")
    return Step(verdict, marks, [*verdict.text, proved, *sequel], proof.numbers)


def judge_move(view: View, game: Game, move: Move) -> Verdict:
    """The verdict on a dig or a bomb. In a duel it loads numpy."""
    if game == "classic":
        return classic_review.judge(view, [move.square])
    from mineduel.coach import duel_review

    return duel_review.judge(view, move)


def _duel_step(before: State, after: State, effects: Effects) -> Step:
    from mineduel.coach.duel_review import judge, outlook  # this loads numpy

    view, left, hit = before.view(), after.view(), effects.hit
    verdict = judge(view, Move("bomb" if effects.blasted else "dig", effects.square))
    later = 1.0 if after.over else outlook(left) if hit else 1 - outlook(left)
    step = Step(verdict, _marks(before, verdict, hit, outlook(view), later), verdict.text)
    if effects.blasted:
        handed = () if after.over else sure_mines(left)
        outcome = [say("review-bomb-found", mines=len(effects.found))]
        outcome += [say("review-handed", mines=len(handed))] * bool(handed)
        return step._replace(text=[*outcome, *verdict.text], mines=handed)
    if verdict.chance == 1 or verdict.throws:
        return step
    if verdict.better is not None and (missed := sure_mines(view)):
        numbers = simplest_proof(view, [verdict.better], True, READABLE).numbers
        step = step._replace(because=numbers, mines=missed)

    step = step._replace(flooded=effects.opened if effects.flooded else ())
    # The outcome comes first, since it explains the marks and a phone shows few lines.
    outcome = [say("review-found-mine")] if hit else []
    if handed := () if hit else sure_mines(left):
        said = "review-flood-handed" if step.flooded else "review-handed"
        outcome, step = [say(said, mines=len(handed))], step._replace(mines=handed)
    elif threat := verdict.threat:
        said = "review-hit-but" if hit else "review-missed-but"
        outcome = [say(said, number=threat.number, mines=len(threat.mines))]
        step = step._replace(mines=threat.mines, flooded=())
    elif step.flooded:
        outcome = [say("review-flood-harmless")]
    return step._replace(text=[*outcome, *verdict.text])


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
