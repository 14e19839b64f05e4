"""The solver's speed beside ms_toollib, and on a large field."""

import resource
from pathlib import Path
from statistics import median
from time import perf_counter

import ms_toollib
from classic_play import positions, time_chances, time_per_square

import mineduel
from browser import EngineWorker, chromium, hosted_site
from mineduel.fields import FIELDS, Field

GAMES = 100
ROUNDS = 3
SMALL, LARGE = (Field(30, 16, 75), 100), (Field(100, 50, 780), 10)
CLOSED = 10  # in ms_toollib's boards


def _times_theirs(lines: list[str]) -> list[float]:
    """Its boards are made beforehand, while our time includes reading the line."""
    times = []
    for _, mines, _, rows in map(str.split, lines):
        board = [[CLOSED if cell == "." else int(cell) for cell in row] for row in rows.split("/")]
        start = perf_counter()
        ms_toollib.cal_probability_onboard(board, int(mines))
        times.append(perf_counter() - start)
    return times


def _peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def _report_lattice(number: int) -> None:
    """Lone numbers that all interlock, which no exact count could finish."""
    rows = [
        "".join(f"{number}" if x % 2 and y % 2 else "." for x in range(100)) for y in range(100)
    ]
    start = perf_counter()
    try:
        mineduel.chances(f"100x100 2000 0:0 {'/'.join(rows)}")
    except mineduel.TooComplexError:
        spent = perf_counter() - start
        print(
            f"A lattice of {number}s is refused in {spent:.1f} s; peak so far {_peak_mb():.0f} MB"
        )


def main() -> None:
    scaling = [time_per_square(*SMALL), time_per_square(*LARGE)]
    peak = _peak_mb()
    for number in (1, 2, 3):
        _report_lattice(number)
    with hosted_site() as host, chromium() as browser, browser.tab() as page:
        worker = EngineWorker(page, host)
        worker.run_python(Path(__file__).with_name("classic_play.py").read_text("utf-8"))
        print(browser.describe())
        print("| Field | Positions | ms_toollib | Native | Ratio | Median ratio | Pyodide |")
        for field in FIELDS["classic"]:
            lines = positions(field, GAMES)
            rounds = [(_times_theirs(lines), time_chances(lines)) for _ in range(ROUNDS)]
            theirs = median(sum(times) for times, _ in rounds)
            ours = median(seconds for _, seconds in rounds)
            each = [time_chances([line]) / t for line, t in zip(lines, rounds[0][0], strict=True)]
            wasm = worker.run_python(f"time_chances({lines})")
            print(
                f"| {field} | {len(lines)} | {theirs * 1000:.0f} ms | {ours * 1000:.0f} ms "
                f"| {ours / theirs:.2f} | {median(each):.2f} | {wasm * 1000:.0f} ms |"
            )
        in_wasm = [worker.run_python(f"time_per_square(*{games})") for games in (SMALL, LARGE)]
        wasm_peak = worker.memory()[0] / 2**20

    print("\n| | A square on 30x16/75 | On 100x50/780 | Ratio | Peak memory |")
    for name, (small, large), memory in ("Native", scaling, peak), ("Pyodide", in_wasm, wasm_peak):
        times = f"{small * 1e6:.0f} µs | {large * 1e6:.0f} µs | {large / small:.1f}"
        print(f"| {name} | {times} | {memory:.0f} MB |")


if __name__ == "__main__":
    main()
