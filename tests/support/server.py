"""A host for tests: loopback, a sub-path, a strict content security policy, and faults to order."""

import time
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from threading import Event, Thread

from mineduel.site.server import SiteHandler, SiteServer

CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
# A page that is given relays may reach them on loopback, and so no test can reach a public one.
RELAYS_CSP = f"{CSP}; connect-src 'self' ws://127.0.0.1:*"
SUB_PATH = "/games/mines/"

HURRY = 10
SLOW_SECONDS, SLOW_PIECES = 2, 40
# Playwright's clock does not reach into workers.
_FAST_TICKS = (
    b"{const set = self.setInterval; self.setInterval = (f, ms) => set(f, ms / %d)}" % HURRY
)

_CHANGES = {
    "cut short": lambda content: content[: len(content) // 2],
    "damaged": lambda content: content[:-9] + bytes([content[-9] ^ 1]) + content[-8:],
    "hurried": lambda content: _FAST_TICKS + content,
}
FAULTS = (*_CHANGES, "missing", "stalled", "unanswered", "slow")


class Handler(SiteHandler):
    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return None
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        self.server.requests.append(self.path[1:])
        for pattern, fault in list(self.server.faults.items()):
            if fnmatch(self.path.partition("?")[0], pattern):
                return self._send_with(fault)
        return super().send_head()

    def _send_with(self, fault):
        assert fault in FAULTS
        if fault == "missing":
            self.send_error(404)
        elif fault == "unanswered":
            self.server.stopped.wait()
        else:
            path = self.translate_path(self.path)
            content = _CHANGES.get(fault, bytes)(Path(path).read_bytes())
            self.send_response(200)
            self.send_header("Content-Type", self.guess_type(path))
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            self._send_body(content, fault)

    def _send_body(self, content, fault):
        if fault == "stalled":
            self.wfile.write(content[: len(content) // 2])
            self.server.stopped.wait()
        elif fault == "slow":
            step = len(content) // SLOW_PIECES + 1
            for start in range(0, len(content), step):
                time.sleep(SLOW_SECONDS / SLOW_PIECES)
                self.wfile.write(content[start : start + step])
        else:
            self.wfile.write(content)

    def end_headers(self):
        self.send_header("Content-Security-Policy", RELAYS_CSP if "relays=" in self.path else CSP)
        super().end_headers()


class Server(SiteServer):
    """Serves a folder at `url` until `stop()`."""

    def __init__(self, folder, handler=Handler):
        super().__init__(("127.0.0.1", 0), partial(handler, directory=str(folder)))
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        self.requests = []  # the paths asked for, relative to `url`
        self.faults = {}  # one of FAULTS, by a pattern such as "*/app.css"
        self.stopped = Event()
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.stopped.set()
        self.shutdown()
        self.server_close()
