"""Fit the network to games, by temporal differences with the luck taken out.

A position's target is the mean value of the next move's outcomes, corrected by how wrong the
evaluation proved further on. Which outcome came up cancels out of it, so one game is worth dozens
of plain results. The targets depend on the weights, so the two are settled in turn.
"""

import numpy as np
from games import Game, input_names

from mineduel.bots.master.evaluation import UNIT, Weights, logistic
from mineduel.solver.arrays import Array

BATCH = 512
RATE = 0.004
DECAY = 0.5
"""Strong, since moves differ by so little that any noise which is learnt decides between them."""
TRUST = 0.4
"""How much of a later correction reaches the position one move before. More of it learns long
plans sooner, and less of it is less noisy."""


class Network:
    """The evaluation in floats, on inputs scaled to mean 0 and spread 1, with Adam's state."""

    def __init__(self, table: Array, inputs: Array) -> None:
        self._table, self._random = table.copy(), np.random.default_rng(0)
        self._one, self._scale = input_names().index("one"), input_names().index("scale")
        self._mean, self._spread = inputs.mean(axis=0), inputs.std(axis=0) + 0.02
        self._mean[self._one], self._spread[self._one] = 0, 1
        hidden, output = table[: len(self._mean)].copy(), table[-1].copy()
        hidden[self._one] += self._mean @ hidden
        hidden *= self._spread[:, None]
        unused = output == 0
        hidden[:, unused] = self._random.normal(0, len(hidden) ** -0.5, (len(hidden), unused.sum()))
        self._parts, self._steps = [hidden, output], 0
        self._moments = [np.zeros((2, *part.shape), np.float32) for part in self._parts]

    def learn(self, inputs: Array, targets: Array, rate: float) -> None:
        """One pass, lowering the cross-entropy."""
        order = self._random.permutation(len(inputs))
        for batch in np.array_split(order, len(order) // BATCH + 1):
            scaled, scale = (inputs[batch] - self._mean) / self._spread, inputs[batch, self._scale]
            hidden = _rectified(scaled @ self._parts[0])
            chances = logistic((hidden @ self._parts[1] * scale).astype(np.float64))
            error = (chances - targets[batch]).astype(np.float32) * scale
            slopes = scaled.T @ (error[:, None] * (hidden != 0)) * self._parts[1], error @ hidden
            self._steps += 1
            step = rate * min(1, self._steps / 200)  # gently, until the moments are known
            for part, (first, second), slope in zip(
                self._parts, self._moments, slopes, strict=True
            ):
                first[...] += 0.1 * (slope - first)
                second[...] += 0.01 * (slope * slope - second)
                part[..., 1:] *= 1 - step * DECAY
                part[...] -= step * first / (np.sqrt(second) + 1e-6)

    def table(self) -> Array:
        """On unscaled inputs."""
        hidden, table = self._parts[0] / self._spread[:, None], self._table.copy()
        hidden[self._one] -= self._mean @ hidden
        table[: len(hidden)], table[-1] = hidden, self._parts[1]
        return table


def as_weights(table: Array) -> Weights:
    """As Master takes them, in whole units."""
    whole = np.rint(table.astype(np.float64) * UNIT)
    return Weights(dict(zip(input_names(), whole, strict=False)), whole[-1])


def forecasts(game: Game, table: Array) -> tuple[Array, Array]:
    """Side 0's chance of winning at each turn, before the move's outcome is known and after."""
    lead = _rectified(game.inputs @ table[: len(input_names())]) @ table[-1]
    scale = game.inputs[:, input_names().index("scale")]
    taker_wins = np.where(game.won, 1, logistic((lead * scale).astype(np.float64)))
    value = np.where(game.taker, 1 - taker_wins, taker_wins)
    return np.add.reduceat(value * game.weight, game.turns["start"]), value[game.turns["happened"]]


def luck(game: Game, table: Array) -> float:
    """How much better the moves turned out for side 0 than was to be expected.

    It averages zero whatever the weights, so a result less its luck has the result's mean.
    """
    expected, reached = forecasts(game, table)
    return float((reached - expected).sum())


def fit(table: Array, games: list[Game], passes: int) -> Array:
    """Settle the targets and the weights in turn."""
    inputs = np.concatenate([game.inputs[game.turns["happened"][_telling(game)]] for game in games])
    network = Network(table, inputs)
    for done in range(passes):
        targets = np.concatenate([_targets(game, table) for game in games])
        network.learn(inputs, targets, RATE * (1 - done / passes) ** 2)
        table = network.table()
    return table


def _telling(game: Game) -> Array:
    """The turns that were followed by a player's own choice, and not by an experiment."""
    followed: Array = np.append(game.turns["explored"][1:] == 0, True)
    return followed & ~game.won[game.turns["happened"]]


def _targets(game: Game, table: Array) -> Array:
    expected, reached = forecasts(game, table)
    telling, correction = _telling(game), 0.0
    truth = np.append(expected[1:], 1 - game.winner)
    for turn in range(len(truth))[::-1]:
        correction = (truth[turn] - reached[turn] + TRUST * correction) * telling[turn]
        truth[turn] = reached[turn] + correction
    targets: Array = np.where(game.taker[game.turns["happened"]], 1 - truth, truth)[telling]
    return targets


def _rectified(hidden: Array) -> Array:
    np.maximum(hidden[:, 1:], 0, out=hidden[:, 1:])
    return hidden
