"""Master looks ahead over sampled layouts, and plays for its chance of winning."""

from contextlib import suppress
from typing import NamedTuple

import numpy as np

from mineduel.bombs import is_armed, may_throw
from mineduel.bots import expert, throwing
from mineduel.bots.master.appraisal import Appraisal, Prospects
from mineduel.bots.master.evaluation import (
    CAREFUL_SLACK,
    HARD_SLACK,
    MASTER_SLACK,
    Model,
    Slack,
    shipped,
)
from mineduel.bots.master.features import as_it_stands
from mineduel.bots.master.floods import WIDEST
from mineduel.bots.master.forks import Forks, moves_of, root_of
from mineduel.bots.master.replies import view_after
from mineduel.bots.master.rival import greedy_chance
from mineduel.bots.master.sample import MINE, Sample
from mineduel.bots.master.search import Search
from mineduel.bots.master.shortlist import shortlists
from mineduel.bots.master.throws import after_throw, best_throw
from mineduel.errors import TooComplexError
from mineduel.grid import Square
from mineduel.moves import Move, MoveKind
from mineduel.rng import Rng
from mineduel.solver.arrays import Array
from mineduel.solver.exact import Solution, solve
from mineduel.view import View

_DECIDED = 0.01
"""No square is worth a second look this near to a sure win or loss."""
_RULED_OUT = 0.05
"""A kind of rival less likely than this is not reckoned with."""


class Advice(NamedTuple):
    """A square, and what opening it risks where that was worked out."""

    square: Square
    handed: float | None = None
    blank: float = 0.0
    kind: MoveKind = "dig"
    winning: float | None = None


class Master(NamedTuple):
    """A way to play. The defaults are the Master level, and the coach varies them."""

    layouts: int = 4096
    candidates: int = 14
    search: Search = Search(finalists=6, work=2400)
    floods: int = 64
    greedy: float | None = None
    """The chance that the rival is greedy. By default it is read from the view."""
    slack: Slack = Slack(MASTER_SLACK, CAREFUL_SLACK)
    """How the two sides play, if the rival is careful."""

    def __call__(self, view: View, rng: Rng) -> Move:
        """The move to make."""
        advice = self.advise(view, rng)
        return Move(advice.kind, advice.square)

    def advise(self, view: View, rng: Rng, solution: Solution | None = None) -> Advice:
        """Take a sure mine, or else make the move that leaves the best chance of winning."""
        solution = _solved(view, solution)
        if solution is None:
            aim = throwing.aim_of("expert", view, rng)
            return Advice(expert.choose(view, rng)) if aim is None else Advice(aim, kind="bomb")
        sure = [square for square in view.closed_squares() if solution.chances[square] == 1]
        if sure and not throwing.is_last_chance(view, len(sure)):
            return Advice(throwing.sure_mine(view, solution.chances, sure, rng))
        root = root_of(Sample(view, solution, self.layouts, rng))
        dig = self._take(root, rng.choice(sure)) if sure else self._guess(root, rng)
        if may_throw(view) and (throw := best_throw(root, self.model(view), dig.winning or 0)):
            return Advice(throw[0], kind="bomb", winning=throw[1])
        return dig

    def worths(
        self, view: View, moves: list[Move], rng: Rng, solution: Solution | None
    ) -> list[float] | None:
        """The chance of winning after each move, if the position is one that Master can sample."""
        if (solution := _solved(view, solution)) is None:
            return None
        root = root_of(Sample(view, solution, self.layouts, rng))
        return [self._worth(root, move) for move in moves]

    def model(self, view: View) -> Model:
        """The one for a careful rival, or while a bomb is held for any."""
        return Model(shipped("bombs" if is_armed(view) else "careful"), self.slack)

    def _worth(self, root: Forks, move: Move) -> float:
        if move.kind == "bomb":
            return after_throw(root, self.model(root.sample.view), move.square)
        if root.chances[move.square, 0] == 1:
            return self._take(root, move.square).winning or 0
        prospects = Prospects(root, moves_of([np.array([move.square])]), self.floods)
        return float(prospects.mean(self._weigh(prospects)[0])[0])

    def _take(self, root: Forks, mine: Square) -> Advice:
        view = root.sample.view
        after = view_after(view, {mine: MINE})
        position = as_it_stands(after, root.sample.chances.tolist(), root.leaks)
        return Advice(mine, winning=float(self.model(view).chances(position, mover_takes=True)[0]))

    def _guess(self, root: Forks, rng: Rng) -> Advice:
        prospects = Prospects(root, moves_of(shortlists(root, self.candidates)), self.floods)
        mixed, model, values = self._weigh(prospects)
        winning, handed, blank = prospects.appraisal(mixed)
        best = int(winning.argmax())
        # The search knows only replies that dig.
        if _DECIDED < winning[best] < 1 - _DECIDED and not is_armed(root.sample.view):
            with suppress(TooComplexError):
                best = self.search.best(prospects, winning, values, model, rng)
        risks = float(handed[best]), float(blank[best])
        return Advice(int(prospects.moves.square[best]), *risks, winning=float(winning[best]))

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
        given = 0 if is_armed(view) else self.greedy
        chance, careful = greedy_chance(view) if given is None else given, self.model(view)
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


MASTER = Master()

COACH = Master(search=Search(finalists=3), greedy=0.0, slack=Slack(MASTER_SLACK, MASTER_SLACK))
"""For advice and review. It takes both sides to be equally careful, as `winning_chance` does."""
