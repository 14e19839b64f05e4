"""The fitted evaluation: the taker's chance of winning, from a network with one hidden layer."""

import json
import pkgutil
from functools import cache
from typing import NamedTuple

import numpy as np

from mineduel.bots.master.features import Bombs, Positions
from mineduel.solver.arrays import Array

UNIT = 1024
"""Weights and inputs are whole multiples of its inverse, so sums are exact in any order."""

MASTER_SLACK, CAREFUL_SLACK, HARD_SLACK = 0.0, 0.2, 1.0


class Slack(NamedTuple):
    """How loosely each side plays. A lead is worth less to a loose player, and against one."""

    mover: float
    rival: float


class Weights(NamedTuple):
    """In whole units. The first hidden value is passed on as it is, and the rest if over 0."""

    hidden: dict[str, Array]
    """By the name of the input. An input that is left out counts for nothing."""
    output: Array


class Model(NamedTuple):
    """A network, and the two players that it is asked about."""

    weights: Weights
    slack: Slack

    def chances(self, positions: Positions, mover_takes: Array | bool) -> Array:
        """The taker's chance of winning in each position."""
        inputs = inputs_of(positions, self.slack, mover_takes)
        chances = np.where(positions.won, 1.0, evaluate(self.weights, inputs))
        return np.where(positions.other > 0, chances, 0.0)


@cache
def shipped(name: str) -> Weights:
    """The network for `careful` or `greedy` rivals, or for `bombs`."""
    saved = json.loads(pkgutil.get_data(__name__, f"{name}.json") or b"")
    hidden = {name: np.array(row, np.float64) for name, row in saved["hidden"].items()}
    return Weights(hidden, np.array(saved["output"], np.float64))


def inputs_of(positions: Positions, slack: Slack, mover_takes: Array | bool) -> dict[str, Array]:
    """What the network sees. It answers with the taker's lead, and `scale` makes that a logit."""
    taker, other = np.maximum(positions.taker, 1), np.maximum(positions.other, 1)
    left = taker + other - 1
    one = np.ones(len(left))
    # Luck spreads the final score by about the root of the mines left.
    scale = 1 / np.sqrt(left)
    loose = np.where(mover_takes, slack.mover, slack.rival) * one
    edge = slack.mover + slack.rival - 2 * loose
    bombs = _of_bombs(positions.bombs, taker, other, positions.sure) if positions.bombs else {}
    return (
        positions.details
        | bombs
        | {
            "one": one,
            "scale": scale,
            "lead": other - taker,
            "scaled lead": (other - taker) * scale,
            "left": left / 10,
            "taker to go": 1 / taker,
            "other to go": 1 / other,
            "undecided": positions.undecided / 50,
            "density": left / np.maximum(positions.undecided, left),
            "loose": loose,
            "edge": edge,
            "edge, left": edge * left / 10,
            "edge, undecided": edge * positions.undecided / 50,
            "edge, ground": edge * positions.details["ground"],
            "lead, clipped": np.clip(other - taker, -2, 2),
        }
    )


def _of_bombs(bombs: Bombs, taker: Array, other: Array, sure: Array) -> dict[str, Array]:
    own, theirs = bombs.taker * np.ones(len(taker)), bombs.other * np.ones(len(taker))
    behind, ahead = np.clip(taker - other, 0, 1), np.clip(other - taker, 0, 1)
    could = own * np.clip(taker + sure - other, 0, 1)  # by leaving some of the sure mines
    finish, other_finish = (
        np.clip((bombs.richest - needed + 2.5) / 4, 0, 1) for needed in (taker, other)
    )
    return {
        "bomb": own,
        "bomb, may": own * behind,
        "bomb, could": could,
        "bomb, richest": own * bombs.richest / 4,
        "bomb, finish": own * finish,
        "bomb, finish now": could * finish,
        "other bomb": theirs,
        "other bomb, may": theirs * ahead,
        "other bomb, level": theirs * np.clip(other - taker + 1, 0, 1),
        "other bomb, richest": theirs * bombs.richest / 4,
        "other bomb, finish": theirs * other_finish,
        "other bomb, finish now": theirs * ahead * other_finish,
    }


def evaluate(weights: Weights, inputs: dict[str, Array]) -> Array:
    """The network's answer, as a chance."""
    names = [name for name in inputs if name in weights.hidden]
    whole = np.rint(np.array([inputs[name] for name in names], np.float64).T * UNIT)
    hidden = whole @ np.array([weights.hidden[name] for name in names])
    hidden[:, 1:] = np.maximum(hidden[:, 1:], 0)
    return logistic(hidden @ weights.output * inputs["scale"] / UNIT**3)


def logistic(logits: Array) -> Array:
    """Without `exp`, whose last digit differs between machines."""
    growth = 1 + np.clip(logits, -16, 16) / 2**12
    for _ in range(12):
        growth = growth * growth
    chances: Array = growth / (1 + growth)
    return chances
