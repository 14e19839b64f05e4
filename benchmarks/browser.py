"""What the browser benchmarks share: a host, a Chromium, the stock page and the real worker.

with hosted_site() as host, chromium() as browser, browser.tab() as page:
    tab = EngineWorker(page, host).device().open(game="classic")
"""

import json
import os
import platform
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager
from dataclasses import dataclass
from functools import partial
from math import ceil
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Any

from playwright.sync_api import BrowserType, Page, sync_playwright

from mineduel.formats.record import Record
from mineduel.site import write_site
from mineduel.site.server import SiteHandler, SiteServer
from support.bare_page import write_bare_site
from support.chromium import find_chromium
from support.device import Device
from support.records import saved_game

ROOT = Path(__file__).resolve().parent.parent
TIMEOUT_MS = 120_000
SETTLE_MS = 1500  # a browser that has just been launched is still busy starting

_QUESTION = {"position": "2x1 1 0:0 .1", "game": "classic", "flags": [], "near": 0}
_FETCH_THE_REST = json.dumps({"op": "chances", "args": {"question": _QUESTION}})

STOCK_PAGE = """<!doctype html><script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
document.documentElement.dataset.ready = "";
</script>"""

# Notes, in milliseconds since the navigation began, when each thing first happens.
_NOTE_TIMES = """
window.times = {};
new MutationObserver((_, observer) => {
  if (!("drawn" in times) && document.querySelector("[role=gridcell][data-state]")) {
    times.drawn = null;
    // A task queued from a frame's callback runs once that frame is painted.
    requestAnimationFrame(() => setTimeout(() => (times.drawn = performance.now())));
  }
  if (document.documentElement?.hasAttribute("data-ready")) {
    times.ready = performance.now();
    times.readyAt = Date.now();
    observer.disconnect();
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });"""


class _Handler(SiteHandler):
    def send_head(self) -> Any:  # noqa: ANN401
        self.server.requests.append((self.translate_path(self.path), time.time()))
        return super().send_head()


class Host(SiteServer):
    """Serves a folder on loopback, and lists each file asked for with the time of asking."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.folder = folder
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.requests: list[tuple[str, float]] = []


@contextmanager
def _hosted(fill: Callable[[Path], None]) -> Iterator[Host]:
    with TemporaryDirectory() as folder, Host(Path(folder)) as host:
        fill(host.folder)
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()


def hosted_site() -> AbstractContextManager[Host]:
    """Build the site from this checkout and serve it."""
    return _hosted(write_site)


def hosted_stock() -> AbstractContextManager[Host]:
    """Serve the pinned Pyodide as npm ships it, with a page that only loads it."""

    def fill(folder: Path) -> None:
        shutil.copytree(ROOT / "node_modules/pyodide", folder, dirs_exist_ok=True)
        (folder / "index.html").write_text(STOCK_PAGE, "utf-8")

    return _hosted(fill)


@dataclass(frozen=True)
class Chromium:
    launcher: BrowserType
    path: str

    @contextmanager
    def tab(self, profile: Path | None = None) -> Iterator[Page]:
        """A newly launched browser, with its caches on disk: in `profile`, or else empty."""
        with TemporaryDirectory() as empty:
            context = self.launcher.launch_persistent_context(
                profile or empty, executable_path=self.path
            )
            with closing(context):
                context.set_default_timeout(TIMEOUT_MS)
                context.add_init_script(_NOTE_TIMES)
                context.pages[0].wait_for_timeout(SETTLE_MS)
                yield context.pages[0]

    def describe(self) -> str:
        said = subprocess.run([self.path, "--version"], capture_output=True, text=True, check=True)
        version = said.stdout.split(" built")[0]
        return f"{version.strip()}, {platform.machine()}, {os.cpu_count()} cores"


@contextmanager
def chromium() -> Iterator[Chromium]:
    """The browser that the tests use."""
    with sync_playwright() as playwright:
        if not (path := find_chromium(playwright)):
            sys.exit("No Chromium found: `python3 build.py test` installs one.")
        yield Chromium(playwright.chromium, path)


def visit(page: Page, url: str) -> dict[str, float]:
    """Open a page. Gives the milliseconds until it was `ready` and its field was `drawn`."""
    page.goto(url, wait_until="commit")
    page.wait_for_function("() => window.times?.ready && times.drawn !== null", polling=100)
    return page.evaluate("times")


def linger(page: Page) -> None:
    """Stay until a first visit has stored its offline copy and its snapshot."""
    page.wait_for_selector("html[data-offline]", state="attached")
    page.wait_for_timeout(100)
    while len(page.workers) > 1:  # the second worker makes the snapshot
        page.wait_for_timeout(100)


def stock_start_ms(browser: Chromium, visits: int = 5) -> float:
    """The median first visit to the stock page: a yardstick for the machine's speed."""
    times = []
    with hosted_stock() as stock:
        for _ in range(visits):
            with browser.tab() as page:
                times.append(visit(page, stock.url)["ready"])
    return median(times)


