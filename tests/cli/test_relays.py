"""`mineduel relays`, on relays that the test starts."""

import subprocess
import sys
from contextlib import contextmanager
from threading import Thread

from websockets.sync.server import serve

from support.relay import Relay, Scripted


@contextmanager
def running(relay):
    def handle(socket):
        for text in socket:
            relay.answer(socket.send, text)

    with serve(handle, "127.0.0.1", 0) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        yield f"ws://127.0.0.1:{server.socket.getsockname()[1]}"


def tried(*addresses):
    command = [sys.executable, "-m", "mineduel", "relays", *addresses]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    return done.returncode, (done.stdout or done.stderr).splitlines()


def test_it_says_which_work_and_why_not(tmp_path):
    real, dead = Relay(tmp_path).start(), Relay(tmp_path)
    try:
        with (
            running(Scripted(withholds=True)) as withholding,
            running(Scripted("auth-required: \x1b[2Jwho are you")) as asking,
        ):
            status, lines = tried(real.ready().url, dead.url, withholding, asking)
    finally:
        real.kill()
    assert (status, lines[0]) == (0, f"{real.url} works")
    causes = ["cannot be reached", "does not give them back", "asks for a login"]
    assert [cause in line for cause, line in zip(causes, lines[1:], strict=True)] == [True] * 3
    assert "who are you" in lines[3]
    assert "\x1b" not in lines[3]


def test_it_fails_if_none_works_and_refuses_what_is_no_relay(tmp_path):
    assert tried(Relay(tmp_path).url)[0] == 1
    status, [line] = tried("http://127.0.0.1")
    assert (status, "not an address such as wss://" in line) == (2, True)
