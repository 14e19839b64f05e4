"""Time taps in Classic Hard on the real page, and weigh the worker over many games."""

import random
import time
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle
from statistics import median
from typing import Any

from playwright.sync_api import Page

from browser import EngineWorker, Host, chromium, hosted_site, linger, percentile, visit
from mineduel.bots import LEVELS
from mineduel.fields import default_field
from mineduel.grid import Square
from mineduel.playthrough import read_playthrough
from mineduel.referee import Move, State, play
from support.device import Tab
from support.player import OWN_GAME

# From the release of the button to the end of the first frame that shows a square changed.
TIME_TAPS = """() => {
  let released, finish;
  const expect = () => (window.drawn = new Promise((resolve) => (finish = resolve)));
  window.nextTime = () => drawn.finally(() => void expect());
  expect();
  addEventListener("pointerup", (event) => (released = event.timeStamp), true);
  const afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = () => finish(performance.now() - released);
  const squares = { subtree: true, attributeFilter: ["data-state"] };
  new MutationObserver(() => requestAnimationFrame(() => afterPaint.port2.postMessage(0)))
    .observe(document.querySelector("[role=grid]"), squares);
}"""
CENTRES = """(cells) => cells.map((cell) => cell.getBoundingClientRect())
  .map(({ x, y, width, height }) => [x + width / 2, y + height / 2])"""
FLOOR = """<!doctype html><style>
[role=grid] { display: grid; grid-template-columns: repeat(30, 28px); }
[role=gridcell] { height: 28px; background: #8c5; }
[data-state=open] { background: #fec; }
</style><div role="grid">%s</div><script>
addEventListener("mouseup", ({ target }) => {
  target.dataset.state = "open";
  target.textContent = 1;
});
</script>""" % ('<div role="gridcell"></div>' * 30 * 16)
"""A bare grid of Hard's size, which changes one square on release."""
FLOOR_TAPS = 150
FRAME_MS = 1000 / 60
HELD_MS = 40
"""A quick click. One that is not held at all leaves the engine no time to work ahead."""
ANSWERED = '#field:not([data-phase="wait"])'
SAVED_RECORD = f"{OWN_GAME}.record"


def _safe_square(state: State, rng: random.Random) -> Square:
    safe = state.layout.safe if state.layout else state.grid.all
    return rng.choice(state.grid.members(safe & state.view().closed))


@contextmanager
def _main_thread_tasks(page: Page, durations: list[float]) -> Iterator[None]:
    """Add the milliseconds of each task that the page's thread runs meanwhile."""
    session = page.context.new_cdp_session(page)
    events: list[dict[str, Any]] = []
    ended = []
    session.on("Tracing.dataCollected", lambda data: events.extend(data["value"]))
    session.on("Tracing.tracingComplete", lambda _: ended.append(True))
    categories = ["disabled-by-default-devtools.timeline"]
    session.send("Tracing.start", {"traceConfig": {"includedCategories": categories}})
    yield
    session.send("Tracing.end")
    while not ended:
        page.wait_for_timeout(50)
    main = {(e["pid"], e["tid"]) for e in events if e["args"].get("name") == "CrRendererMain"}
    tasks = (e for e in events if e["name"] == "RunTask" and (e["pid"], e["tid"]) in main)
    durations += (task.get("dur", 0) / 1000 for task in tasks)


def _tap(page: Page, centre: list[float], rng: random.Random, held_ms: int) -> float:
    # With a fixed pause, each tap would fall at the same point between two frames.
    time.sleep(rng.uniform(2 * FRAME_MS, 3 * FRAME_MS) / 1000)
    page.mouse.click(*centre, delay=held_ms and held_ms + rng.uniform(0, FRAME_MS))
    return page.evaluate("nextTime()")


def _clear_field(page: Page, rng: random.Random, held_ms: int) -> list[float]:
    """Win the game on the page by digging safe squares at random. Gives each dig's time."""
    centres = page.get_by_role("gridcell").evaluate_all(CENTRES)
    page.evaluate(TIME_TAPS)
    state, times = read_playthrough(page.evaluate(SAVED_RECORD)).state, []
    while not state.over:
        square = _safe_square(state, rng)
        times.append(_tap(page, centres[square], rng, held_ms))
        if state.layout:
            state = play(state, Move("dig", square))
        else:
            page.wait_for_selector(ANSWERED)
            state = read_playthrough(page.evaluate(SAVED_RECORD)).state
    page.wait_for_selector(ANSWERED)
    return times


