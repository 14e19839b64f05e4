"""Fit the weights to games, by temporal differences with the luck taken out.

A position's target is the mean value of the next move's outcomes, corrected by how wrong the
evaluation proved further on. Which outcome came up cancels out of it, so one game is worth dozens
of plain results. The targets depend on the weights, so the two are settled in turn.
"""

from typing import NamedTuple

import numpy as np
from self_play import Turn

from mineduel.bots.master.evaluation import Weights, logistic
from mineduel.solver.arrays import Array

TRUST = 0.75
"""How much of a later correction reaches the position one move before."""
PASSES = 40
RIDGE = 0.3


class Game(NamedTuple):
    """A game's turns laid end to end, with an entry for each outcome."""

    names: list[str]
    terms: Array
    weight: Array
    taker: Array
    won: Array
    starts: Array
    """Where each turn's outcomes start."""
    happened: Array


def packed(turns: list[Turn]) -> Game:
    """Turns as a few large arrays."""
    starts = np.cumsum([0] + [len(turn.weight) for turn in turns[:-1]])
    return Game(
        list(turns[0].terms),
        np.concatenate([np.column_stack(list(turn.terms.values())) for turn in turns]),
        np.concatenate([turn.weight for turn in turns]),
        np.concatenate([turn.taker for turn in turns]),
        np.concatenate([turn.won for turn in turns]),
        starts,
        starts + [turn.happened for turn in turns],
    )


def forecasts(game: Game, weights: Array) -> tuple[Array, Array]:
    """Side 0's chance of winning at each turn: expected of the move, and reached by it."""
    taker_wins = np.where(game.won, 1, logistic((game.terms @ weights).astype(np.float64)))
    value = np.where(game.taker, 1 - taker_wins, taker_wins)
    return np.add.reduceat(value * game.weight, game.starts), value[game.happened]


def targets_of(game: Game, weights: Array, trust: float) -> Array:
    """The taker's chance of winning in each position that was reached, but the last."""
    expected, reached = forecasts(game, weights)
    surprises = expected[1:] - reached[:-1]
    later = np.arange(len(surprises)) - np.arange(len(surprises))[:, None]
    truth = reached[:-1] + np.where(later >= 0, trust ** abs(later), 0) @ surprises
    return np.where(game.taker[game.happened[:-1]], 1 - truth, truth)


def fitted(games: list[Game], start: Weights, trust: float = TRUST) -> Weights:
    """The weights that the games bear out."""
    names = games[0].names
    weights = np.array([start.get(name, 0) for name in names])
    undecided = np.concatenate([~game.won[game.happened[:-1]] for game in games])
    terms = np.concatenate([game.terms[game.happened[:-1]] for game in games])[undecided]
    terms = terms.astype(np.float64)
    for _ in range(PASSES):
        single = weights.astype(np.float32)
        targets = np.concatenate([targets_of(game, single, trust) for game in games])[undecided]
        chances = logistic(terms @ weights)
        curvature = (terms.T * (chances * (1 - chances))) @ terms + RIDGE * np.eye(len(names))
        weights += np.linalg.solve(curvature, terms.T @ (targets - chances) - RIDGE * weights)
    return {name: round(float(weight), 4) for name, weight in zip(names, weights, strict=True)}
