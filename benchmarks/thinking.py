"""How long the computer thinks, beside stock Pyodide's start-up time.

Master and Expert play on every field, and the Classic guesser on Hard. Moves that only take a
sure mine or a safe square are left out, since they would flatter the median.
"""

import argparse
import json
from collections.abc import Sequence
from statistics import median
from time import perf_counter

from guesser import FIRST_SEED, guesses_of

from browser import EngineWorker, chromium, hosted_site, percentile, stock_start_ms
from mineduel import bots
from mineduel.fields import FIELDS
from mineduel.formats.record import Record
from mineduel.playthrough import played_through
from mineduel.referee import Move, Setup
from mineduel.rng import Rng
from mineduel.solver.exact import solve

GAMES = ("big", "medium", "big", "medium", "small")
CLASSIC_GAMES = 500
THINKERS = ("master", "expert", "guesser")

GUESS = """
from time import perf_counter
from mineduel.bots.guesser import best_guess
from mineduel.formats.position import read_position
view, start = read_position(%r), perf_counter()
f"{best_guess(view).square} {(perf_counter() - start) * 1000}"
"""

Times = tuple[Sequence[float], Sequence[float]]
"""Milliseconds for each move, natively and in the browser."""


def guesses(level: str) -> list[tuple[Record, float]]:
    """Where a level had to think, in games against itself: the record, and the native time."""
    found = []
    for seed, field in enumerate(GAMES):
        played, rng = (
            played_through(Record(Setup("duel", 1, FIELDS["duel"][field], seed), level)),
            Rng(seed),
        )
        while not played.state.over:
            view, start = played.state.view(), perf_counter()
            square = bots.choose(level, view, rng).square
            ms = (perf_counter() - start) * 1000
            if played.computer_to_move and solve(view).chances[square] < 1:
                found.append((played.record, ms))
            played = played.after(Move("dig", square))
    return found


def time_level(level: str, worker: EngineWorker) -> Times:
    records, native = zip(*guesses(level), strict=True)
    worker.load_numpy()
    return native, [worker.computer_ms(record) for record in records]


def time_guesser(worker: EngineWorker) -> Times:
    seeds = range(FIRST_SEED, FIRST_SEED + CLASSIC_GAMES)
    thoughts = [each for seed in seeds for each in guesses_of(FIELDS["classic"]["hard"], seed)]
    question = {"position": thoughts[0].position, "game": "classic", "flags": [], "near": 0}
    worker.respond(json.dumps({"op": "hint", "args": {"question": question}}))  # fetches the code
    times = []
    for thought in thoughts:
        square, ms = worker.run_python(GUESS % thought.position).split()
        assert int(square) == thought.square, thought.position
        times.append(float(ms))
    return [thought.ms for thought in thoughts], times


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=THINKERS)
    only = parser.parse_args().only
    with hosted_site() as host, chromium() as browser:
        stock = stock_start_ms(browser)
        print(f"{browser.describe()}; stock Pyodide starts in {stock:.0f} ms")
        print("| Level | Moves | Native median, p99 | Chromium median, p99 | Of stock |")
        for level in [only] if only else THINKERS:
            with browser.tab() as page:
                worker = EngineWorker(page, host)
                guessing = level == "guesser"
                native, times = time_guesser(worker) if guessing else time_level(level, worker)
            middle, slow = median(times), percentile(times, 0.99)
            print(
                f"| {level} | {len(times)}"
                f" | {median(native):.0f}, {percentile(native, 0.99):.0f} ms"
                f" | {middle:.0f}, {slow:.0f} ms | {middle / stock:.3f}, {slow / stock:.3f} |"
            )


if __name__ == "__main__":
    main()
