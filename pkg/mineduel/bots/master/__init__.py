"""Master looks ahead over sampled layouts, and plays for its chance of winning."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from mineduel.bots import expert
from mineduel.bots.master.appraisal import Appraisal, appraise, shortlist
from mineduel.bots.master.evaluation import (
    EQUALS,
    HARD_SLACK,
    MASTER_SLACK,
    Slack,
    Weights,
    shipped,
)
from mineduel.bots.master.floods import WIDEST
from mineduel.bots.master.outcomes import Sample
from mineduel.bots.master.replies import corrections
from mineduel.errors import TooComplexError
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.exact import Solution, solve
from mineduel.solver.sampling import sample_layouts
from mineduel.view import View

_CLOSE = 0.012
"""In chance of winning. A square further behind the best is not worth a second look."""


class Advice(NamedTuple):
    """A square, and what opening it risks where that was worked out."""

    square: Square
    handed: float | None = None
    blank: float = 0.0


class Master(NamedTuple):
    """A way to play. The defaults are the Master level, and the benchmarks vary them."""

    layouts: int = 4096
    candidates: int = 24
    finalists: int = 5
    floods: int = 64
    slack: Slack = Slack(MASTER_SLACK, HARD_SLACK)
    weights: Weights | None = None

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
        sample = self._sample(view, solution, rng)
        squares = shortlist(sample, self.candidates)
        winning, handed, blank = self._appraise(sample, squares)
        order = np.argsort(-winning, kind="stable")[: self.finalists]
        close, best = order[winning[order] >= winning.max() - _CLOSE], order[0]
        if len(close) > 1:
            finalists, weights = [squares[index] for index in close], self.weights or shipped()
            with suppress(TooComplexError):
                second = corrections(sample, finalists, weights, self.slack, rng)
                best = close[(winning[close] + second).argmax()]
        return Advice(squares[best], float(handed[best]), float(blank[best]))

    def compare(
        self, view: View, squares: list[Square], rng: Rng, solution: Solution | None = None
    ) -> Appraisal | None:
        """Weigh just these squares, if the position is one that Master can sample."""
        solution = _solved(view, solution)
        return solution and self._appraise(self._sample(view, solution, rng), squares)

    def _sample(self, view: View, solution: Solution, rng: Rng) -> Sample:
        layouts = sample_layouts(view.grid, solution, self.layouts, rng)
        return Sample(view, solution.chances, layouts)

    def _appraise(self, sample: Sample, squares: list[Square]) -> Appraisal:
        return appraise(sample, squares, self.weights or shipped(), self.floods, self.slack)


def _solved(view: View, ready: Solution | None) -> Solution | None:
    if max(view.grid.cols, view.grid.rows) > WIDEST or not view.mines_left:
        return None
    try:
        return ready or solve(view)
    except TooComplexError:
        return None


MASTER = choose = Master()
COACH = Master(slack=EQUALS)
"""For advice and review. It takes both sides to be equally careful, as `winning_chance` does."""