def percentile(values: Sequence[float], share: float) -> float:
    """By nearest rank, so always a value that was measured."""
    return sorted(values)[ceil(share * len(values)) - 1]


class EngineWorker:
    """The site's own worker and engine client, in a tab that runs nothing else."""

    _CALL = """async (text) => {
      const request = JSON.parse(text);
      const start = performance.now();
      const reply = await engine.call(request).catch(({ kind, reason }) => ({
        error: { kind, message: reason },
      }));
      const ms = performance.now() - start;
      return JSON.stringify([reply, ms]);
    }"""
    _LOAD_NUMPY = """async () => {
      const start = performance.now();
      await engine.loadNumpy();
      return performance.now() - start;
    }"""

    def __init__(self, page: Page, host: Host) -> None:
        self.page = page
        self.ms = 0.0
        """How long the page waited for the last reply."""
        # The real page's bundle exports nothing, so use the tests' page, which shows its engine.
        write_bare_site(host.folder / "bare")
        visit(page, f"{host.url}bare/?uncached")

    def respond(self, request: str) -> dict[str, Any]:
        """The reply of `api.handle`."""
        reply, self.ms = json.loads(self.page.evaluate(self._CALL, request))
        if reply.get("error", {}).get("kind") == "numpy":
            self.load_numpy()
            return self.respond(request)
        if "error" in reply:
            raise SystemExit(reply["error"]["message"])
        return reply

    def device(self, stored: dict[str, Any] | None = None, seed: int = 0) -> Device:
        """Storage and tabs whose requests go to this worker."""
        return Device(stored, seed=seed, door=self.respond)

    def computer_ms(self, record: Record) -> float:
        """How long the computer takes over its move in this game."""
        self.device(saved_game(record)).open().ask("computer")
        return self.ms

    def load_numpy(self) -> float:
        """Fetch and import numpy. Gives the milliseconds that took."""
        return self.page.evaluate(self._LOAD_NUMPY)

    def run_python(self, code: str) -> Any:  # noqa: ANN401
        """Run code in the worker. Its last expression must be a number or text."""
        self.respond(_FETCH_THE_REST)
        return self._on_pyodide("pyodide.runPython(code)", code)

    def memory(self) -> tuple[int, int]:
        """Bytes held by Python, which never shrink, and by JavaScript after a collection."""
        session = self.page.context.new_cdp_session(self.page)
        targets = session.send("Target.getTargets")["targetInfos"]
        [worker] = [target["targetId"] for target in targets if target["type"] == "worker"]
        attached = session.send("Target.attachToTarget", {"targetId": worker})
        heard: dict[int | None, dict[str, Any]] = {}

        def hear(event: dict[str, str]) -> None:
            message = json.loads(event["message"])
            heard[message.get("id")] = message

        session.on("Target.receivedMessageFromTarget", hear)
        for number, method in enumerate(("HeapProfiler.collectGarbage", "Runtime.getHeapUsage")):
            message = json.dumps({"id": number, "method": method})
            session.send("Target.sendMessageToTarget", attached | {"message": message})
            while number not in heard:
                self.page.wait_for_timeout(10)
        session.detach()
        heap = heard[number]["result"]
        script = heap["usedSize"] + heap["backingStorageSize"]
        return self._on_pyodide("pyodide._module.HEAP8.length"), script

    def _on_pyodide(self, expression: str, code: str = "") -> Any:  # noqa: ANN401
        pyodide = "const { pyodide } = await import(location.href)"
        script = f"async (code) => {{ {pyodide}; return {expression}; }}"
        return self.page.workers[-1].evaluate(script, code)
