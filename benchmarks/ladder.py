"""Play a round robin of the levels and fit their ratings, for the tables of docs/computer.md."""

import platform
from argparse import ArgumentParser, Namespace
from itertools import combinations, pairwise

from mineduel.arena import Match, Result, entrant_named, play_match
from mineduel.arena.ratings import fitted
from mineduel.bots import LEVELS
from mineduel.fields import FIELDS

FIRST_RATING = 600

REPORTED_SEED = 1
"""Tuning uses seeds from 100 up, and never this one."""


def _play(a: str, b: str, field: str, games: int, args: Namespace) -> Result:
    players = entrant_named(a), entrant_named(b)
    match = Match(*players, FIELDS["duel"][field], games, args.seed, args.bombs)
    result = play_match(match, args.jobs)
    if any(result.forfeits):
        raise SystemExit(f"{a} against {b}: a level made an illegal move")
    return result


def _round_robin(args: Namespace) -> None:
    print(f"| Match | Wins in {args.games:,} | 95% interval |\n|---|---|---|")
    wins = {}
    for weaker, stronger in combinations(LEVELS, 2):
        is_rung = (weaker, stronger) in pairwise(LEVELS)
        if not (is_rung or args.others):
            continue
        result = _play(stronger, weaker, "medium", args.games if is_rung else args.others, args)
        wins[weaker, stronger], wins[stronger, weaker] = result.games - result.wins, result.wins
        if is_rung:
            interval = "{:.1%} to {:.1%}".format(*result.interval)
            name = f"{stronger.title()} over {weaker.title()}"
            print(f"| {name} | {result.wins:,} | {interval} |", flush=True)
    print("\n| Level | Rating |\n|---|---|")
    for level, rating in fitted(wins, FIRST_RATING).items():
        print(f"| {level.title()} | {rating:.0f} |", flush=True)


def _first_mover(args: Namespace) -> None:
    print(f"| Field | First mover's wins in {args.first_mover:,} | Share |\n|---|---|---|")
    for field in FIELDS["duel"]:
        wins = _play("hard", "hard", field, args.first_mover, args).first_wins
        print(f"| {field.title()} | {wins:,} | {wins / args.first_mover:.1%} |")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=REPORTED_SEED)
    parser.add_argument("--games", type=int, default=2000, help="for each rung")
    parser.add_argument("--others", type=int, default=100, help="for each other pair")
    parser.add_argument("--bombs", action="store_true")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--first-mover", type=int, metavar="GAMES", help="measure that instead")
    args = parser.parse_args()
    print(f"Python {platform.python_version()}, {platform.machine()}, seed {args.seed}\n")
    (_first_mover if args.first_mover else _round_robin)(args)


if __name__ == "__main__":
    main()
