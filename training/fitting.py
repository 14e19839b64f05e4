"""Fit the network to games, by temporal differences with the luck taken out.

A position's target is the mean value of the next move's outcomes, corrected by how wrong the
evaluation proved further on. Which outcome came up cancels out of it, so one game is worth dozens
of plain results. The targets depend on the weights, so the two are settled in turn.
"""

from typing import NamedTuple

import numpy as np
from games import Game, input_names

from mineduel.bots.master.evaluation import UNIT, Weights
from mineduel.solver.arrays import Array

_BATCH = 512
_ROWS_AT_ONCE = 4096


class Fitting(NamedTuple):
    """How to fit."""

    passes: int
    rate: float = 0.003
    decay: float = 0.2
    """Moves differ by so little that any noise which is learnt decides between them."""
    trust: float = 0.5
    """How much of a later correction reaches the position one move before. More of it learns long
    plans sooner, and less of it is less noisy."""


class Material:
    """Games laid end to end."""

    def __init__(self, games: list[Game]) -> None:
        self.inputs, self.weight, self.taker, self.won = (
            np.concatenate([getattr(game, part) for game in games])
            for part in ("inputs", "weight", "taker", "won")
        )
        self.lengths = np.array([len(game.turns) for game in games])
        self.ends = np.cumsum(self.lengths)
        self.results = np.array([1 - game.winner for game in games])
        firsts = np.cumsum([0, *(len(game.weight) for game in games[:-1])]).repeat(self.lengths)
        starts, happened, explored = (
            np.concatenate([game.turns[part] for game in games])
            for part in ("start", "happened", "explored")
        )
        self.starts, self.happened = firsts + starts, firsts + happened
        followed = np.roll(explored == 0, -1)
        followed[self.ends - 1] = True
        self.telling = followed & ~self.won[self.happened]
        """The turns that were followed by a player's own choice, and not by an experiment."""

    def forecasts(self, table: Array) -> tuple[Array, Array]:
        """Side 0's chance of winning at each turn, before the move's outcome is known and after."""
        parts = np.array_split(self.inputs, len(self.inputs) // _ROWS_AT_ONCE + 1)
        hidden, scale = table[: len(input_names())], input_names().index("scale")
        logits = [_rectified(part @ hidden) @ table[-1] * part[:, scale] for part in parts]
        taker_wins = np.where(self.won, 1, _logistic(np.concatenate(logits)))
        value = np.where(self.taker, 1 - taker_wins, taker_wins)
        return np.add.reduceat(value * self.weight, self.starts), value[self.happened]

    def luck(self, table: Array) -> Array:
        """For each game, how much better the moves turned out for side 0 than was to be expected.

        It averages zero whatever the weights, so a result less its luck has the result's mean.
        """
        expected, reached = self.forecasts(table)
        return np.add.reduceat(reached - expected, self.ends - self.lengths)

    def targets(self, table: Array, trust: float) -> Array:
        """The taker's chance after each telling turn."""
        expected, reached = self.forecasts(table)
        truth, correction = np.roll(expected, -1), np.zeros(len(self.ends))
        truth[self.ends - 1] = self.results
        for back in range(1, self.lengths.max() + 1):
            games = np.flatnonzero(self.lengths >= back)
            turns = self.ends[games] - back
            error = truth[turns] - reached[turns] + trust * correction[games]
            correction[games] = error * self.telling[turns]
            truth[turns] = reached[turns] + correction[games]
        return np.where(self.taker[self.happened], 1 - truth, truth)[self.telling]


class Network:
    """The evaluation in floats, on inputs scaled to mean 0 and spread 1, with Adam's state."""

    def __init__(self, table: Array, inputs: Array, seed: int) -> None:
        self._table, self._random = table.copy(), np.random.default_rng(seed)
        self._one, self._scale = input_names().index("one"), input_names().index("scale")
        self._mean, self._spread = inputs.mean(axis=0), inputs.std(axis=0) + 0.02
        self._mean[self._one], self._spread[self._one] = 0, 1
        hidden, output = table[: len(self._mean)].copy(), table[-1].copy()
        hidden[self._one] += self._mean @ hidden
        hidden *= self._spread[:, None]
        unused = output == 0
        hidden[:, unused] = self._random.normal(0, len(hidden) ** -0.5, (len(hidden), unused.sum()))
        hidden[~inputs.any(axis=0)] = 0
        self._parts, self._steps = [hidden, output], 0
        self._moments = [np.zeros((2, *part.shape), np.float32) for part in self._parts]

    def learn(self, inputs: Array, targets: Array, rate: float, decay: float) -> None:
        """One pass, lowering the cross-entropy."""
        order = self._random.permutation(len(inputs))
        for batch in np.array_split(order, len(order) // _BATCH + 1):
            scaled, scale = (inputs[batch] - self._mean) / self._spread, inputs[batch, self._scale]
            hidden = _rectified(scaled @ self._parts[0])
            chances = _logistic(hidden @ self._parts[1] * scale)
            error = (chances - targets[batch]).astype(np.float32) * scale
            slopes = scaled.T @ (error[:, None] * (hidden != 0)) * self._parts[1], error @ hidden
            self._steps += 1
            step = rate * min(1, self._steps / 200)  # gently, until the moments are known
            for part, (first, second), slope in zip(
                self._parts, self._moments, slopes, strict=True
            ):
                first[...] += 0.1 * (slope - first)
                second[...] += 0.01 * (slope * slope - second)
                part[..., 1:] *= 1 - step * decay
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
    rows = zip(input_names(), whole, strict=False)
    return Weights({name: row for name, row in rows if row.any()}, whole[-1])


def fit(table: Array, material: Material, fitting: Fitting, seed: int) -> Array:
    """Settle the targets and the weights in turn."""
    inputs = material.inputs[material.happened[material.telling]]
    network = Network(table, inputs, seed)
    for done in range(fitting.passes):
        rate = fitting.rate * (1 - done / fitting.passes) ** 2
        network.learn(inputs, material.targets(table, fitting.trust), rate, fitting.decay)
        table = network.table()
    return table


def _logistic(logits: Array) -> Array:
    return (1 + np.tanh(logits / 2)) / 2


def _rectified(hidden: Array) -> Array:
    np.maximum(hidden[:, 1:], 0, out=hidden[:, 1:])
    return hidden
