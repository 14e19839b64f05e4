"""Kinds of host that people really use, each serving a folder at SUB_PATH on loopback."""

import shutil
import socket
import subprocess
import time
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

from support.server import SUB_PATH, Handler

NGINX = shutil.which("nginx") or shutil.which("/usr/sbin/nginx")
STOCK_TYPES = Path("/etc/nginx/mime.types")

# Debian's own settings, with every path moved into one folder.
_NGINX_SETTINGS = """
daemon off; master_process off; pid nginx.pid; error_log stderr;
events {}
http {
  include %(types)s; default_type application/octet-stream;
  sendfile on; gzip on; access_log access.log;
  client_body_temp_path .; proxy_temp_path .; fastcgi_temp_path .;
  uwsgi_temp_path .; scgi_temp_path .;
  server { listen 127.0.0.1:%(port)d; root www; }
}
"""


class NoIndex(Handler):
    """Like S3 behind a CDN: only files have addresses."""

    def send_head(self):
        if Path(urlsplit(self.path).path).suffix:
            return super().send_head()
        return self.send_error(403)


class CleanUrls(Handler):
    """Like `npx serve`: a redirect drops `.html`, `/index` and the query."""

    def send_head(self):
        path = urlsplit(self.path).path
        if not path.endswith(".html"):
            if path == f"{SUB_PATH}demo":
                self.path = f"{path}.html"
            elif path == SUB_PATH[:-1]:  # it sends the page here too, where its links are wrong
                self.path = SUB_PATH
            return super().send_head()
        self.send_response(301)
        self.send_header("Location", path.removesuffix(".html").removesuffix("/index"))
        return self.end_headers()


class Itch(Handler):
    """Like itch.io: a file whose content is gzip is sent as encoded, and a page gains a script."""

    def send_head(self):
        path = Path(self.translate_path(self.path.removeprefix(SUB_PATH[:-1])))
        path = path / "index.html" if path.is_dir() else path
        if not path.is_file():
            return self.send_error(404)
        content = path.read_bytes()
        if path.suffix in (".html", ".htm"):
            added = b'<link rel="stylesheet" href="host.css"><script src="host.js"></script>'
            content = (
                content.replace(b"<head>", b"<head>" + added) + b"<!-- %d -->" % time.time_ns()
            )
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Length", str(len(content)))
        if content.startswith(b"\x1f\x8b"):
            self.send_header("Content-Encoding", "gzip")
        self.end_headers()
        return BytesIO(content)


def neocities_takes(name, content):
    """Its free plan goes by a file's ending, and by what its content looks like."""
    endings = ".bin .css .htm .html .js .json .png .svg .txt .webmanifest .woff2"
    return Path(name).suffix in endings.split() and not content.startswith((b"PK", b"\x1f\x8b"))


class NoLength(Handler):
    """Ends each file by closing the connection, and takes long enough for two frames to overlap."""

    def send_header(self, keyword, value):
        if keyword != "Content-Length":
            super().send_header(keyword, value)

    def copyfile(self, source, outputfile):
        while piece := source.read(65_536):
            outputfile.write(piece)
            time.sleep(0.01)


class Nginx:
    """The real program, with the stock table of types. It serves at `url` until `stop()`."""

    def __init__(self, folder, home):
        link = home / "www" / SUB_PATH.strip("/")
        link.parent.mkdir(parents=True)
        link.symlink_to(folder)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        (home / "nginx.conf").write_text(_NGINX_SETTINGS % {"types": STOCK_TYPES, "port": port})
        self.url = f"http://127.0.0.1:{port}{SUB_PATH}"
        self._log = home / "access.log"
        self._process = subprocess.Popen([NGINX, "-p", home, "-c", "nginx.conf", "-e", "stderr"])
        while not (home / "nginx.pid").exists():  # written once it listens
            assert self._process.poll() is None, "nginx did not start"
            time.sleep(0.01)

    def await_redirect(self):
        deadline = time.monotonic() + 30
        while '" 301 ' not in self._log.read_text():
            assert time.monotonic() < deadline, "nginx sent no redirect"
            time.sleep(0.01)

    def stop(self):
        self._process.terminate()
        self._process.wait()
