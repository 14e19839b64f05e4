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
from mineduel.solver.arrays import Array, columns, total
from mineduel.solver.exact import solve
from mineduel.view import FOUND, View

LIKELY = 0.1
_FLOODS = 24
_REPLIES = 3


def likely_outcomes(prospects: Prospects, moves: Array, least: float = LIKELY) -> Array:
    """Those of these moves."""
    outcomes = prospects.outcomes
    wanted = np.bincount(moves, minlength=len(prospects.moves.square))[outcomes.owner] > 0
    return np.flatnonzero(wanted & (outcomes.weight >= least))


def corrections(
    prospects: Prospects, values: Array, looked: Array, model: Model, ours: bool = True
) -> Array:
    """What to add to each move's chance of winning, once these outcomes' sequels are looked at."""
    looked, forks = _forks_after(prospects, looked)
    if forks is None:
        return np.zeros(len(prospects.moves.square))
    keeps_turn = prospects.outcomes.shown[looked] == MINE
    replies = Replies(forks, keeps_turn == ours, model)
    return changes(prospects, values, looked, replies.chances(replies.winning))


def changes(prospects: Prospects, values: Array, looked: Array, takers: Array) -> Array:
    """What each move gains if, after these outcomes, the side to move has these chances."""
    outcomes = prospects.outcomes
    gains = np.where(outcomes.shown[looked] == MINE, takers, 1 - takers) - values[looked]
    return np.bincount(
        outcomes.owner[looked], outcomes.weight[looked] * gains, len(prospects.moves.square)
    )


class Replies:
    """The moves that may be made in each fork, where `ours` says that it is Master's turn."""

    def __init__(self, forks: Forks, ours: Array, model: Model) -> None:
        self.searched = ours | (model.slack.rival == MASTER_SLACK)
        """Whether the mover makes the best of them, and not any."""
        lists = shortlists(forks, _REPLIES) if self.searched.any() else []
        if not self.searched.all():
            theirs = (greedy_choices if model.slack.rival == HARD_SLACK else careful_choices)(forks)
            lists = [(lists if best else theirs)[fork] for fork, best in enumerate(self.searched)]
        self.prospects = Prospects(forks, moves_of(lists), _FLOODS)
        self.values = self.prospects.values(model, ours[self.prospects.moves.fork])
        self.winning = self.prospects.mean(self.values)

    def chances(self, winning: Array) -> Array:
        """The mover's in each fork, given those after each move."""
        fork = self.prospects.moves.fork
        most = np.maximum.reduceat(winning, np.searchsorted(fork, np.arange(len(self.searched))))
        return np.where(self.searched, most, np.bincount(fork, winning) / np.bincount(fork))


def view_after(view: View, showing: dict[Square, int]) -> View:
    """Once these mines, or these numbers, are open: as the side that moves next has it."""
    (mover, rival), cells = view.scores, list(view.cells)
    for square, shown in showing.items():
        cells[square] = FOUND if shown == MINE else str(shown)
    is_miss = any(shown != MINE for shown in showing.values())
    scores = (rival, mover) if is_miss else (mover + len(showing), rival)
    return view._replace(cells="".join(cells), scores=scores)


def _forks_after(prospects: Prospects, looked: Array) -> tuple[Array, Forks | None]:
    """Those of these outcomes that do not end the game, and their forks."""
    root, moves, outcomes = prospects.forks, prospects.moves, prospects.outcomes
    shown, chances = outcomes.shown[looked], np.zeros((len(root.closed), len(looked)))
    for fork, outcome in enumerate(looked.tolist()):
        after = view_after(root.sample.view, outcomes.showing(moves, outcome))
        chances[:, fork] = solve(after).chances
    closed = root.closed & ~outcomes.opened(moves, len(chances))[:, looked]
    sure = closed & (chances == 1)
    mover = np.where(shown == MINE, root.mover - 1, root.rival) - total(sure)
    rival = np.where(shown == MINE, root.rival, root.mover)
    kept = np.flatnonzero((mover > 0) & ((chances > 0) & (chances < 1)).any(axis=0))
    parts = columns(outcomes.layouts, looked), chances, closed ^ sure, mover, rival
    forks = forks_of(root.sample, *(part.take(kept, -1) for part in parts)) if len(kept) else None
    return looked[kept], forks
