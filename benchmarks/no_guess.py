"""Deal 30x16/99 no-guess boards beside ms_toollib and Tatham's Mines, and in Chromium."""

import os
import shutil
import subprocess
from collections.abc import Callable
from statistics import fmean
from time import perf_counter

import ms_toollib

from browser import EngineWorker, chromium, hosted_site, percentile, stock_start_ms
from mineduel.fields import FIELDS
from mineduel.referee.layout import deal_classic, layout_of
from mineduel.referee.measures import bbbv, openings
from mineduel.referee.no_guess import deal_no_guess
from mineduel.rng import Rng

BOARDS, ROUNDS = 100, 5
HARD, X, Y = FIELDS["classic"]["hard"], 15, 8
START = HARD.grid.square(X, Y)


def _ours(turn: int) -> None:
    for seed in range(turn * BOARDS, (turn + 1) * BOARDS):
        deal_no_guess(HARD, START, seed)


def _toollib(_: int) -> None:
    for _ in range(BOARDS):
        if not ms_toollib.laymine_solvable(HARD.rows, HARD.cols, HARD.mines, Y, X)[1]:
            raise SystemExit("ms_toollib gave up on a board.")


def _tatham(_: int) -> None:
    program = shutil.which("sgt-mines", path=f"{os.environ['PATH']}:/usr/games")
    if not program:
        raise SystemExit("sgt-mines is missing: install Debian's sgt-puzzles.")
    subprocess.run(
        [program, "--generate", f"{BOARDS}", "30x16n99"], capture_output=True, check=True
    )


def _report_native() -> None:
    dealers: dict[str, Callable[[int], None]] = {
        "ms_toollib": _toollib,
        "sgt-mines": _tatham,
        "Mine Duel": _ours,
    }
    spent = dict.fromkeys(dealers, 0.0)
    for turn in range(ROUNDS):
        for name, dealer in dealers.items():
            start = perf_counter()
            dealer(turn)
            spent[name] += perf_counter() - start
    for name, seconds in spent.items():
        each, ratio = seconds * 1000 / BOARDS / ROUNDS, seconds / spent["ms_toollib"]
        print(f"{name}: {each:.1f} ms a board, {ratio:.2f} of ms_toollib")


def _report_bias() -> None:
    seeds = range(BOARDS * ROUNDS * 2)
    kinds = {
        "ordinary": [deal_classic(HARD, START, Rng(seed)) for seed in seeds],
        "no-guess": [layout_of(HARD.grid, deal_no_guess(HARD, START, seed)) for seed in seeds],
    }
    for name, layouts in kinds.items():
        means = fmean(map(bbbv, layouts)), fmean(map(openings, layouts))
        print("{}: mean 3BV {:.1f}, openings {:.1f}".format(name, *means))


def _first_dig_ms(worker: EngineWorker, seed: int) -> float:
    tab = worker.device(seed=seed).open(game="classic", field="hard", boards="no-guess").move(START)
    total = worker.ms
    while tab.reply["next"]:
        tab.obey(tab.reply["next"]["call"])
        total += worker.ms
    return total


def main() -> None:
    _report_native()
    _report_bias()
    with hosted_site() as host, chromium() as browser:
        stock = stock_start_ms(browser)
        with browser.tab() as page:
            worker = EngineWorker(page, host)
            slow = percentile([_first_dig_ms(worker, seed) for seed in range(300)], 0.95)
        print(
            f"{browser.describe()}: p95 {slow:.0f} ms, {slow / stock:.3f} of stock ({stock:.0f} ms)"
        )


if __name__ == "__main__":
    main()
