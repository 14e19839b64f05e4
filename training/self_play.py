"""Games turned into material for fitting: at each real decision, all that the move could show."""

from typing import NamedTuple

import numpy as np

from mineduel import referee
from mineduel.arena import Player
from mineduel.bots.master.evaluation import Slack, terms_of
from mineduel.bots.master.features import after_floods, after_outcomes
from mineduel.bots.master.floods import floods_of
from mineduel.bots.master.outcomes import BLANK, MINE, Sample, outcomes_of
from mineduel.fields import Field
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.arrays import Array
from mineduel.solver.exact import solve
from mineduel.solver.sampling import sample_layouts

LAYOUTS = 2048
FLOODS = 16


class Pairing(NamedTuple):
    """Two players, and how loosely each plays."""

    players: tuple[Player, Player]
    slack: Slack


class Turn(NamedTuple):
    """A move made with no sure mine in sight. Each array has an entry for each outcome."""

    terms: dict[str, Array]
    weight: Array
    taker: Array
    won: Array
    happened: int
    """The outcome that the game went on from."""


def play(pairing: Pairing, field: Field, rng: Rng) -> list[Turn]:
    """A game's turns. The last one decides it."""
    state = referee.begin(referee.Setup("duel", 2, field, rng.seed(), rng.below(2)))
    turns = []
    while state.layout and not state.over:
        view, side = state.view(), state.turn
        solution = solve(view)
        square = next((s for s in view.closed_squares() if solution.chances[s] == 1), None)
        if square is None:
            square = pairing.players[side](view, rng)
            # Fresh layouts, since those that chose the move flatter it. The true one is as fair a
            # draw as any, and putting it first makes sure that what really happened is among them.
            layouts = sample_layouts(view.grid, solution, LAYOUTS, rng)
            layouts[:, 0] = list(view.grid.values(state.layout.mines))
            slack = Slack(pairing.slack[side], pairing.slack[1 - side])
            turns.append(_turn(Sample(view, solution.chances, layouts), square, side, slack))
        state = referee.play(state, referee.Move("dig", square))
    # A flood may have given the winner more sure mines than single numbers show.
    turns[-1].won[turns[-1].happened] = True
    return turns


def _turn(sample: Sample, square: Square, side: int, slack: Slack) -> Turn:
    outcomes, shown = outcomes_of(sample, [square]), sample.shows[square, 0]
    hit = outcomes.shown == MINE
    quiet = after_outcomes(sample, [square], outcomes)
    flooded = after_floods(sample.view, floods_of(sample, [square], FLOODS))
    floods = len(flooded.won)
    before, after = terms_of(quiet, slack, hit), terms_of(flooded, slack, mover_takes=False)
    terms = {
        name: np.concatenate((before.get(name, 0 * hit), after.get(name, 0 * flooded.won)))
        for name in before | after
    }
    return Turn(
        {name: values.astype(np.float32) for name, values in terms.items()},
        np.concatenate((outcomes.weight, np.full(floods, outcomes.blank[0] / max(floods, 1)))),
        np.concatenate((np.where(hit, side, 1 - side), np.full(floods, 1 - side))),
        np.concatenate((quiet.won, flooded.won)),
        len(hit) if shown == BLANK else int(np.flatnonzero(outcomes.shown == shown)[0]),
    )
