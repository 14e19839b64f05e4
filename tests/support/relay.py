"""Real Nostr relays on loopback: PyPI's nostr-relay, each in a process of its own."""

import json
import os
import socket
import subprocess
import sys
import time
from pathlib import Path

START_SECONDS = 60
MODULES = Path(__file__).with_name("relay_modules")


def _free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


class Relay:
    """Dead until `start()`. Its events are kept in a folder, and so outlast `kill()`."""

    def __init__(self, folder, **settings):
        self.port = _free_port()
        self.url = f"ws://127.0.0.1:{self.port}"
        self.log = folder / f"{self.port}.log"
        self._config = folder / f"{self.port}.yaml"
        self._process = None
        checks = ("is_not_too_large", "is_signed", "is_recent")
        storage = {
            "sqlalchemy.url": f"sqlite+aiosqlite:///{folder / f'{self.port}.sqlite3'}",
            "validators": [f"nostr_relay.validators.{name}" for name in checks],
        }
        config = {"gunicorn": {"bind": f"127.0.0.1:{self.port}"}, "storage": storage}
        self._config.write_text(json.dumps(config | settings))  # JSON is YAML

    def start(self):
        """Returns at once, so that the relay and a page can start side by side."""
        program = Path(sys.executable).with_name("nostr-relay")
        with self.log.open("a") as log:
            command = [program, "-c", self._config, "serve", "--use-uvicorn"]
            environment = os.environ | {"PYTHONPATH": str(MODULES)}
            self._process = subprocess.Popen(command, stdout=log, stderr=log, env=environment)
        return self

    def ready(self):
        deadline = time.monotonic() + START_SECONDS
        while self._process.poll() is None and time.monotonic() < deadline:
            with socket.socket() as probe:
                if not probe.connect_ex(("127.0.0.1", self.port)):
                    return self
            time.sleep(0.05)
        raise RuntimeError(f"The relay did not start:\n{self.log.read_text()}")

    def kill(self):
        if self._process:
            self._process.kill()
            self._process.wait()


def addresses(*relays):
    """As the `relays` parameter takes them."""
    return ",".join(relay.url for relay in relays)
