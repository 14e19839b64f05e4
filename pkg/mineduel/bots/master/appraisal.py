"""One move of look-ahead: each square's worth is the mean over all that it could show."""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.evaluation import Slack, Weights, win_chances
from mineduel.bots.master.features import after_floods, after_outcomes
from mineduel.bots.master.floods import floods_of
from mineduel.bots.master.outcomes import MINE, Sample, outcomes_of, sure_counts
from mineduel.grid import Square
from mineduel.solver.arrays import Array

_SCREEN_LAYOUTS = 1024
_TYPICAL_FLOOD = 2.5
"""Mines handed over. Only the shortlist relies on it."""
_TOO_FEW_TO_TELL = 6
"""Among fewer layouts, squares look sure by accident."""
_OF_A_KIND = 2


class Appraisal(NamedTuple):
    """For each of some squares, what opening it means for the mover."""

    winning: Array
    """The chance of winning the game."""
    handed: Array
    """The sure mines that the rival can expect from it."""
    blank: Array


def shortlist(sample: Sample, length: int) -> list[Square]:
    """The most promising squares by a quick count of mines won and handed over."""
    squares: list[Square] = np.flatnonzero(sample.closed).tolist()
    outcomes = outcomes_of(sample, squares, _SCREEN_LAYOUTS)
    telling = (outcomes.shown != MINE) & (outcomes.size >= _TOO_FEW_TO_TELL)
    handed = sure_counts(sample, outcomes) * outcomes.weight * telling
    worth = sample.chances[squares] - np.bincount(outcomes.owner, handed, len(squares))
    worth -= _TYPICAL_FLOOD * outcomes.blank
    order = np.argsort(-worth, kind="stable")
    chances = sample.chances[squares][order]
    waits = ((np.bincount(outcomes.owner, minlength=len(squares)) == 1) & (worth == 0))[order]
    # What a quiet move or the likeliest one leaves may outweigh its count, so a few are tried.
    kinds = waits, (chances == 0) & ~waits, chances >= chances.max() - 0.1
    picked = [*order[~waits][:length], *(i for kind in kinds for i in order[kind][:_OF_A_KIND])]
    return [squares[index] for index in dict.fromkeys(picked)]


def appraise(
    sample: Sample, squares: list[Square], weights: Weights, floods: int, slack: Slack
) -> Appraisal:
    """Weigh these squares, playing out so many floods from each."""
    outcomes = outcomes_of(sample, squares)
    hit = outcomes.shown == MINE
    positions = after_outcomes(sample, squares, outcomes)
    taker = win_chances(weights, positions, slack, hit)
    winning = np.zeros(len(squares))
    handed = np.zeros(len(squares))
    np.add.at(winning, outcomes.owner, np.where(hit, taker, 1 - taker) * outcomes.weight)
    np.add.at(handed, outcomes.owner, np.where(hit, 0, positions.sure) * outcomes.weight)
    if outcomes.blank.any():
        played = floods_of(sample, squares, floods)
        taker = win_chances(weights, after_floods(sample.view, played), slack, False)
        weight = outcomes.blank[played.owner] / np.bincount(played.owner)[played.owner]
        np.add.at(winning, played.owner, (1 - taker) * weight)
        np.add.at(handed, played.owner, played.sure * weight)
    return Appraisal(winning, handed, outcomes.blank)
