"""A host at the far end of a phone's slow link. It gzips every file, as the best of hosts would."""

import gzip
import time
from functools import cache, partial
from pathlib import Path
from threading import Lock, Thread

from mineduel.site.server import SiteHandler, SiteServer

BYTES_A_SECOND = 1.6e6 / 8
ROUND_TRIP = 0.150
PIECE = 4096


@cache
def as_sent(file: Path) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


class _Handler(SiteHandler):
    def do_GET(self) -> None:  # noqa: N802
        path = Path(self.translate_path(self.path))
        file = path / "index.html" if path.is_dir() else path
        time.sleep(ROUND_TRIP)
        if not file.is_file():
            return self.send_error(404)
        content = as_sent(file)
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(content)))
        self.end_headers()
        for start in range(0, len(content), PIECE):
            self.server.carry(piece := content[start : start + PIECE])
            self.wfile.write(piece)
        return None


class SlowHost(SiteServer):
    """All its connections share the one link."""

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), partial(_Handler, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self._free_at, self._lock = 0.0, Lock()
        for file in filter(Path.is_file, folder.rglob("*")):
            as_sent(file)
        Thread(target=self.serve_forever, daemon=True).start()

    def carry(self, piece: bytes) -> None:
        """Wait for the piece's turn and its time on the link."""
        with self._lock:
            # A thread that wakes late must not slow the link down.
            begins = max(self._free_at, time.monotonic() - 0.005)
            self._free_at = arrives = begins + len(piece) / BYTES_A_SECOND
        time.sleep(max(arrives - time.monotonic(), 0))
