"""How often the Classic guesser wins, and how long it thinks.

Each game opens at 3,3 unless told otherwise, takes every safe square, and else follows
`best_guess`.
"""

import argparse
from collections.abc import Iterator
from math import sqrt
from statistics import median
from time import process_time
from typing import NamedTuple

from browser import percentile
from mineduel.bots.guesser import best_guess
from mineduel.fields import FIELDS, Field
from mineduel.formats.position import write_position
from mineduel.grid import Squares, agreeing, only, set_of
from mineduel.referee import Setup, State
from mineduel.referee.layout import Layout, deal_classic
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate

GAMES = {"easy": 50_000, "medium": 50_000, "hard": 80_000}
FIRST_SEED = 2_000_000
"""Tune on lower seeds than this."""
INSET = 3
Z_95 = 1.96


class Thought(NamedTuple):
    ms: float
    position: str
    square: int
    survived: bool


def guesses_of(field: Field, seed: int, inset: int = INSET) -> Iterator[Thought]:
    """A game's guesses. It is won unless the last of them hits a mine."""
    grid = field.grid
    start = grid.square(inset, inset)
    layout = deal_classic(field, start, Rng(seed))
    state = State(Setup("classic", 1, field, seed), layout, 0)
    opened, known = only(start), 0
    while True:
        opened, known = _plain_moves(layout, opened, known)
        if opened == layout.safe:
            return
        view = state._replace(opened=opened).view()
        chances, closed = chances_or_estimate(view)[0], view.closed_squares()
        squares = set_of(square for square in closed if not chances[square])
        known |= set_of(square for square in closed if chances[square] == 1)
        if not squares:
            began = process_time()
            square = best_guess(view).square
            ms, squares = (process_time() - began) * 1000, only(square)
            yield Thought(ms, write_position(view), square, not squares & layout.mines)
            if squares & layout.mines:
                return
        assert not squares & layout.mines
        opened |= squares


def _plain_moves(layout: Layout, opened: Squares, known: Squares) -> tuple[Squares, Squares]:
    """Open all that single open numbers prove safe, and note the mines. It saves most solves."""
    grid = layout.grid
    while True:
        closed = grid.all ^ opened
        known |= grid.spread(agreeing(layout.numbers, grid.tally(closed), opened)) & closed
        safe = grid.spread(agreeing(layout.numbers, grid.tally(known), opened)) & (closed ^ known)
        if not safe:
            return opened, known
        assert not safe & layout.mines
        opened |= safe


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    middle = (wins + Z_95**2 / 2) / (games + Z_95**2)
    margin = Z_95 * sqrt(wins * (games - wins) / games + Z_95**2 / 4) / (games + Z_95**2)
    return middle - margin, middle + margin


def report_field(name: str, seeds: range, inset: int) -> None:
    times, wins = [], 0
    for seed in seeds:
        game = list(guesses_of(FIELDS["classic"][name], seed, inset))
        wins += all(thought.survived for thought in game)
        times += [thought.ms for thought in game]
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
