"""The fitted evaluation: the taker's chance of winning, by logistic regression."""

import json
import pkgutil
from functools import cache
from typing import NamedTuple

import numpy as np

from mineduel.bots.master.features import Positions
from mineduel.solver.arrays import Array

WEIGHTS_FILE = "weights.json"

Weights = dict[str, float]
"""By the name of the term. A term that is left out counts for nothing."""

MASTER_SLACK, EXPERT_SLACK, HARD_SLACK = 0.0, 0.4, 1.0


class Slack(NamedTuple):
    """How loosely each side plays. A lead is worth less to a loose player, and against one."""

    mover: float
    rival: float


@cache
def shipped() -> Weights:
    """The weights that training/train_master.py fitted."""
    weights: Weights = json.loads(pkgutil.get_data(__name__, WEIGHTS_FILE) or b"")
    return weights


def terms_of(positions: Positions, slack: Slack, mover_takes: Array | bool) -> dict[str, Array]:
    """What the weights multiply."""
    taker, other = np.maximum(positions.taker, 1), np.maximum(positions.other, 1)
    left = taker + other - 1
    # Luck spreads the final score by about the root of the mines left: the unit of a lead.
    mine = 1 / np.sqrt(left)
    lead = (other - taker) * mine
    density = left / np.maximum(positions.undecided, left)
    loose = np.where(mover_takes, slack.mover, slack.rival) * np.ones(len(left))
    edge, both = slack.mover + slack.rival - 2 * loose, slack.mover + slack.rival
    terms = {
        "lead": lead,
        "lead, late": lead * mine,
        "lead, dense": lead * density,
        "lead squared": lead * abs(lead),
        "lead cubed": lead * lead * lead,
        "lead, loose": lead * both,
        "lead, large": lead * lead * mine,
        "move": mine,
        "move, late": mine * mine,
        "move, dense": mine * density,
        "move, loose": mine * both,
        "one to go": 1 / taker - 1 / other,
        "edge": edge,
        "edge, late": edge * mine,
        "edge, early": edge / mine,
        "edge, dense": edge * density,
        "edge, room": edge * np.sqrt(positions.undecided) / 10,
        "edge, lead": edge * lead * lead,
    }
    for name, mines in positions.details.items():
        terms[name] = mines * mine
        if name in _LOOSENESS_MATTERS:
            terms[f"{name}, loose"] = mines * mine * loose
    return terms


_LOOSENESS_MATTERS = frozenset({"likeliest", "likeliest is blank", "odd waits", "flood", "best"})


def win_chances(
    weights: Weights, positions: Positions, slack: Slack, mover_takes: Array | bool
) -> Array:
    """The taker's chance of winning in each position."""
    logits = np.zeros(len(positions.taker))
    for name, term in terms_of(positions, slack, mover_takes).items():
        logits += weights.get(name, 0) * term
    return np.where(positions.won, 1.0, logistic(logits))


def logistic(logits: Array) -> Array:
    """Without `exp`, whose last digit differs between machines."""
    growth = 1 + np.clip(logits, -16, 16) / 2**12
    for _ in range(12):
        growth = growth * growth
    chances: Array = growth / (1 + growth)
    return chances
