"""Master's matches, each as the share won and as that share with the luck taken out."""

import json
import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from statistics import fmean, stdev
from typing import NamedTuple

from mineduel.arena import Match, Outcome, Player, Result, entrant_named
from mineduel.arena.workers import cores, results_of
from mineduel.bots.master import evaluation
from mineduel.fields import FIELDS
from mineduel.formats.record import read_record

sys.path.append(str(Path(__file__).parents[1] / "training"))
import careful
from fitting import Material
from games import as_table, replay

RIVALS: dict[str, tuple[Player, str, float]] = {
    "careful": (careful.choose, "careful", evaluation.CAREFUL_SLACK),
    "hard": (entrant_named("hard"), "greedy", evaluation.HARD_SLACK),
    "expert": (entrant_named("expert"), "greedy", evaluation.HARD_SLACK),
}
"""Each with the network and the slack that measure luck against it."""
REPORTED_SEED = 1
"""Training and tuning never use it."""


class Played(NamedTuple):
    first: int
    winner: int
    luck: float


def _play(rival: str, field: str, seed: int, skipped: int, number: int) -> Played:
    player, network, slack = RIVALS[rival]
    match = Match(entrant_named("master"), player, FIELDS["duel"][field], seed=seed)
    outcome = match.game(skipped + number)
    squares = [move.square for move in read_record(outcome.record).moves]
    slacks = evaluation.Slack(evaluation.MASTER_SLACK, slack)
    game = replay(match.setup(skipped + number), slacks, squares)
    lucky = float(Material([game]).luck(as_table(evaluation.shipped(network)))[0]) if game else 0.0
    return Played(outcome.first, outcome.winner, lucky)


def _row(games: list[Played]) -> str:
    result = Result([Outcome(game.first, game.winner) for game in games])
    low, high = result.interval
    shares = [1 - game.winner - game.luck for game in games]
    pairs = [fmean(pair) for pair in zip(shares[::2], shares[1::2], strict=True)]
    return (
        f"{result.wins:,} of {len(games):,} | {result.wins / len(games):.1%} "
        f"| {low:.1%} to {high:.1%} "
        f"| {fmean(pairs):.1%} ± {196 * stdev(pairs) / len(pairs) ** 0.5:.1f}"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", default=["careful", "hard"], help=", ".join(RIVALS))
    parser.add_argument("--field", default="medium", choices=FIELDS["duel"])
    parser.add_argument("--games", type=int, default=2000, help="an even number, from 4 up")
    parser.add_argument("--seed", type=int, default=REPORTED_SEED)
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--keep", type=Path, help="a folder to save games in, and resume from")
    args = parser.parse_args()
    if args.games < 4 or args.games % 2 or not set(args.rivals) <= set(RIVALS):
        parser.error(f"give an even number of games from 4 up, and rivals among {list(RIVALS)}")
    print("| Master over | Wins | Share | 95% interval | Without luck |\n|---|---|---|---|---|")
    for rival in args.rivals:
        path = args.keep and args.keep / f"{rival}-{args.field}-{args.seed}.jsonl"
        lines = path.read_text("utf-8").splitlines() if path and path.exists() else []
        games = [Played(*json.loads(line)) for line in lines[: args.games]]
        task = partial(_play, rival, args.field, args.seed, len(games))
        with results_of(task, args.games - len(games), args.jobs) as results:
            for game in results:
                games.append(game)
                if path:
                    with path.open("a", encoding="utf-8") as file:
                        print(json.dumps(game), file=file)
        print(f"| {rival.title()} | {_row(games)} |", flush=True)


if __name__ == "__main__":
    main()
