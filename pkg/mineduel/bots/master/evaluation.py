"""The fitted evaluation: the taker's chance of winning, from a network with one hidden layer."""

import json
import pkgutil
from functools import cache
from typing import NamedTuple

import numpy as np

from mineduel.bots.master.features import Positions
from mineduel.solver.arrays import Array

WEIGHTS_FILE = "weights.json"

UNIT = 1024
"""Weights and inputs are whole multiples of its inverse, so sums are exact in any order."""

MASTER_SLACK, EXPERT_SLACK, HARD_SLACK = 0.0, 0.4, 1.0


class Slack(NamedTuple):
    """How loosely each side plays. A lead is worth less to a loose player, and against one."""

    mover: float
    rival: float


EQUALS = Slack(EXPERT_SLACK, EXPERT_SLACK)
"""Two equally careful sides, so that one's chance of winning is the other's of losing."""


class Weights(NamedTuple):
    """In whole units. The first hidden value is passed on as it is, and the rest if over 0."""

    hidden: dict[str, Array]
    """By the name of the input. An input that is left out counts for nothing."""
    output: Array


@cache
def shipped() -> Weights:
    """The weights that training/train_master.py fitted."""
    saved = json.loads(pkgutil.get_data(__name__, WEIGHTS_FILE) or b"")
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
    return positions.details | {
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
    }


def win_chances(
    weights: Weights, positions: Positions, slack: Slack, mover_takes: Array | bool
) -> Array:
    """The taker's chance of winning in each position."""
    return np.where(positions.won, 1.0, evaluate(weights, inputs_of(positions, slack, mover_takes)))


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
