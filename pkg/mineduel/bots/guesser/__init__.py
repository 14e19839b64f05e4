"""The best guess in Classic: the one that most often leads to a win, which need not be the safest.

Work is counted, never timed, so a view gets the same square on every device.
"""

from contextlib import suppress
from functools import cached_property
from typing import Literal, NamedTuple

from mineduel.bots.guesser.endgame import Endgame
from mineduel.bots.guesser.pockets import pocket_game, pockets_of
from mineduel.bots.guesser.prospects import Merit, best_prospect, merit_of, prospect_of
from mineduel.bots.guesser.signs import Weights
from mineduel.bots.guesser.survey import Survey
from mineduel.bots.guesser.weights import WEIGHTS
from mineduel.errors import IllegalMoveError, TooComplexError
from mineduel.grid import Square
from mineduel.messages import say
from mineduel.solver.estimate import solution_or_estimate
from mineduel.solver.exact import Solution
from mineduel.solver.listing import count_layouts, list_layouts
from mineduel.view import View

_MOST_LAYOUTS = 2_000
_MOST_CELLS = 1_000_000
"""In all the layouts together, which holds a vast field to fewer."""
_ENDGAME_WORK = 500_000

Reason = Literal["safe", "endgame", "fifty-fifty", "pocket", "safest", "lively", "estimate"] | Merit
"""`lively` passes over a safer square that can show nothing new."""


class Guess(NamedTuple):
    """A square to open, and why."""

    square: Square
    chance: float
    """Of a mine."""
    reason: Reason
    win: float | None = None
    """The chance of winning with perfect play, where the search reached the end."""
    progress: float | None = None
    """The chance that a safe square follows if this one is safe, where that was looked at."""


def best_guess(view: View) -> Guess:
    """The square to open. It is a safe one, if there is any."""
    return guess_from(view, *solution_or_estimate(view))


def guess_from(view: View, chances: list[float], solution: Solution | None) -> Guess:
    """The same, for a caller that has solved the view already."""
    return Guesser(view, solution).best() if solution else safest_of(view, chances, "estimate")


class Guesser:
    """The ways to choose in one position, which share what they work out."""

    def __init__(self, view: View, solution: Solution, weights: Weights = WEIGHTS) -> None:
        self._weights = weights
        self.view, self.solution, self.chances = view, solution, solution.chances
        self.safest = safest_of(view, self.chances, "safest")

    def best(self) -> Guess:
        """Perfect play if it can be found; else what cannot be avoided; else the best outlook."""
        if not self.safest.chance:
            return self.safest
        return self.perfect() or self.unavoidable or self.by_outlook()

    @cached_property
    def endgame(self) -> Endgame | None:
        """The search of the whole position, if it has few enough layouts."""
        grid = self.view.grid
        if count_layouts(self.solution) > min(_MOST_LAYOUTS, _MOST_CELLS // grid.size):
            return None
        squares = [square for square in self.view.closed_squares() if self.chances[square] < 1]
        try:
            return Endgame(grid, squares, list_layouts(grid, self.solution), _ENDGAME_WORK)
        except TooComplexError:
            return None

    @cached_property
    def survey(self) -> Survey | None:
        """What looking ahead needs, unless the position is too tangled for it."""
        try:
            return Survey(self.view, self.solution, self._weights)
        except TooComplexError:
            return None

    @cached_property
    def unavoidable(self) -> Guess | None:
        """A guess that waiting cannot improve. Taken now, it may help elsewhere."""
        grid = self.view.grid
        for squares, region in pockets_of(grid, self.solution):
            with suppress(TooComplexError):
                square, _ = pocket_game(grid, squares, region).best()
                return self._guess(square, "fifty-fifty" if region.layouts == [2] else "pocket")
            break  # one search's worth of work is all that pockets may waste
        if self.survey and self.survey.threats.unavoidable:
            best = best_prospect(self.survey, self.survey.threats.unavoidable)
            return self._guess(best.square, "fifty-fifty")
        return None

    def perfect(self) -> Guess | None:
        """A square with the best chance of winning, if the search can finish."""
        if not self.endgame:
            return None
        first = self.unavoidable
        try:
            square, win = self.endgame.best(first.square if first else None)
        except TooComplexError:
            return None
        guess = first if first and first.square == square else self._guess(square, "endgame")
        return guess._replace(win=win)

    def by_outlook(self) -> Guess:
        """The best of the nearly safest squares, looking one move ahead."""
        survey, safest = self.survey, self.safest
        if not survey or safest.square in survey.paths.aside or not (tried := survey.candidates()):
            return safest
        best = best_prospect(survey, tried)
        if best.dead:
            return safest
        reason: Reason = "safest"
        if best.chance > safest.chance:
            plain = prospect_of(survey, min(tried, key=self.chances.__getitem__))
            if plain.chance == best.chance or plain.dead:
                reason = "lively"
            elif plain.worth > best.worth:
                best, reason = plain, "safest" if plain.chance == safest.chance else "lively"
            else:
                reason = merit_of(best, plain)
        return self._guess(best.square, reason)._replace(progress=best.progress)

    def _guess(self, square: Square, reason: Reason) -> Guess:
        return Guess(square, self.chances[square], reason)


def safest_of(view: View, chances: list[float], reason: Reason) -> Guess:
    """The first square with the lowest chance: all that is left where nothing can be counted."""
    square = min(view.closed_squares(), key=chances.__getitem__, default=None)
    if square is None or chances[square] == 1:
        raise IllegalMoveError(say("refused-no-safe-left"))
    return Guess(square, chances[square], reason if chances[square] else "safe")
