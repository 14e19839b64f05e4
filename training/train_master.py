"""Fit Master's evaluation on self-play, and write its weights.

Each round plays games with the weights so far, and fits new ones to all the later rounds' games.
"""

import json
from argparse import ArgumentParser
from functools import partial
from pathlib import Path

from fitting import Game, fitted, packed
from self_play import Pairing, play

from mineduel.arena.workers import cores, results_of
from mineduel.bots import expert, hard
from mineduel.bots.master import Master, evaluation
from mineduel.bots.master.evaluation import EXPERT_SLACK, HARD_SLACK, MASTER_SLACK, Slack, Weights
from mineduel.fields import FIELDS
from mineduel.rng import Rng

SHIPPED = Path(evaluation.__file__).with_name(evaluation.WEIGHTS_FILE)
START: Weights = {"lead": 1.4, "edge": 1.0, "flood, exposed": 0.2}
ROUNDS = (300, 600, 1500, 1500)
FIELD_CYCLE = ("small", "medium", "small", "medium", "big")

_STREAM = 1000  # apart from the seeds of every reported match


def pairings(weights: Weights) -> list[Pairing]:
    """Master against each kind of rival, and the games that the chance of winning describes."""
    quick = Master(layouts=1024, candidates=10, floods=24, endgame_layouts=0, weights=weights)
    rivals = (hard.choose, HARD_SLACK), (expert.choose, EXPERT_SLACK)
    plain = quick._replace(slack=Slack(MASTER_SLACK, MASTER_SLACK))
    against = [
        Pairing((quick._replace(slack=slack), rival), slack)
        for rival, looseness in rivals
        for slack in [Slack(MASTER_SLACK, looseness)]
    ]
    experts = Pairing((expert.choose, expert.choose), Slack(EXPERT_SLACK, EXPERT_SLACK))
    return [*against, *against, Pairing((plain, plain), plain.slack), experts, experts]


def game(weights: Weights, stage: int, number: int) -> Game:
    """One game of a round."""
    matches = pairings(weights)
    field = FIELDS["duel"][FIELD_CYCLE[number % len(FIELD_CYCLE)]]
    return packed(play(matches[number % len(matches)], field, Rng(_STREAM, stage, number)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=SHIPPED)
    out = parser.parse_args().out
    weights, earlier = START, []
    for stage, count in enumerate(ROUNDS):
        with results_of(partial(game, weights, stage), count, cores()) as results:
            games = list(results)
        weights, earlier = fitted(earlier + games, weights), games
        out.write_text(json.dumps(weights, indent=2) + "\n", "utf-8")
        print(f"round {stage + 1} of {len(ROUNDS)}: {count} games", flush=True)


if __name__ == "__main__":
    main()
