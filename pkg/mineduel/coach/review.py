"""A review goes through a game move by move. The judges are shown only the view."""

from typing import NamedTuple

from mineduel.coach import classic_review
from mineduel.coach.verdict import Verdict
from mineduel.fields import Game
from mineduel.grid import Square
from mineduel.messages import Message, say
from mineduel.referee import Move, State
from mineduel.referee.classic import chorded
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import View


class Step(NamedTuple):
    """One reviewed move."""

    side: int
    square: int
    verdict: Verdict
    sequel: list[Message]
    """How it turned out, which has no bearing on the verdict."""
    hit: bool = False
    outlook: float | None = None
    """In a duel, Orange's chance of winning before the move."""


def review_move(before: State, move: Move, after: State) -> Step:
    """The review of the move between these two states."""
    if before.setup.game == "duel":
        return _duel_step(before, move, after)
    squares = [move.square]
    if move.kind == "chord":
        squares = before.grid.members(chorded(before, move.square))
    if move.kind == "flag":
        label = say("verdict-flag") if after.flags > before.flags else say("verdict-unflag")
        verdict = Verdict("note", label, [])
    elif not squares:
        verdict = Verdict("note", say("verdict-chord"), [say("review-opened-nothing")])
    elif not before.opened:
        verdict = Verdict("note", say("verdict-first-dig"), [])
    else:
        verdict = classic_review.judge(before.view(), squares)
    sequel = [say("review-hit-mine")] if after.hit else []
    return Step(before.turn, move.square, verdict, sequel, bool(after.hit))


def judge_move(view: View, game: Game, square: Square) -> Verdict:
    """The verdict on opening one square. In a duel it loads numpy."""
    if game == "classic":
        return classic_review.judge(view, [square])
    from mineduel.coach import duel_review

    return duel_review.judge(view, square)


def _duel_step(before: State, move: Move, after: State) -> Step:
    from mineduel.bots.master.outlook import winning_chance  # these two load numpy
    from mineduel.coach import duel_review

    view, hit = before.view(), after.scores != before.scores
    verdict, chance = duel_review.judge(view, move.square), winning_chance(view)
    sequel = [say("review-found-mine")] if hit and verdict.chance < 1 else []
    if not hit:
        left = after.view()
        sure = chances_or_estimate(left)[0].count(1) - left.found.bit_count()
        sequel = [say("review-left-mines", mines=sure)] if sure else []
    return Step(
        before.turn, move.square, verdict, sequel, hit, 1 - chance if before.turn else chance
    )
