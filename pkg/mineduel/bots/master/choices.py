"""What each kind of rival would open: for each fork, a fair few of the squares that it ties."""

import numpy as np

from mineduel.bots.master.floods import floods_of
from mineduel.bots.master.forks import Forks, moves_of
from mineduel.bots.master.shortlist import pockets_of, rough_worths
from mineduel.solver.arrays import Array

_GREEDY_TIES = 6
_CAREFUL_TIES = 3
_CAREFUL_TRIES = 6
_CAREFUL_POCKETS = 2
_FLOODS = 24


def greedy_choices(forks: Forks) -> list[Array]:
    """The likeliest squares."""
    chances = np.where(forks.closed, forks.chances, -1)
    lists = []
    for likeliest, blanks in zip((chances == chances.max(axis=0)).T, forks.blanks.T, strict=True):
        ties = np.flatnonzero(likeliest)
        # They differ most in their risk of a flood, so spread the tries evenly over that.
        lists.append(_some(ties[np.argsort(blanks[ties], kind="stable")], _GREEDY_TIES))
    return lists


def careful_choices(forks: Forks) -> list[Array]:
    """The most mines won less mines handed over, with the floods that matter played out."""
    worths = np.where(forks.closed, rough_worths(forks), -np.inf)
    orders = np.argsort(-worths.T, axis=1, kind="stable")[:, :_CAREFUL_TRIES]
    tries = (order[forks.closed[order, fork]] for fork, order in enumerate(orders))
    both = zip(tries, pockets_of(forks, _CAREFUL_POCKETS), strict=True)
    moves = moves_of([np.array(sorted({*some.tolist(), *more})) for some, more in both])
    floods, count = floods_of(forks, moves, _FLOODS), len(moves.square)
    played = np.maximum(np.bincount(floods.owner, minlength=count), 1)
    handed = np.bincount(floods.owner, floods.handed, count) / played
    tried = moves.square, moves.fork
    worths[tried] = forks.chances[tried] - forks.leaks[tried] - forks.blanks[tried] * handed
    return [_some(np.flatnonzero(best), _CAREFUL_TIES) for best in (worths == worths.max(axis=0)).T]


def _some(ties: Array, most: int) -> Array:
    tries = min(len(ties), most)
    return ties.take(np.arange(1, 2 * tries, 2) * len(ties) // (2 * tries))
