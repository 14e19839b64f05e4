"""How long Master and Expert think on the big field, beside stock Pyodide's start-up time.

Moves that only take a sure mine are left out, since they would flatter the median.
"""

from statistics import median
from time import perf_counter

from browser import EngineWorker, chromium, hosted_site, percentile, stock_start_ms
from mineduel import bots
from mineduel.fields import FIELDS
from mineduel.formats.record import Record
from mineduel.referee import Move, Setup
from mineduel.rng import Rng
from mineduel.session.playthrough import played_through
from mineduel.solver.exact import solve

GAMES = 6


def guesses(level: str) -> list[tuple[Record, float]]:
    """Where a level had to think, in games against itself: the record, and the native time."""
    found = []
    for seed in range(GAMES):
        played, rng = (
            played_through(Record(Setup("duel", 1, FIELDS["duel"]["big"], seed), level)),
            Rng(seed),
        )
        while not played.state.over:
            view, start = played.state.view(), perf_counter()
            square = bots.choose(level, view, rng)
            ms = (perf_counter() - start) * 1000
            if played.computer_to_move and solve(view).chances[square] < 1:
                found.append((played.record, ms))
            played = played.after(Move("dig", square))
    return found


def main() -> None:
    with hosted_site() as host, chromium() as browser:
        stock = stock_start_ms(browser)
        print(f"{browser.describe()}; stock Pyodide starts in {stock:.0f} ms")
        print("| Level | Moves | Native median, p99 | Chromium median, p99 | Of stock |")
        for level in ("master", "expert"):
            records, native = zip(*guesses(level), strict=True)
            with browser.tab() as page:
                worker = EngineWorker(page, host)
                worker.load_numpy()
                times = [worker.computer_ms(record) for record in records]
            middle, slow = median(times), percentile(times, 0.99)
            print(
                f"| {level} | {len(times)}"
                f" | {median(native):.0f}, {percentile(native, 0.99):.0f} ms"
                f" | {middle:.0f}, {slow:.0f} ms | {middle / stock:.3f}, {slow / stock:.3f} |"
            )


if __name__ == "__main__":
    main()
