"""Master looks ahead over sampled layouts, and plays for its chance of winning."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from mineduel.bots import expert
from mineduel.bots.master.appraisal import Appraisal, Prospects
from mineduel.bots.master.evaluation import (
    CAREFUL_SLACK,
    HARD_SLACK,
    MASTER_SLACK,
    Model,
    Slack,
    shipped,
)
from mineduel.bots.master.floods import WIDEST
from mineduel.bots.master.forks import moves_of, root_of
from mineduel.bots.master.replies import corrections
from mineduel.bots.master.rival import greedy_chance
from mineduel.bots.master.sample import Sample
from mineduel.bots.master.shortlist import shortlists
from mineduel.errors import TooComplexError
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.arrays import Array
from mineduel.solver.exact import Solution, solve
from mineduel.view import View

_CLOSE = 0.006
"""In chance of winning. A square further behind the best is not worth a second look."""
_DECIDED = 0.01
"""Nor is any square, this near to a sure win or loss."""
_RULED_OUT = 0.05
"""A kind of rival less likely than this is not reckoned with."""


class Advice(NamedTuple):
    """A square, and what opening it risks where that was worked out."""

    square: Square
    handed: float | None = None
    blank: float = 0.0


class Master(NamedTuple):
    """A way to play. The defaults are the Master level, and the coach varies them."""

    layouts: int = 4096
    candidates: int = 14
    finalists: int = 3
    floods: int = 64
    greedy: float | None = None
    """The chance that the rival is greedy. By default it is read from the view."""
    slack: Slack = Slack(MASTER_SLACK, CAREFUL_SLACK)
    """How the two sides play, if the rival is careful."""

    def __call__(self, view: View, rng: Rng) -> Square:
        """The square to open."""
        return self.advise(view, rng).square

    def advise(self, view: View, rng: Rng, solution: Solution | None = None) -> Advice:
        """Take a sure mine, or else open the square that leaves the best chance of winning."""
        solution = _solved(view, solution)
        if solution is None:
            return Advice(expert.choose(view, rng))
        if sure := [square for square in view.closed_squares() if solution.chances[square] == 1]:
            return Advice(rng.choice(sure))
        root = root_of(Sample(view, solution, self.layouts, rng))
        prospects = Prospects(root, moves_of(shortlists(root, self.candidates)), self.floods)
        mixed, model, values = self._weigh(prospects)
        winning, handed, blank = prospects.appraisal(mixed)
        order = np.argsort(-winning, kind="stable")[: self.finalists]
        close, best = order[winning[order] >= winning.max() - _CLOSE], order[0]
        if len(close) > 1 and _DECIDED < winning[best] < 1 - _DECIDED:
            with suppress(TooComplexError):
                second = corrections(prospects, values, close, model)
                best = close[(winning + second)[close].argmax()]
        return Advice(int(prospects.moves.square[best]), float(handed[best]), float(blank[best]))

    def compare(
        self, view: View, squares: list[Square], rng: Rng, solution: Solution | None = None
    ) -> Appraisal | None:
        """Weigh just these squares, if the position is one that Master can sample."""
        solution = _solved(view, solution)
        if solution is None:
            return None
        root = root_of(Sample(view, solution, self.layouts, rng))
        prospects = Prospects(root, moves_of([np.array(squares)]), self.floods)
        return prospects.appraisal(self._weigh(prospects)[0])

    def _weigh(self, prospects: Prospects) -> tuple[Array, Model, Array]:
        """The values against either kind of rival, mixed; then the likelier kind, and its own."""
        view = prospects.forks.sample.view
        chance = greedy_chance(view) if self.greedy is None else self.greedy
        careful = Model(shipped("careful"), self.slack)
        greedy = Model(shipped("greedy"), Slack(MASTER_SLACK, HARD_SLACK))
        likelier, other = (greedy, careful) if chance > 0.5 else (careful, greedy)
        mixed = values = prospects.values(likelier)
        if (doubt := min(chance, 1 - chance)) >= _RULED_OUT:
            mixed = values + doubt * (prospects.values(other) - values)
        return mixed, likelier, values


def _solved(view: View, ready: Solution | None) -> Solution | None:
    if max(view.grid.cols, view.grid.rows) > WIDEST or not view.mines_left:
        return None
    try:
        return ready or solve(view)
    except TooComplexError:
        return None


MASTER = choose = Master()

COACH = Master(greedy=0.0, slack=Slack(MASTER_SLACK, MASTER_SLACK))
"""For advice and review. It takes both sides to be equally careful, as `winning_chance` does."""
