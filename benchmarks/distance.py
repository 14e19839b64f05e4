"""Time a tap in a duel at a distance, against a bare exchange through the same loopback relay."""

import json
import secrets
import time
from argparse import ArgumentParser
from pathlib import Path
from statistics import mean, median
from tempfile import TemporaryDirectory

from playwright.sync_api import Page, expect

from browser import chromium, hosted_site, linger, percentile, visit
from mineduel.distance import KINDS, VERSION
from mineduel.fields import FIELDS
from support.far import chances, likeliest
from support.relay import Relay
from support.rival import Rival
from support.signing import public_of, signed

ALLOWANCE_MS = 150
BETWEEN_MS = 50
KIND = KINDS[VERSION]
THINKING_MS = 500  # a quick player's, and as long as a found mine flies

COUNT_SENT = """
window.sent = [];
window.BareSocket = WebSocket;
window.WebSocket = class extends WebSocket {
  send(text) {
    if (text.startsWith('["EVENT"')) sent.push(text.length);
    super.send(text);
  }
};"""

# Both browsers read this machine's clock. A result counts once its frame has been painted.
WATCH_SQUARE = """(square) => {
  const cell = document.querySelectorAll("[role=gridcell]")[square];
  window.released = null;
  addEventListener("pointerup", () => (released = Date.now()), { capture: true, once: true });
  window.shown = new Promise((done) => new MutationObserver((_, observer) => {
    if (cell.dataset.state === "closed") return;
    observer.disconnect();
    requestAnimationFrame(() => {
      const afterPaint = new MessageChannel();
      afterPaint.port1.onmessage = () => done(Date.now());
      afterPaint.port2.postMessage(0);
    });
  }).observe(cell, { attributeFilter: ["data-state"] }));
}"""

LISTEN = """([url, filter, answers]) => new Promise((subscribed) => {
  window.bare = new BareSocket(url);
  bare.onopen = () => bare.send(JSON.stringify(["REQ", "bare", filter]));
  bare.onmessage = ({ data }) => {
    if (data.startsWith('["EOSE"')) subscribed();
    else if (data.startsWith('["EVENT"')) answers ? bare.send(answers.shift()) : answered();
  };
})"""
EXCHANGE = """(frame) => new Promise((done) => {
  const start = performance.now();
  window.answered = () => done(performance.now() - start);
  bare.send(frame);
})"""


def _signed(count: int, length: int) -> tuple[dict[str, object], list[str]]:
    """A filter, and frames like the game's that it matches."""
    key, now = secrets.token_bytes(32), int(time.time())
    public = public_of(key)
    tags = [["d", "bare"], ["p", public], ["expiration", str(now + 3600)]]
    events = (signed(key, public, at, KIND, tags, "x" * length) for at in range(now, now + count))
    return {"kinds": [KIND], "authors": [public]}, [json.dumps(["EVENT", each]) for each in events]


def bare_exchanges(here: Page, there: Page, relay: Relay, count: int, size: int) -> list[float]:
    """There and back, with events that were signed beforehand and that neither page checks."""
    length = size - len(_signed(1, 0)[1][0])
    (asked, questions), (answered, answers) = _signed(count, length), _signed(count, length)
    there.evaluate(LISTEN, [relay.url, asked, answers])
    here.evaluate(LISTEN, [relay.url, answered, None])
    times = []
    for frame in questions:
        here.wait_for_timeout(BETWEEN_MS)
        times.append(here.evaluate(EXCHANGE, frame))
    for page in (here, there):
        page.evaluate("bare.close()")
    return times


def play_game(sides: list[Rival]) -> tuple[list[float], list[float]]:
    """The times of the moves that needed a draw, and of the sure mines."""
    drawn, sure = [], []
    while not (state := sides[0].played.state).over:
        view, mover = state.view(), sides[state.turn].idle()
        square = likeliest(view)
        for side in sides:
            side.page.evaluate(WATCH_SQUARE, square)
        centre = mover.centre(square)
        mover.page.wait_for_timeout(THINKING_MS)
        mover.page.mouse.click(*centre)
        ms = max(side.page.evaluate("shown") for side in sides) - mover.page.evaluate("released")
        (sure if chances(view)[square] == 1 else drawn).append(ms)
    return drawn, sure


def _row(name: str, times: list[float]) -> str:
    middle, p95 = median(times), percentile(times, 0.95)
    return f"  {name}: median {middle:.0f} ms, p95 {p95:.0f} ms, n = {len(times)}"


def measure(pages: list[Page], address: str, relay: Relay, games: int) -> None:
    host, guest = sides = [Rival(page) for page in pages]
    for page in pages:
        page.add_init_script(COUNT_SENT)
        visit(page, address)
        linger(page)
    guest.page.goto(host.invite())
    guest.ready().join()
    drawn, sure, bare, messages, sizes = [], [], [], [], []
    for game in range(games):
        for side in sides * bool(game):
            side['[data-action="again"]'].click()
        for side in sides:
            expect(side.seated().field).not_to_have_attribute("data-phase", "over")
        with_draw, without = play_game(sides)
        sent = [size for page in pages for size in page.evaluate("sent.splice(0)")]
        bare += bare_exchanges(*pages, relay, len(with_draw), round(mean(sent)))
        drawn += with_draw
        sure += without
        messages.append(len(sent))
        sizes.append(sum(sent))
    over = percentile(drawn, 0.95) - percentile(bare, 0.95)
    print(_row("tap to both screens, with a draw", drawn))
    print(_row("the same for a sure mine", sure))
    print(_row("bare exchange", bare))
    print(f"  over the bare exchange at p95: {over:.0f} ms, of {ALLOWANCE_MS} allowed")
    print(f"  a game: {mean(messages):.0f} messages, {mean(sizes) / 1000:.0f} KB to each relay")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2, help="on each field")
    parser.add_argument("--field", choices=FIELDS["duel"], action="append")
    args = parser.parse_args()
    with TemporaryDirectory() as folder, hosted_site() as site, chromium() as browser:
        relay = Relay(Path(folder)).start()
        try:
            print(browser.describe())
            for field in args.field or FIELDS["duel"]:
                print(field, flush=True)
                address = f"{site.url}?field={field}&relays={relay.ready().url}"
                with browser.tab() as here, browser.tab() as there:
                    measure([here, there], address, relay, args.games)
        finally:
            relay.kill()


if __name__ == "__main__":
    main()
