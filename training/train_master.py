"""Improve Master's two networks by self-play, refit how it tells rivals apart, and write all three.

It starts from the shipped weights. Each round plays games with the weights so far, and fits new
ones to all the games so far.
"""

import json
from argparse import ArgumentParser
from pathlib import Path

from fitting import as_weights, fit, luck
from games import Game, as_table, play
from telling_rivals import fit_signs

from mineduel.bots.master import evaluation
from mineduel.bots.master.evaluation import CAREFUL_SLACK, HARD_SLACK, MASTER_SLACK, Slack, Weights
from mineduel.bots.master.rival import SIGNS_FILE
from mineduel.fields import FIELDS
from mineduel.referee import Setup
from mineduel.rng import Rng
from mineduel.solver.arrays import Array
from mineduel.view import View

SLACKS = {"hard": HARD_SLACK, "careful": CAREFUL_SLACK, "master": MASTER_SLACK}
RIVAL_CYCLES = {"greedy": ("hard",), "careful": ("careful", "careful", "careful", "master")}
FIELD_CYCLE = (*("medium", "medium", "small") * 2, "medium", "medium", "big")
EXPLORING = 6
"""Percent of Master's moves."""
PASSES = 30
GAMES_FOR_SIGNS = 1000

_STREAM = 1000  # apart from the seeds of every reported match


def played(table: Array, rivals: tuple[str, ...], numbers: range) -> list[Game]:
    """Master's games with these weights."""
    games = []
    for number in numbers:
        field, rival = FIELD_CYCLE[number % len(FIELD_CYCLE)], rivals[number % len(rivals)]
        rng = Rng(_STREAM, number)
        setup = Setup("duel", 2, FIELDS["duel"][field], rng.seed(), rng.below(2))
        games.append(play(setup, rival, Slack(MASTER_SLACK, SLACKS[rival]), table, EXPLORING))
    return [game for game in games if game]


def masters_views(games: list[Game]) -> list[View]:
    """A third of those in which side 0 had to choose."""
    turns = ((game, turn) for game in games for turn in range(len(game.turns)))
    return [game.view(turn) for game, turn in turns if not game.turns["side"][turn]][::3]


def save(weights: Weights, path: Path) -> None:
    """As JSON, with a line for each input."""
    rows = (
        f'"{name}": {json.dumps(row.astype(int).tolist())}' for name, row in weights.hidden.items()
    )
    hidden, output = ",\n".join(rows), json.dumps(weights.output.astype(int).tolist())
    path.write_text(f'{{"hidden": {{\n{hidden}\n}},\n"output": {output}}}\n', "utf-8")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--out", type=Path, default=Path(evaluation.__file__).parent)
    parser.add_argument("--rounds", type=int, default=4)
    parser.add_argument("--games", type=int, default=1500, help="in a round")
    args = parser.parse_args()
    views = []
    for name, rivals in RIVAL_CYCLES.items():
        table, games = as_table(evaluation.shipped(name)), []
        for done in range(args.rounds):
            games += (
                new := played(table, rivals, range(done * args.games, (done + 1) * args.games))
            )
            share = sum(1 - game.winner - luck(game, table) for game in new) / len(new)
            print(f"{name}, round {done + 1} of {args.rounds}: won {share:.1%}", flush=True)
            table = fit(table, games, PASSES)
            save(as_weights(table), args.out / f"{name}.json")
        views.append(
            masters_views(played(table, rivals[:1], range(min(args.games, GAMES_FOR_SIGNS))))
        )
    (args.out / SIGNS_FILE).write_text(json.dumps(fit_signs(*views), indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
