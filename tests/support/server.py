"""A host for tests: loopback, a sub-path and a strict content security policy."""

from functools import partial
from threading import Thread

from mineduel.site.server import SiteHandler, SiteServer

CSP = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'"
SUB_PATH = "/games/mines/"


class Handler(SiteHandler):
    def send_head(self):
        if not self.path.startswith(SUB_PATH):
            self.send_error(404)
            return None
        self.path = self.path.removeprefix(SUB_PATH[:-1])
        self.server.requests.append(self.path[1:])
        return super().send_head()

    def guess_type(self, path):
        return self.server.types.get(path.rpartition(".")[2]) or super().guess_type(path)

    def end_headers(self):
        self.send_header("Content-Security-Policy", CSP)
        super().end_headers()


class Server(SiteServer):
    """Serves a folder at `url` until `stop()`."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), partial(Handler, directory=str(folder)))
        self.origin = f"http://127.0.0.1:{self.server_port}"
        self.url = self.origin + SUB_PATH
        self.requests = []  # the paths asked for, relative to `url`
        self.types = {}  # content types to send instead of the right ones, by extension
        Thread(target=self.serve_forever, args=[0.02], daemon=True).start()

    def stop(self):
        self.shutdown()
        self.server_close()
