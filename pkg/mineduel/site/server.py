"""A static file server on loopback, with the headers that a good host would send."""

import re
import webbrowser
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

from mineduel.errors import MineDuelError

HASHED = re.compile(r"/(app|engine|numpy|rest|runtime|stdlib)-[0-9a-f]{12}/")


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 128  # the page asks for all its modules at once


class SiteHandler(SimpleHTTPRequestHandler):
    # The system's own table may lack these, or have them wrong.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".htm": "text/html; charset=utf-8",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".txt": "text/plain; charset=utf-8",
        ".wasm": "application/wasm",
        ".woff2": "font/woff2",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with suppress(ConnectionError):  # a closed tab is no error
            super().handle()

    def parse_request(self) -> bool:
        parsed = super().parse_request()
        if parsed:
            # Dates have whole seconds, too coarse to tell two quick builds apart.
            del self.headers["If-Modified-Since"]
        return parsed

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and HASHED.search(self.path)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")

    def log_message(self, *_: object, **__: object) -> None:
        """Keep the terminal quiet."""


def serve_directory(directory: Path, port: int, open_browser: bool) -> None:
    """Serve a built site until interrupted. Port 0 takes any free port."""
    try:
        server = SiteServer(("127.0.0.1", port), partial(SiteHandler, directory=str(directory)))
    except (OSError, OverflowError) as error:
        raise MineDuelError(f"Cannot use port {port} ({error}). Choose one with --port.") from error
    with server, suppress(KeyboardInterrupt):
        url = f"http://127.0.0.1:{server.server_port}/"
        print(f"Mine Duel is at {url} (Ctrl+C stops it)", flush=True)
        if open_browser:
            # A text browser would block until it is closed, with nobody serving it.
            Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()
