"""One move of look-ahead: the chance of winning after opening each of some squares."""

from typing import NamedTuple

import numpy as np

from mineduel.bots.master.evaluation import Model
from mineduel.bots.master.features import after_floods, after_outcomes
from mineduel.bots.master.floods import floods_of
from mineduel.bots.master.forks import Forks, Moves
from mineduel.bots.master.outcomes import outcomes_of
from mineduel.bots.master.pockets import with_pockets
from mineduel.bots.master.sample import MINE
from mineduel.solver.arrays import Array


class Appraisal(NamedTuple):
    """For each of some squares, what opening it means for the mover."""

    winning: Array
    """The chance of winning."""
    handed: Array
    """The sure mines that it hands to the rival, on average."""
    blank: Array


class Prospects:
    """The positions that some moves can lead to, with so many floods played out from each."""

    def __init__(self, forks: Forks, moves: Moves, floods: int) -> None:
        self.forks, self.moves = forks, moves
        outcomes = outcomes_of(forks, moves)
        self._blank = outcomes.blank
        outcomes, blanks = with_pockets(forks, moves, outcomes)
        self.outcomes = outcomes
        self._quiet = after_outcomes(forks, moves, outcomes)
        self._floods = played = floods_of(forks, moves, floods, blanks)
        self._flooded = after_floods(forks, moves.fork[played.owner], played)
        self._hit = outcomes.shown == MINE
        flood_weight = outcomes.blank[played.owner] / np.bincount(played.owner)[played.owner]
        self._owner = np.concatenate((outcomes.owner, played.owner))
        self._weight = np.concatenate((outcomes.weight, flood_weight))

    def values(self, model: Model, ours: Array | bool = True) -> Array:
        """The mover's chance of winning after each outcome, and then after each flood.

        `ours` says of each move whether the model's own side makes it.
        """
        ours = np.broadcast_to(ours, len(self.moves.square))
        taker = model.chances(self._quiet, self._hit == ours[self.outcomes.owner])
        quiet = np.where(self._hit, taker, 1 - taker)
        if not len(self._floods.owner):
            return quiet
        flooded = 1 - model.chances(self._flooded, ~ours[self._floods.owner])
        return np.concatenate((quiet, flooded))

    def mean(self, values: Array) -> Array:
        """Each move's mean of such values. `bincount` adds in one order everywhere."""
        return np.bincount(self._owner, values * self._weight, len(self.moves.square))

    def appraisal(self, values: Array) -> Appraisal:
        """What each move comes to, given those values."""
        handed = np.concatenate((np.where(self._hit, 0, self._quiet.sure), self._floods.sure))
        return Appraisal(self.mean(values), self.mean(handed), self._blank)
