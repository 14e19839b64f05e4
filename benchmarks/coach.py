"""A hint's cost beside Master's move, and a whole review beside stock Pyodide's start-up time."""

from statistics import median
from time import perf_counter

from browser import EngineWorker, chromium, hosted_site, stock_start_ms, visit
from mineduel import bots
from mineduel.api.table import Table, table_of
from mineduel.fields import FIELDS
from mineduel.formats.record import Record, write_record
from mineduel.referee import Move, Setup
from mineduel.rng import Rng

GAMES = 5


def _tables(seed: int) -> list[Table]:
    """A medium duel between Expert and Master, before each move and at its end."""
    tables = [table_of(Record(Setup("duel", 1, FIELDS["duel"]["medium"], seed), "master"))]
    rng = Rng(seed)
    while not (state := tables[-1].state).over:
        square = bots.choose(("expert", "master")[state.turn], state.view(), rng)
        tables.append(tables[-1].after(Move("dig", square)))
    return tables


def _hint_and_move_ms(worker: EngineWorker, table: Table) -> list[float]:
    """Both in one position. A hint is for a person, so it is asked in the same game for two."""
    record = table.record
    for_two = record._replace(setup=record.setup._replace(players=2), level=None)
    times = []
    for op, text in ("hint", write_record(for_two)), ("computer", write_record(record)):
        worker.call("resume", record=text)
        reply, ms = worker.call(op, record=text, helpForTwo=True, seed="0" * 32, time=0)
        if "error" in reply:
            raise SystemExit(reply["error"]["message"])
        times.append(ms)
    return times


def main() -> None:
    games = [_tables(seed) for seed in range(GAMES)]
    with hosted_site() as host, chromium() as browser:
        stock = stock_start_ms(browser)
        print(f"{browser.describe()}; stock Pyodide starts in {stock:.0f} ms")
        with browser.tab() as page:
            worker = EngineWorker(page, host)
            worker.load_numpy()
            turns = [table for game in games for table in game if table.computer_to_move]
            _hint_and_move_ms(worker, turns[0])  # imports the modules
            hints, moves = zip(*(_hint_and_move_ms(worker, t) for t in turns), strict=True)
        print(
            f"{len(turns)} positions: a hint {sum(hints) / len(turns):.1f} ms on average,", end=" "
        )
        print(
            f"Master's move {sum(moves) / len(turns):.1f} ms, ratio {sum(hints) / sum(moves):.2f}"
        )

        reviews = []
        for game in games:
            with browser.tab() as page:
                visit(page, host.url)
                start = perf_counter()
                page.goto(f"{host.url}#replay={game[-1].text()}")
                page.wait_for_selector("#review-progress")
                page.wait_for_selector("#review-progress", state="hidden")
                reviews.append((perf_counter() - start) * 1000)
        for name, ms in ("median", median(reviews)), ("slowest", max(reviews)):
            print(f"Review on the page, {name}: {ms / 1000:.1f} s, {ms / stock:.1f} times stock")


if __name__ == "__main__":
    main()
