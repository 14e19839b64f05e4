"""Print the ladder of levels and the first mover's share, as the tables of docs/computer.md."""

import platform
from argparse import ArgumentParser

from mineduel.arena import Match, Result, entrant_named, play_match
from mineduel.fields import FIELDS

RUNGS = (("medium", "easy", 911), ("hard", "medium", 587), ("expert", "hard", 796))
"""The stronger level, the weaker, and the reference wins in 1,000 games."""

REPORTED_SEED = 1
"""Tuning uses seeds from 100 up, and never this one."""


def _play(a: str, b: str, field: str, games: int, seed: int) -> Result:
    match = Match(entrant_named(a), entrant_named(b), FIELDS["duel"][field], games, seed)
    result = play_match(match)
    if any(result.forfeits):
        raise SystemExit(f"{a} against {b}: a level made an illegal move")
    return result


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=REPORTED_SEED)
    parser.add_argument("--games", type=int, default=1000, help="for each rung")
    parser.add_argument("--first-games", type=int, default=4000, help="for each field")
    args = parser.parse_args()

    print(f"Python {platform.python_version()}, {platform.machine()}, seed {args.seed}\n")
    print(f"| Match | Wins in {args.games:,} | 95% interval | Reference, in 1,000 |")
    print("|---|---|---|---|")
    for a, b, reference in RUNGS:
        result = _play(a, b, "medium", args.games, args.seed)
        interval = "{:.1%} to {:.1%}".format(*result.interval)
        print(f"| {a.title()} over {b.title()} | {result.wins} | {interval} | {reference} |")

    print(f"\n| Field | First mover's wins in {args.first_games:,} | Share |\n|---|---|---|")
    for field in FIELDS["duel"]:
        wins = _play("hard", "hard", field, args.first_games, args.seed).first_wins
        print(f"| {field.title()} | {wins:,} | {wins / args.first_games:.1%} |")


if __name__ == "__main__":
    main()
