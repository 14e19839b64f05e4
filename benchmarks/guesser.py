"""How often the Classic guesser wins, and how long it thinks.

Each game opens at 3,3 unless told otherwise, takes every safe square, and else follows
`best_guess`.
"""

import argparse
import sys
from collections.abc import Iterator
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

from browser import percentile
from mineduel.arena.workers import cores, results_of
from mineduel.bots.guesser import best_guess
from mineduel.fields import FIELDS, Field
from mineduel.formats.position import write_position
from mineduel.grid import only
from mineduel.rng import Rng

sys.path.append(str(Path(__file__).parents[1] / "training"))
from classic_games import INSET, begun

GAMES = {"easy": 50_000, "medium": 50_000, "hard": 80_000}
FIRST_SEED = 2_000_000
"""Tune on lower seeds than this."""
Z_95 = 1.96


class Thought(NamedTuple):
    ms: float
    position: str
    square: int
    survived: bool


def guesses_of(field: Field, seed: int, inset: int = INSET) -> Iterator[Thought]:
    """A game's guesses. It is won unless the last of them hits a mine."""
    game = begun(field, Rng(seed), inset)
    while game:
        began = process_time()
        square = best_guess(game.view).square
        ms, survived = (process_time() - began) * 1000, not only(square) & game.layout.mines
        yield Thought(ms, write_position(game.view), square, survived)
        game = game.after(square) if survived else None


def _summed_up(name: str, first: int, inset: int, number: int) -> tuple[bool, list[float]]:
    game = list(guesses_of(FIELDS["classic"][name], first + number, inset))
    return all(thought.survived for thought in game), [thought.ms for thought in game]


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return middle - margin, middle + margin


def report_field(name: str, seeds: range, inset: int) -> None:
    times, wins = [], 0
    with results_of(partial(_summed_up, name, seeds.start, inset), len(seeds), cores()) as games:
        for won, thoughts in games:
            wins += won
            times += thoughts
    (low, high), guesses, times = interval(wins, len(seeds)), len(times), times or [0]
    print(
        f"| {name} | {len(seeds):,} | {wins:,} | {wins / len(seeds):.2%} | {low:.2%} to {high:.2%}"
        f" | {guesses:,}"
        f" | {median(times):.0f}, {percentile(times, 0.99):.0f}, {max(times):.0f} ms |",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--field", choices=GAMES, help="only this field")
    parser.add_argument("--games", type=int, help="for each field")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first game")
    parser.add_argument("--inset", type=int, default=INSET, help="x and y of the first dig")
    args = parser.parse_args()
    print("| Field | Games | Won | Share | 95% interval | Guesses | Median, p99, slowest |")
    for name in [args.field] if args.field else GAMES:
        seeds = range(args.seed, args.seed + (args.games or GAMES[name]))
        report_field(name, seeds, args.inset)


if __name__ == "__main__":
    main()