def _floor(page: Page, site: Host, rng: random.Random, held_ms: int) -> list[float]:
    (site.folder / "floor.html").write_text(FLOOR, "utf-8")
    page.goto(f"{site.url}floor.html")
    centres = page.get_by_role("gridcell").evaluate_all(CENTRES)
    page.evaluate(TIME_TAPS)
    with _main_thread_tasks(page, []):
        return [_tap(page, centre, rng, held_ms) for centre in rng.sample(centres, FLOOR_TAPS)]


def report_taps(page: Page, site: Host, games: int, slowed: int, held_ms: int) -> None:
    """Chromium slows only the page's thread, and not the worker's."""
    rng, session = random.Random(1), page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": slowed})
    floor = _floor(page, site, rng, held_ms)
    parts: dict[str, list[float]] = {"first quarter": [], "last quarter": [], "whole game": []}
    tasks: list[float] = []
    for _ in range(games):
        page.evaluate("sessionStorage.clear()")  # or the tab would show its last result again
        visit(page, f"{site.url}?game=classic&players=1&field=hard")
        with _main_thread_tasks(page, tasks):
            times = _clear_field(page, rng, held_ms)
        quarter = len(times) // 4
        for part, some in zip(parts, (times[:quarter], times[-quarter:], times), strict=True):
            parts[part] += some
    session.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    parts["floor"] = floor
    print(f"| Held {held_ms} ms, slowed {slowed}× | Taps | Median | p95 | Slowest |")
    print("|---|---|---|---|---|")
    for part, times in parts.items():
        figures = (median(times), percentile(times, 0.95), max(times))
        print(f"| {part.capitalize()} | {len(times)} |", *(f"{ms:.1f} ms |" for ms in figures))
    print(f"\nLongest main-thread task: {max(tasks):.1f} ms\n", flush=True)


def report_vast(page: Page, site: Host) -> None:
    """One dig that floods nearly all of the largest field, and then some flags."""
    visit(page, f"{site.url}?game=classic&field=100x100/40")
    page.evaluate(TIME_TAPS)
    tasks: list[float] = []
    with _main_thread_tasks(page, tasks):
        page.locator('[data-x="5"][data-y="5"]').click()
        flood = page.evaluate("nextTime()")
    opened, flags = page.locator('[data-state="open"]').count(), []
    for _ in range(20):
        page.locator('[data-state="closed"]').first.click(button="right")
        flags.append(page.evaluate("nextTime()"))
    print(f"100x100: a flood of {opened:,} squares is drawn after {flood:.0f} ms,", end=" ")
    print(f"longest task {max(tasks):.0f} ms; a flag after {median(flags):.0f} ms\n", flush=True)


def _play_through(tab: Tab, rng: random.Random) -> None:
    while not (state := tab.wait().state).over:
        duel = state.setup.game == "duel"
        tab.move(rng.choice(state.view().closed_squares()) if duel else _safe_square(state, rng))


def report_memory(worker: EngineWorker, games: int) -> None:
    """Play every level and every other mode in turn, each on its usual field."""
    modes = [("duel", 1, level) for level in LEVELS]
    modes += [("duel", 2, None), ("classic", 1, None), ("classic", 2, None)]
    rng, tab = random.Random(1), worker.device().open()
    print("| Games played | Python | JavaScript | Worker in all |\n|---|---|---|---|")
    for played, (game, players, level) in zip(range(games + 1), cycle(modes), strict=False):
        if played:
            field = default_field(game, players)
            _play_through(tab.choose(game=game, players=players, field=field, level=level), rng)
        if played % max(games // 4, 1) == 0 or played == games:
            sizes = worker.memory()
            print(
                f"| {played} |", *(f"{n / 1e6:.1f} MB |" for n in (*sizes, sum(sizes))), flush=True
            )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tapped-games", type=int, default=3, help="0 skips the taps")
    parser.add_argument("--games", type=int, default=200, help="for memory; 0 skips it")
    args = parser.parse_args()
    with hosted_site() as site, chromium() as browser:
        print(browser.describe(), end="\n\n", flush=True)
        if args.tapped_games:
            with browser.tab() as page:
                visit(page, site.url)
                linger(page)
                report_taps(page, site, args.tapped_games, slowed=1, held_ms=HELD_MS)
                report_taps(page, site, args.tapped_games, slowed=1, held_ms=0)
                report_taps(page, site, 1, slowed=4, held_ms=HELD_MS)
                report_vast(page, site)
        if args.games:
            with browser.tab() as page:
                report_memory(EngineWorker(page, site), args.games)


if __name__ == "__main__":
    main()
