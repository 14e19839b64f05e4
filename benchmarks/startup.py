"""Time the site's start beside a first visit to a stock Pyodide page that does nothing."""

from argparse import ArgumentParser
from math import inf
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page
from slow_link import SlowHost, as_sent

from browser import Chromium, Host, chromium, hosted_site, hosted_stock, linger, visit

GAME = "?game=classic&players=1&field=hard"
OPEN_SQUARES = '[data-state="open"]'
MEASURES = (
    "Stock Pyodide, first visit",
    "First visit, ready",
    "Later visit, ready",
    "First visit, field drawn",
    "Later visit, saved game drawn",
)
DOWNLOADS = ("Download before the first move", "Whole download for offline play")


def _gzipped_bytes(host: Host, until_ms: float) -> int:
    """The size of all that was asked for by then, from a host that compresses."""
    paths = [Path(path) for path, at in host.requests if at * 1000 <= until_ms]
    files = {path / "index.html" if path.is_dir() else path for path in paths}
    return sum(len(as_sent(file)) for file in files if file.is_file())


def _play_and_linger(page: Page) -> int:
    """Dig once, and stay until the page has stored all that it will. Gives the squares opened."""
    page.get_by_role("gridcell").nth(255).click()
    page.wait_for_selector(OPEN_SQUARES)
    linger(page)
    return page.locator(OPEN_SQUARES).count()


def _round(browser: Chromium, stock: Host, site: Host) -> tuple[list[float], list[int]]:
    """One time for each of MEASURES, and the two downloads. Each visit has a new browser."""
    with browser.tab() as page:
        plain = visit(page, stock.url)
    site.requests.clear()
    with TemporaryDirectory() as profile:
        with browser.tab(Path(profile)) as page:
            first = visit(page, site.url + GAME)
            opened = _play_and_linger(page)
        with browser.tab(Path(profile)) as page:
            later = visit(page, site.url + GAME)
            if page.locator(OPEN_SQUARES).count() != opened:
                raise SystemExit("The later visit did not resume the saved game.")
    times = [plain["ready"], first["ready"], later["ready"], first["drawn"], later["drawn"]]
    return times, [_gzipped_bytes(site, until) for until in (first["readyAt"], inf)]


def _slowly(browser: Chromium, host: Host, rounds: int) -> float:
    """The median first visit over a slow link."""
    times = []
    for _ in range(rounds):
        with SlowHost(host.folder) as slow, browser.tab() as page:
            times.append(visit(page, slow.url)["ready"])
            slow.shutdown()
    return median(times)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--slow-rounds", type=int, default=1, help="each takes a minute")
    options = parser.parse_args()
    rounds = options.rounds
    with hosted_site() as site, hosted_stock() as stock, chromium() as browser:
        print(f"{browser.describe()}, medians of {rounds} rounds\n", flush=True)
        times, sizes = zip(*(_round(browser, stock, site) for _ in range(rounds)), strict=True)
        plain, ours = (_slowly(browser, host, options.slow_rounds) for host in (stock, site))

    columns = list(zip(*times, strict=True))
    print("| Measure | Median | Range | Share of stock |\n|---|---|---|---|")
    for name, ms in zip(MEASURES, columns, strict=True):
        spread, share = f"{min(ms):,.0f} to {max(ms):,.0f}", median(ms) / median(columns[0])
        print(f"| {name} | {median(ms):,.0f} ms | {spread} | {share:.3f} |")
    print(f"| Stock Pyodide, slow link | {plain:,.0f} ms | | 1 |")
    print(f"| First visit, slow link | {ours:,.0f} ms | | {ours / plain:.3f} |")
    for name, size in zip(DOWNLOADS, zip(*sizes, strict=True), strict=True):
        print(f"| {name}, gzipped | {median(size) / 1e6:.2f} MB | | |")


if __name__ == "__main__":
    main()
