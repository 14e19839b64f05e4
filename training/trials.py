"""Try several guesses from one position, and play each out with the luck taken out.

A guess that would hit a mine goes on in a layout where it does not, and the game's worth is
multiplied by its chance of being safe. That keeps the mean, and most of the noise goes.
"""

from collections.abc import Callable, Iterator
from functools import cache, partial
from typing import NamedTuple
from zlib import crc32

import numpy as np
from classic_games import Stuck, begun

from mineduel.bots.guesser import Guess, Guesser, safest_of
from mineduel.bots.guesser.prospects import tried_of
from mineduel.bots.guesser.signs import Sight, Site, Weights
from mineduel.fields import Field
from mineduel.grid import Square, only, set_of
from mineduel.referee.layout import layout_of
from mineduel.rng import Rng
from mineduel.solver.estimate import solution_or_estimate
from mineduel.solver.sampling import sample_layouts
from mineduel.view import View

Policy = Callable[[View], Guess]

_BEST_TRIED, _OTHERS_TRIED = 3, 1


class Trial(NamedTuple):
    """One guess."""

    site: Site
    sight: Sight
    winning: float
    """On average, its chance of winning if it is safe."""


def policy_of(weights: Weights) -> Policy:
    """The guesser with these weights. It remembers, since rival trials often meet again."""
    return cache(partial(_guess, weights))


def winning(game: Stuck | None, policy: Policy) -> float:
    """On average, the policy's chance of winning from here."""
    alive = 1.0
    while game:
        guess = policy(game.view)
        if guess.win is not None:
            return alive * guess.win
        if not game.solution and only(guess.square) & game.layout.mines:
            return 0.0
        alive *= 1 - guess.chance if game.solution else 1
        game = _surviving(game, guess.square)
    return alive


def trials_of(field: Field, weights: Weights, rng: Rng) -> Iterator[list[Trial]]:
    """For each position of one game in which the weights decide."""
    game, policy = begun(field, rng), policy_of(weights)
    while game and game.solution and (guess := policy(game.view)).win is None:
        guesser = Guesser(game.view, game.solution, weights)
        if (survey := guesser.survey) and not guesser.unavoidable:
            living = (each for each in tried_of(survey, survey.candidates()) if not each.dead)
            ranked = sorted(living, key=lambda each: -each.worth)
            unlike = list({round(each.worth, 9): each for each in ranked}.values())
            best, others = unlike[:_BEST_TRIED], unlike[_BEST_TRIED:]
            if len(tried := best + rng.sample(others, min(len(others), _OTHERS_TRIED))) > 1:
                sequels = [winning(_surviving(game, each.square), policy) for each in tried]
                sites = [survey.site(each.square) for each in tried]
                yield list(map(Trial, sites, [each.sight for each in tried], sequels))
        game = _surviving(game, guess.square)


def _guess(weights: Weights, view: View) -> Guess:
    chances, solution = solution_or_estimate(view)
    if not solution:
        return safest_of(view, chances, "estimate")
    return Guesser(view, solution, weights).best()


def _surviving(game: Stuck, square: Square) -> Stuck | None:
    """The spare layouts depend on the game alone, so that rival guesses share them."""
    grid, mines = game.view.grid, game.layout.mines
    rng = Rng(crc32(f"{game.view.cells}{mines:x}".encode()))
    while only(square) & mines:
        assert game.solution
        mines = set_of(np.flatnonzero(sample_layouts(grid, game.solution, 1, rng)).tolist())
    return game._replace(layout=layout_of(grid, mines)).after(square)
