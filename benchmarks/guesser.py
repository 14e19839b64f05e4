"""How often the Classic guesser wins, and how long it thinks.

Each game opens at 3,3, takes every safe square, and otherwise follows `best_guess`.
"""

import argparse
from collections.abc import Iterator
from math import sqrt
from statistics import median
from time import process_time
from typing import NamedTuple

from browser import EngineWorker, chromium, hosted_site, percentile, stock_start_ms
from mineduel.bots.guesser import best_guess
from mineduel.fields import FIELDS, Field
from mineduel.formats.position import write_position
from mineduel.grid import Squares, agreeing, only, set_of
from mineduel.referee import Setup, State
from mineduel.referee.layout import Layout, deal_classic
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate

GAMES = {"easy": 20_000, "medium": 20_000, "hard": 40_000}
FIRST_SEED = 1_000_000
Z_95 = 1.96

IN_PYODIDE = """
from time import perf_counter
from mineduel.bots.guesser import best_guess
from mineduel.formats.position import read_position
view, start = read_position(%r), perf_counter()
square = best_guess(view).square
f"{square} {(perf_counter() - start) * 1000}"
"""


class Thought(NamedTuple):
    ms: float
    position: str
    square: int
    survived: bool


def guesses_of(field: Field, seed: int) -> Iterator[Thought]:
    """A game's guesses. It is won unless the last of them hits a mine."""
    grid = field.grid
    start = grid.square(3, 3)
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


def report_field(name: str, seeds: range) -> list[Thought]:
    thoughts, wins = [], 0
    for seed in seeds:
        game = list(guesses_of(FIELDS["classic"][name], seed))
        wins += all(thought.survived for thought in game)
        thoughts += game
    (low, high), times = interval(wins, len(seeds)), [thought.ms for thought in thoughts] or [0]
    print(
        f"| {name} | {len(seeds):,} | {wins:,} | {wins / len(seeds):.2%} | {low:.2%} to {high:.2%}"
        f" | {len(thoughts):,}"
        f" | {median(times):.0f}, {percentile(times, 0.99):.0f}, {max(times):.0f} ms |",
        flush=True,
    )
    return thoughts


def report_browser(thoughts: list[Thought]) -> None:
    """Time the slowest fiftieth in Chromium. The middle one of those is the p99 of all."""
    slowest = sorted(thoughts)[-max(len(thoughts) // 50, 1) :]
    with hosted_site() as host, chromium() as browser:
        stock = stock_start_ms(browser, visits=3)
        with browser.tab() as page:
            worker = EngineWorker(page, host)
            replies = [worker.run_python(IN_PYODIDE % slow.position).split() for slow in slowest]
        print(f"{browser.describe()}; stock Pyodide starts in {stock:.0f} ms")
    times = [float(ms) for _, ms in replies]
    same = sum(int(reply[0]) == slow.square for reply, slow in zip(replies, slowest, strict=True))
    print(f"The slowest {len(slowest)} of {len(thoughts):,} guesses: {same} on the same square")
    for name, ms in ("p99", median(times)), ("Slowest", max(times)):
        print(f"{name}: {ms:.0f} ms, {ms / stock:.3f} of stock")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--field", choices=GAMES, help="only this field")
    parser.add_argument("--games", type=int, help="for each field")
    parser.add_argument("--seed", type=int, default=FIRST_SEED, help="of the first game")
    parser.add_argument("--browser", action="store_true", help="time the slowest in Chromium too")
    args = parser.parse_args()
    print("| Field | Games | Won | Share | 95% interval | Guesses | Median, p99, slowest |")
    for name in [args.field] if args.field else GAMES:
        thoughts = report_field(name, range(args.seed, args.seed + (args.games or GAMES[name])))
    if args.browser:
        report_browser(thoughts)


if __name__ == "__main__":
    main()
