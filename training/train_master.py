"""Train Master from nothing: its three networks, and how it tells rivals apart.

Each round plays games with a network's weights so far, and fits new ones to its latest games.
Run it again after a stop, and it goes on from the last games or weights that it saved.
"""

import json
from argparse import Namespace
from functools import partial
from math import ceil
from pathlib import Path
from typing import NamedTuple

from fitting import Fitting, Material, as_weights, fit
from games import HIDDEN, Game, Rival, as_table, play
from stages import kept, options
from telling_rivals import fit_signs

from mineduel.arena.workers import results_of
from mineduel.bots.master import evaluation
from mineduel.bots.master.evaluation import CAREFUL_SLACK, HARD_SLACK, MASTER_SLACK, Weights
from mineduel.bots.master.rival import SIGNS_FILE
from mineduel.fields import FIELDS
from mineduel.referee import Setup
from mineduel.rng import Rng
from mineduel.solver.arrays import Array
from mineduel.view import View

CAREFUL, ITSELF = Rival("careful", CAREFUL_SLACK), Rival("master", MASTER_SLACK)
BOLD, TIMID = CAREFUL._replace(caution=0.7), CAREFUL._replace(caution=1.4)
RIVALS = {
    "careful": (CAREFUL, BOLD, CAREFUL, ITSELF, CAREFUL, TIMID, CAREFUL),
    "greedy": (Rival("hard", HARD_SLACK),),
    "bombs": (ITSELF, ITSELF, CAREFUL, ITSELF),
}
FIELD_CYCLE = (*("medium",) * 4, "small", *("medium",) * 4, "small", "big")
EXPLORING = 5
"""Percent of Master's moves."""
ROUNDS_FITTED = 4
GAMES_FOR_SIGNS = 1000
GAMES_A_SAVE = 500

_STREAM = 1000  # apart from the seeds of every reported match


class Round(NamedTuple):
    """A network's first round begins with the careful one's weights so far."""

    network: str
    games: int
    fitting: Fitting


ROUGH, FINE = Fitting(20, decay=0.5, trust=0.8), Fitting(20)
ROUNDS = (
    *(Round("careful", games, ROUGH) for games in (200, 400, 800)),
    Round("careful", 1500, FINE),
    *(Round("careful", games, FINE) for games in (3000, 4000, 5000, 7000)),
    *(Round("greedy", games, FINE) for games in (1000, 2500, 3500)),
    *(Round("bombs", games, ROUGH) for games in (500, 1000)),
    *(Round("bombs", games, FINE) for games in (2000, 3000, 4000)),
)


def game_of(network: str, table: Array, stream: tuple[int, int, int], number: int) -> Game | None:
    """One of Master's games with these weights."""
    seed, stage, first = stream
    number += first
    rng, rivals = Rng(_STREAM, seed, stage, number), RIVALS[network]
    field = FIELDS["duel"][FIELD_CYCLE[number % len(FIELD_CYCLE)]]
    setup = Setup("duel", 2, field, rng.seed(), rng.below(2), bombs=network == "bombs")
    return play(setup, rivals[number % len(rivals)], table, EXPLORING)


def games_of(stage: int, table: Array, args: Namespace) -> list[Game]:
    """A round's games."""
    network, wanted = ROUNDS[stage].network, ceil(ROUNDS[stage].games * args.scale)

    def played(first: int) -> list[Game]:
        task = partial(game_of, network, table, (args.seed, stage, first))
        with results_of(task, min(wanted - first, GAMES_A_SAVE), args.jobs) as games:
            return [game for game in games if game]

    return [
        game
        for first in range(0, wanted, GAMES_A_SAVE)
        for game in kept(args.keep / f"{stage}-{first}.games", partial(played, first))
    ]


def fitted(stage: int, table: Array, rounds: list[list[Game]], seed: int) -> Array:
    """The weights after a round."""
    latest = Material(rounds[-1])
    share = (latest.results - latest.luck(table)).mean()
    print(f"Round {stage + 1} of {len(ROUNDS)}, {ROUNDS[stage].network}: won {share:.1%}")
    games = [game for each in rounds for game in each]
    return fit(table, Material(games), ROUNDS[stage].fitting, Rng(seed, stage).word())


def masters_views(rounds: list[list[Game]]) -> list[View]:
    """A third of those in which side 0 had to choose, in the latest games."""
    games = [game for each in rounds for game in each][-GAMES_FOR_SIGNS:]
    turns = ((game, turn) for game in games for turn in range(len(game.turns)))
    return [game.view(turn) for game, turn in turns if not game.turns["side"][turn]][::3]


def save(weights: Weights, path: Path) -> None:
    """As JSON, with a line for each input."""
    rows = (f'"{name}": {_listed(row)}' for name, row in weights.hidden.items())
    hidden, output = ",\n".join(rows), _listed(weights.output)
    path.write_text(f'{{"hidden": {{\n{hidden}\n}},\n"output": {output}}}\n', "utf-8")


def _listed(row: Array) -> str:
    return json.dumps(row.astype(int).tolist(), separators=(",", ":"))


def main() -> None:
    args = options("master", __doc__, Path(evaluation.__file__).parent)
    tables = {"careful": as_table(Weights({}, [0] * HIDDEN))}
    played: dict[str, list[list[Game]]] = {network: [] for network in RIVALS}
    for stage, (network, _, _) in enumerate(ROUNDS):
        table = tables.get(network, tables["careful"])
        played[network] = [*played[network], games_of(stage, table, args)][-ROUNDS_FITTED:]
        fitting = partial(fitted, stage, table, played[network], args.seed)
        tables[network] = kept(args.keep / f"{stage}.weights", fitting)
    for network, table in tables.items():
        save(as_weights(table), args.out / f"{network}.json")
    signs = fit_signs(masters_views(played["greedy"]), masters_views(played["careful"]))
    (args.out / SIGNS_FILE).write_text(json.dumps(signs, indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
