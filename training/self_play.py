"""Games turned into material for fitting: at each real decision, all that the move could show."""

from typing import NamedTuple

import numpy as np

from mineduel import referee
from mineduel.arena import Player
from mineduel.bots.master.appraisal import shortlist
from mineduel.bots.master.evaluation import Slack, inputs_of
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


class Turns(NamedTuple):
    """Moves made with no sure mine in sight, with all their outcomes laid end to end."""

    names: list[str]
    inputs: Array
    """`[outcome, input]`"""
    weight: Array
    taker: Array
    won: Array
    starts: Array
    """Where each turn's outcomes start."""
    happened: Array
    """The outcome that each turn had."""
    last: Array
    """Whether the turn that follows is not the player's own answer to this one."""


def joined(parts: list[Turns]) -> Turns:
    """Turns one after another."""
    offsets = np.cumsum([0] + [len(part.weight) for part in parts[:-1]])
    moved = [
        part._replace(starts=part.starts + offset, happened=part.happened + offset)[1:]
        for part, offset in zip(parts, offsets, strict=True)
    ]
    return Turns(parts[0].names, *map(np.concatenate, zip(*moved, strict=True)))


def play(pairing: Pairing, field: Field, rng: Rng, exploring: int = 0) -> Turns:
    """A game's turns. Side 0 tries another promising square on `exploring` percent of them."""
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
            sample = Sample(view, solution.chances, layouts)
            slack = Slack(pairing.slack[side], pairing.slack[1 - side])
            turns.append(_turn(sample, square, side, slack))
            if not side and rng.below(100) < exploring:
                turns[-1].last[0] = True
                square = rng.choice(shortlist(sample, 4))
                turns.append(_turn(sample, square, side, slack))
        state = referee.play(state, referee.Move("dig", square))
    # A flood may have given the winner more sure mines than single numbers show.
    turns[-1].won[turns[-1].happened] = turns[-1].last[0] = True
    return joined(turns)


def _turn(sample: Sample, square: Square, side: int, slack: Slack) -> Turns:
    outcomes, shown = outcomes_of(sample, [square]), sample.shows[square, 0]
    hit = outcomes.shown == MINE
    quiet = after_outcomes(sample, [square], outcomes)
    flooded = after_floods(sample.view, floods_of(sample, [square], FLOODS))
    floods = len(flooded.won)
    before, after = inputs_of(quiet, slack, hit), inputs_of(flooded, slack, mover_takes=False)
    names = list(before | after)
    inputs = np.zeros((len(hit) + floods, len(names)), np.float32)
    for column, name in enumerate(names):
        inputs[: len(hit), column], inputs[len(hit) :, column] = (
            before.get(name, 0),
            after.get(name, 0),
        )
    return Turns(
        names,
        inputs,
        np.concatenate((outcomes.weight, np.full(floods, outcomes.blank[0] / max(floods, 1)))),
        np.concatenate((np.where(hit, side, 1 - side), np.full(floods, 1 - side))),
        np.concatenate((quiet.won, flooded.won)),
        np.array([0]),
        np.array([len(hit)]) if shown == BLANK else np.flatnonzero(outcomes.shown == shown),
        np.array([False]),
    )
