"""Matches with the engine of a release, which runs in a process of its own."""

import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path

import pytest

from support.device import Device
from support.far import Side, exchange, likeliest, play

RELEASE = "8eaa2e2"
_OBEY = """
import json, sys
from support.far import *
for line in sys.stdin:
    print(json.dumps(eval(line), default=lambda _: None), flush=True)
"""


@pytest.fixture
def release(tmp_path):
    """Evaluates an expression there."""
    command = ["git", "archive", RELEASE, "pkg", "tests/support"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, check=False)
    if done.returncode:
        pytest.skip("this checkout has no history")
    with tarfile.open(fileobj=io.BytesIO(done.stdout)) as archive:
        archive.extractall(tmp_path, filter="data")
    paths = f"import sys; sys.path[:0] = {[str(tmp_path / each) for each in ('pkg', 'tests')]}"
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", paths + _OBEY], **pipes) as process:

        def evaluate(expression):
            print(expression, file=process.stdin, flush=True)
            return json.loads(process.stdout.readline())

        yield evaluate


class Old:
    """A side that stays on the release."""

    def __init__(self, release, side):
        self.release, self.side = release, side
        self.keys = release(f"{side}.keys")

    def trade(self, new):
        for _ in range(3):
            if post := self.release(f"{self.side}.post"):
                new.deliver(post, self)
            if new.post:
                heard = {"sender": new.keys["public"], "text": new.post["text"], "live": True}
                self.release(f"{self.side}.tab.do('hear', **{heard})")

    def finish(self, new):
        self.trade(new)
        while not (state := new.played.state).over:
            if state.turn == new.match["seat"]:
                new.tab.move(likeliest(state.view()))
            else:
                self.release(f"{self.side}.tab.move({likeliest(state.view())})")
            self.trade(new)
        assert self.release(f"{self.side}.played.text()") == new.played.text()
        assert new.tab.wires[new.name]["kind"] == 30078


def updated(release, side):
    """That side's page, reloaded on today's engine."""
    device = Device(release(f"{side}.device.storage"), release(f"{side}.device.now"))
    new = Side(0, device=device)
    new.keys, new.name = release(f"[{side}.keys, {side}.tab.holds]")
    new.tab.reply["tab"], new.tab.address = release(
        f"[{side}.tab.reply['tab'], {side}.tab.address]"
    )
    return new.reload()


@pytest.mark.parametrize("seat", [0, 1])
def test_a_begun_match_finishes_with_one_side_updated(release, seat):
    release("(sides := seated()) and play(*sides, moves=5)")
    Old(release, f"sides[{1 - seat}]").finish(updated(release, f"sides[{seat}]"))


def test_and_with_both(release):
    release("(sides := seated()) and play(*sides, moves=5)")
    host, guest = (updated(release, f"sides[{seat}]") for seat in (0, 1))
    exchange(host, guest)
    play(host, guest)
    assert host.tab.panel["result"]
    assert host.played.record == guest.played.record


def test_a_released_invitation_is_joined_and_one_of_ours_is_refused_there_with_its_cause(release):
    link = release("(host := Side(0, field='small')).invite()")
    Old(release, "host").finish(Side(1).join(link))
    ours = Side(2).invite()
    assert (
        release(f"Side(3).tab.do('follow', link={ours!r}).told[-1]") == "invitation-other-version"
    )
