"""A hint's cost beside Master's move, and a review beside stock Pyodide's start-up time."""

import json
from argparse import ArgumentParser
from statistics import median

from browser import EngineWorker, chromium, hosted_site, stock_start_ms, visit
from mineduel import bots
from mineduel.fields import FIELDS
from mineduel.formats.position import write_position
from mineduel.formats.record import Record
from mineduel.playthrough import Playthrough, played_through
from mineduel.referee import Move, Setup
from mineduel.rng import Rng

# Opens a replay, and gives the milliseconds until its summary is painted, and until it is complete.
_REVIEW = """async (record) => {
  const start = performance.now();
  const shown = (selector) => new Promise((done) => {
    new MutationObserver((_, observer) => {
      if (!document.querySelector(selector)) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)));
    }).observe(document.body, { subtree: true, childList: true, attributeFilter: ["aria-busy"] });
  });
  location.hash = `replay=${record}`;
  return Promise.all([shown("#summary"), shown('#summary[aria-busy="false"]')]);
}"""


def _course(seed: int) -> list[Playthrough]:
    """A medium duel between Expert and Master, before each move and at its end."""
    course = [played_through(Record(Setup("duel", 1, FIELDS["duel"]["medium"], seed), "master"))]
    rng = Rng(seed)
    while not (state := course[-1].state).over:
        square = bots.choose(("expert", "master")[state.turn], state.view(), rng).square
        course.append(course[-1].after(Move("dig", square)))
    return course


def _hint_and_move_ms(worker: EngineWorker, played: Playthrough) -> list[float]:
    """Both in one position."""
    question = {"position": write_position(played.state.view()), "game": "duel", "flags": []}
    worker.respond(json.dumps({"op": "hint", "args": {"question": question | {"near": 0}}}))
    return [worker.ms, worker.computer_ms(played.record)]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5)
    games = [_course(seed) for seed in range(parser.parse_args().games)]
    with hosted_site() as host, chromium() as browser:
        stock = stock_start_ms(browser)
        print(f"{browser.describe()}; stock Pyodide starts in {stock:.0f} ms")
        with browser.tab() as page:
            worker = EngineWorker(page, host)
            worker.load_numpy()
            turns = [played for game in games for played in game if played.computer_to_move]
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
                reviews.append(page.evaluate(_REVIEW, game[-1].text()))
        firsts, wholes = zip(*reviews, strict=True)
        for name, times in ("The summary's first form", firsts), ("The whole review", wholes):
            for kind, ms in ("median", median(times)), ("slowest", max(times)):
                print(f"{name}, {kind}: {ms / 1000:.2f} s, {ms / stock:.2f} times stock")


if __name__ == "__main__":
    main()
