"""Looking further ahead at the squares that come out close, fewer of them at each step."""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.appraisal import Prospects
from mineduel.bots.master.evaluation import Model
from mineduel.bots.master.forks import needs, root_of
from mineduel.bots.master.replies import (
    LIKELY,
    Replies,
    changes,
    corrections,
    likely_outcomes,
    view_after,
)
from mineduel.bots.master.sample import MINE, Sample
from mineduel.rng import Rng
from mineduel.solver.arrays import Array, over_blocks
from mineduel.solver.exact import solve
from mineduel.view import View

_CLOSE, _STILL_CLOSE = 0.012, 0.006
"""In chance of winning. A square further behind the best gets no second look, or no third."""
_LAYOUTS = 2048
_WITHIN_REACH = 0.03
"""A line of two moves less likely than this is not followed."""
_EARLIER = 0.25
"""What the second look still counts for after the third. They have different layouts."""


class Search(NamedTuple):
    """How much to look at."""

    finalists: int
    """Squares, for the second look."""
    work: int = 0
    """For the third: the positions after one move that it samples afresh, times their squares."""

    def best(
        self, prospects: Prospects, winning: Array, values: Array, model: Model, rng: Rng
    ) -> int:
        """Which of the moves to make."""
        close = _distinct(prospects, _ranked(winning, np.arange(len(winning)), _CLOSE))
        if len(close := close[: self.finalists]) < 2:
            return int(close[0])
        second = corrections(prospects, values, likely_outcomes(prospects, close), model)
        close = _ranked(winning + second, close, _STILL_CLOSE)
        looked = likely_outcomes(prospects, close)
        costs = np.bincount(prospects.outcomes.owner[looked], minlength=len(winning))[close]
        kept = close[np.cumsum(costs) * len(prospects.forks.closed) <= self.work]
        if len(kept) < 2:
            return int(close[0])
        third = third_look(prospects, values, likely_outcomes(prospects, kept), model, rng)
        return int(kept[(winning + third + _EARLIER * (second - third))[kept].argmax()])


def _ranked(winning: Array, among: Array, margin: float) -> Array:
    order: Array = among[np.argsort(-winning[among], kind="stable")]
    close: Array = order[winning[order] >= winning[order[0]] - margin]
    return close


def _distinct(prospects: Prospects, moves: Array) -> Array:
    """The first of each set of squares that have like surroundings, as many around a number do."""
    root = prospects.forks
    steps = np.rint(root.chances * 1000).astype(np.int32)
    around = over_blocks(root.sample.grid, steps)
    marks = np.hstack((steps, around, over_blocks(root.sample.grid, steps * steps)))
    firsts = {tuple(marks[prospects.moves.square[move]].tolist()): move for move in moves[::-1]}
    return np.array([move for move in moves if move in firsts.values()])


def third_look(prospects: Prospects, values: Array, looked: Array, model: Model, rng: Rng) -> Array:
    """As `corrections`, with one move more."""
    outcomes, view, takers = prospects.outcomes, prospects.forks.sample.view, []
    for outcome in looked.tolist():
        after = view_after(view, outcomes.showing(prospects.moves, outcome))
        is_hit, weight = bool(outcomes.shown[outcome] == MINE), float(outcomes.weight[outcome])
        takers.append(_chance(after, is_hit, weight, model, rng))
    return changes(prospects, values, looked, np.array(takers))


def _chance(view: View, ours: bool, reach: float, model: Model, rng: Rng) -> float:
    """The mover's, two moves ahead. Too few of the first layouts get so far, so it draws more."""
    solution = solve(view)
    sure = [square for square in view.closed_squares() if solution.chances[square] == 1]
    view = view_after(view, dict.fromkeys(sure, MINE))
    if needs(view)[0] <= 0:
        return 1.0
    replies = Replies(root_of(Sample(view, solution, _LAYOUTS, rng)), np.array([ours]), model)
    followed = replies.winning.argmax() if replies.searched[0] else len(replies.winning) // 2
    least = max(_WITHIN_REACH / reach, LIKELY)
    looked = likely_outcomes(replies.prospects, np.array([followed]), least)
    gains = corrections(replies.prospects, replies.values, looked, model, ours)
    # The squares that a rival ties are alike, so one stands for all.
    gains = gains if replies.searched[0] else gains[followed]
    return float(replies.chances(replies.winning + gains)[0])
