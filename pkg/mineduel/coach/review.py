"""A review goes through a game move by move. The judges are shown only the view."""

from typing import NamedTuple

from mineduel.coach import classic_review
from mineduel.coach.verdict import MISTAKES, Verdict
from mineduel.coach.wording import counted
from mineduel.referee import Move, State
from mineduel.referee.classic import chorded
from mineduel.solver.estimate import chances_or_estimate


class Step(NamedTuple):
    """One reviewed move."""

    side: int
    square: int
    verdict: Verdict
    sequel: str = ""
    """How it turned out, which has no bearing on the verdict."""
    hit: bool = False
    outlook: float | None = None
    """In a duel, Orange's chance of winning before the move."""

    def flat(self) -> dict[str, object]:
        """All of it, verdict included, in one table."""
        parts = self._asdict() | self.verdict._asdict()
        del parts["verdict"]
        return parts | {"mistake": self.verdict.grade in MISTAKES}


def review_move(before: State, move: Move, after: State) -> Step:
    """The review of the move between these two states."""
    if before.setup.game == "duel":
        return _duel_step(before, move, after)
    squares = [move.square]
    if move.kind == "chord":
        squares = before.grid.members(chorded(before, move.square))
    if move.kind == "flag":
        verdict = Verdict("note", "Flag" if after.flags > before.flags else "Flag removed")
    elif not squares:
        verdict = Verdict("note", "Chord", "It opened nothing.")
    elif not before.opened:
        verdict = Verdict("note", "First dig")
    else:
        verdict = classic_review.judge(before.view(), squares)
    return Step(
        before.turn, move.square, verdict, "The move hit a mine." * bool(after.hit), bool(after.hit)
    )


def _duel_step(before: State, move: Move, after: State) -> Step:
    from mineduel.bots.master.outlook import winning_chance  # these two load numpy
    from mineduel.coach import duel_review

    view, hit = before.view(), after.scores != before.scores
    verdict, chance = duel_review.judge(view, move.square), winning_chance(view)
    sequel = "The move found a mine." if hit and verdict.chance < 1 else ""
    if not hit:
        left = after.view()
        sure = chances_or_estimate(left)[0].count(1) - left.found.bit_count()
        sequel = f"The move left the rival {counted(sure, 'sure mine')}." if sure else ""
    return Step(
        before.turn, move.square, verdict, sequel, hit, 1 - chance if before.turn else chance
    )
