"""A second move of look-ahead, to part squares that look alike after one.

After each likely outcome the chances are counted afresh, and whoever is to move takes the sure
mines. Master then makes its best move. A careful rival counts mines, and a greedy one opens a
likeliest square.
"""

import numpy as np

from mineduel.bots.master.appraisal import Prospects
from mineduel.bots.master.choices import careful_choices, greedy_choices
from mineduel.bots.master.evaluation import HARD_SLACK, MASTER_SLACK, Model
from mineduel.bots.master.forks import Forks, forks_of, moves_of
from mineduel.bots.master.sample import MINE
from mineduel.bots.master.shortlist import shortlists
from mineduel.grid import Square
from mineduel.solver.arrays import Array, total
from mineduel.solver.exact import solve
from mineduel.view import FOUND, View

_LIKELY = 0.1
_FLOODS = 24
_REPLIES = 3


def corrections(prospects: Prospects, values: Array, finalists: Array, model: Model) -> Array:
    """What to add to each move's chance of winning, once the finalists' sequels are looked at."""
    outcomes, count = prospects.outcomes, len(prospects.moves.square)
    wanted = np.bincount(finalists, minlength=count)[outcomes.owner] > 0
    looked = np.flatnonzero(wanted & (outcomes.weight >= _LIKELY))
    looked, forks = _forks_after(prospects, looked)
    if forks is None:
        return np.zeros(count)
    ours = outcomes.shown[looked] == MINE
    takers = _takers_chances(forks, ours, model)
    changes = np.where(ours, takers, 1 - takers) - values[looked]
    return np.bincount(outcomes.owner[looked], outcomes.weight[looked] * changes, count)


def _forks_after(prospects: Prospects, looked: Array) -> tuple[Array, Forks | None]:
    """Those of these outcomes that do not end the game, and their forks."""
    root, outcomes = prospects.forks, prospects.outcomes
    squares, shown = prospects.moves.square[outcomes.owner[looked]], outcomes.shown[looked]
    chances = np.zeros((len(root.closed), len(looked)))
    for fork, (square, number) in enumerate(zip(squares.tolist(), shown.tolist(), strict=True)):
        chances[:, fork] = solve(_showing(root.sample.view, square, number)).chances
    closed = root.closed & (np.arange(len(chances))[:, None] != squares)
    sure = closed & (chances == 1)
    mover = np.where(shown == MINE, root.mover - 1, root.rival) - total(sure)
    rival = np.where(shown == MINE, root.rival, root.mover)
    kept = np.flatnonzero((mover > 0) & ((chances > 0) & (chances < 1)).any(axis=0))
    parts = outcomes.layouts.take(looked, axis=1), chances, closed ^ sure, mover, rival
    forks = forks_of(root.sample, *(part.take(kept, -1) for part in parts)) if len(kept) else None
    return looked[kept], forks


def _showing(view: View, square: Square, shown: int) -> View:
    cell = FOUND if shown == MINE else str(shown)
    return view.showing(square, cell)


def _takers_chances(forks: Forks, ours: Array, model: Model) -> Array:
    lists = shortlists(forks, _REPLIES)
    best = ours | (model.slack.rival == MASTER_SLACK)
    if not best.all():
        theirs = (greedy_choices if model.slack.rival == HARD_SLACK else careful_choices)(forks)
        lists = [(lists if searched else theirs)[fork] for fork, searched in enumerate(best)]
    moves = moves_of(lists)
    replies = Prospects(forks, moves, _FLOODS)
    winning = replies.mean(replies.values(model, ours[moves.fork]))
    most = np.maximum.reduceat(winning, np.searchsorted(moves.fork, np.arange(len(lists))))
    return np.where(best, most, np.bincount(moves.fork, winning) / np.bincount(moves.fork))
