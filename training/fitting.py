"""Fit the network to games, by temporal differences with the luck taken out.

A position's target is the mean value of the next move's outcomes, corrected by how wrong the
evaluation proved further on. Which outcome came up cancels out of it, so one game is worth dozens
of plain results. The targets depend on the weights, so the two are settled in turn.
"""

from typing import NamedTuple

import numpy as np
from self_play import Turns

from mineduel.bots.master.evaluation import UNIT, Weights, logistic
from mineduel.solver.arrays import Array

HIDDEN = 48
BATCH = 512
DECAY = 0.02


class Network:
    """The evaluation in floats, on inputs scaled to mean 0 and spread 1, with Adam's state."""

    def __init__(self, turns: Turns) -> None:
        self.names, self._random = turns.names, np.random.default_rng(0)
        self._one, self._scale = self.names.index("one"), self.names.index("scale")
        self._mean, self._spread = turns.inputs.mean(axis=0), turns.inputs.std(axis=0)
        self._mean[self._one], self._spread[self._one] = 0, 1
        hidden = self._random.normal(0, len(self.names) ** -0.5, (len(self.names), HIDDEN))
        hidden[:, 0] = 0
        hidden[self.names.index("lead"), 0] = 1.3 * self._spread[self.names.index("lead")]
        self._parts = [hidden.astype(np.float32), np.eye(1, HIDDEN, dtype=np.float32)[0]]
        self._moments = [np.zeros((2, *part.shape), np.float32) for part in self._parts]

    def chances(self, inputs: Array) -> Array:
        """The taker's chance of winning."""
        pieces = np.array_split(inputs, len(inputs) // 4096 + 1)
        return np.concatenate([self._forward(piece)[-1] for piece in pieces])

    def learn(self, inputs: Array, targets: Array, rate: float) -> None:
        """One pass, lowering the cross-entropy."""
        order = self._random.permutation(len(inputs))
        for batch in np.array_split(order, len(order) // BATCH + 1):
            scaled, hidden, chances = self._forward(inputs[batch])
            error = (chances - targets[batch]).astype(np.float32) * inputs[batch, self._scale]
            back = error[:, None] * self._parts[1] * (hidden != 0)
            slopes = scaled.T @ back, error @ hidden
            for part, (first, second), slope in zip(
                self._parts, self._moments, slopes, strict=True
            ):
                first[...] += 0.1 * (slope - first)
                second[...] += 0.01 * (slope * slope - second)
                part[..., 1:] *= 1 - rate * DECAY
                part[...] -= rate * first / (np.sqrt(second) + 1e-6)

    def weights(self) -> Weights:
        """As Master takes them: on unscaled inputs, and in whole units."""
        hidden = self._parts[0].astype(np.float64) / self._spread[:, None]
        hidden[self._one] -= self._mean @ hidden
        rows = dict(zip(self.names, np.rint(hidden * UNIT), strict=True))
        return Weights(rows, np.rint(self._parts[1].astype(np.float64) * UNIT))

    def _forward(self, inputs: Array) -> tuple[Array, Array, Array]:
        scaled = (inputs - self._mean) / self._spread
        hidden = scaled @ self._parts[0]
        np.maximum(hidden[:, 1:], 0, out=hidden[:, 1:])
        logits = hidden @ self._parts[1] * inputs[:, self._scale]
        return scaled, hidden, logistic(logits.astype(np.float64))


class Forecasts(NamedTuple):
    """Side 0's chance of winning at each turn."""

    expected: Array
    """Of the move, before its outcome is known."""
    reached: Array


def forecasts(turns: Turns, taker_wins: Array) -> Forecasts:
    """Given the evaluation of every outcome."""
    taker_wins = np.where(turns.won, 1, taker_wins)
    value = np.where(turns.taker, 1 - taker_wins, taker_wins)
    return Forecasts(np.add.reduceat(value * turns.weight, turns.starts), value[turns.happened])


def fit(network: Network, turns: Turns, passes: int, trust: float) -> None:
    """Settle the targets and the weights in turn.

    `trust` is how much of a later correction reaches the position one move before. More of it
    learns long plans sooner, and less of it is less noisy.
    """
    followed = np.flatnonzero(~turns.last & ~turns.won[turns.happened])
    positions = turns.happened[followed]
    inputs = turns.inputs[positions]
    for done in range(passes):
        expected, reached = forecasts(turns, network.chances(turns.inputs))
        surprise = correction = np.append(expected[1:] - reached[:-1], 0) * ~turns.last
        for _ in range(12):
            correction = surprise + trust * np.append(correction[1:], 0) * ~turns.last
        truth = (reached + correction)[followed]
        targets = np.where(turns.taker[positions], 1 - truth, truth)
        network.learn(inputs, targets, 0.004 * (1 - done / passes) ** 2)
