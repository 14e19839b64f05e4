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


class Scripted:
    """A small relay that can be told how to misbehave. It does not check signatures."""

    def __init__(self, refusal="", withholds=False, a_minute=None):
        self.refusal, self.withholds, self.a_minute = refusal, withholds, a_minute
        self.events, self.times, self._subscriptions = [], [], {}

    def serve(self, socket):
        """For Playwright's `route_web_socket`."""
        socket.on_message(lambda text: self.answer(socket.send, text))

    def answer(self, send, text):
        kind, body, *filters = json.loads(text)
        if kind == "EVENT":
            refusal = self.refusal or "rate-limited: wait" * self._is_too_soon(body)
            send(json.dumps(["OK", body["id"], not refusal, refusal]))
            if not refusal:
                self.events.append(body)
                for (to, name), wanted in [*self._subscriptions.items()]:
                    self._pass_on(to, name, wanted, [body])
        elif kind == "REQ":
            self._subscriptions[send, body] = filters
            self._pass_on(send, body, filters, [it for it in self.events if it["kind"] >= 30_000])
            send(json.dumps(["EOSE", body]))
        else:
            self._subscriptions.pop((send, body), None)

    def _is_too_soon(self, event):
        own = [at for key, at in self.times if key == event["pubkey"] and time.time() - at < 60]
        if self.a_minute and len(own) >= self.a_minute:
            return True
        self.times.append((event["pubkey"], time.time()))
        return False

    def _pass_on(self, send, name, filters, events):
        for event in events if not self.withholds else ():
            has = {"authors": event["pubkey"], "#p": dict(event["tags"])["p"], "ids": event["id"]}
            has["kinds"] = event["kind"]
            if any(all(has[key] in each.get(key, [has[key]]) for key in has) for each in filters):
                send(json.dumps(["EVENT", name, event]))
