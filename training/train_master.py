"""Fit Master's evaluation on self-play, and write its weights.

Each round plays games with the weights so far, and fits new ones to the latest rounds' games.
"""

import json
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np
from fitting import Network, fit
from self_play import Pairing, Turns, joined, play

from mineduel.arena.workers import cores, results_of
from mineduel.bots import expert, hard
from mineduel.bots.master import Master, evaluation
from mineduel.bots.master.evaluation import (
    EXPERT_SLACK,
    HARD_SLACK,
    MASTER_SLACK,
    UNIT,
    Slack,
    Weights,
)
from mineduel.fields import FIELDS
from mineduel.rng import Rng

SHIPPED = Path(evaluation.__file__).with_name(evaluation.WEIGHTS_FILE)
COUNTING_MINES = Weights({"lead": np.array([UNIT])}, np.array([UNIT]))
EXPLORING = 15
FIELD_CYCLE = ("small", "medium", "small", "medium", "small", "medium", "small", "medium", "big")

_STREAM = 1000  # apart from the seeds of every reported match


class Round(NamedTuple):
    """Games to play, and how to fit them together with those of the rounds before."""

    games: int
    rounds_used: int = 3
    passes: int = 30
    trust: float = 0.7


ROUNDS = (*map(Round, (500, 1000, 1500, 2000, 2500)), Round(5000, 5, 120, 0.45))


def game(weights: Weights, stage: int, number: int) -> Turns:
    """Master against Hard or Expert, or the game that the chance of winning describes."""
    rng, field = Rng(_STREAM, stage, number), FIELDS["duel"][FIELD_CYCLE[number % len(FIELD_CYCLE)]]
    if number % 7 == 0:
        return play(Pairing((expert.choose,) * 2, Slack(EXPERT_SLACK, EXPERT_SLACK)), field, rng)
    rival, loose = (expert.choose, EXPERT_SLACK) if number % 7 == 1 else (hard.choose, HARD_SLACK)
    slack = Slack(MASTER_SLACK, loose)
    quick = Master(layouts=1024, candidates=7, finalists=1, floods=16, slack=slack, weights=weights)
    return play(Pairing((quick, rival), slack), field, rng, EXPLORING)


def save(weights: Weights, path: Path) -> None:
    """As JSON, with a line for each input."""
    rows = (
        f'"{name}": {json.dumps(row.astype(int).tolist())}' for name, row in weights.hidden.items()
    )
    hidden, output = ",\n".join(rows), json.dumps(weights.output.astype(int).tolist())
    path.write_text(f'{{"hidden": {{\n{hidden}\n}},\n"output": {output}}}\n', "utf-8")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=SHIPPED)
    out = parser.parse_args().out
    weights, network, rounds = COUNTING_MINES, None, []
    for stage, (count, used, passes, trust) in enumerate(ROUNDS):
        with results_of(partial(game, weights, stage), count, cores()) as results:
            rounds.append(joined(list(results)))
        network = network or Network(rounds[0])
        fit(network, joined(rounds[-used:]), passes, trust)
        weights = network.weights()
        save(weights, out)
        print(f"round {stage + 1} of {len(ROUNDS)}: {count} games", flush=True)


if __name__ == "__main__":
    main()
