import json
import os
import re
import shlex
import signal
import sys
from pathlib import Path

import pytest

GUIDE = (Path(__file__).parents[2] / "docs" / "command-line.md").read_text(encoding="utf-8")
SHORT = ("--field", "small", "--games", "4", "--json")
PATIENCE = 60

# It and its child hold the arena's standard error, which therefore ends only when both have.
LINGERING = """
import subprocess, sys, time
subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"])
sys.stderr.write("started\\n")
print(*sys.argv[1:], end="", flush=True)
time.sleep(120)
"""


def python(*args):
    return f"cmd:{shlex.join([sys.executable, *args])}"


def test_the_guides_bot_plays_whole_games(run):
    (source,) = re.findall(r"```python\n(import sys\n.*?)```", GUIDE, re.DOTALL)
    assert len(source.splitlines()) <= 10
    status, out, _ = run("arena", python("-c", source), "easy", *SHORT, "--jobs", 1)
    assert (status, json.loads(out)["forfeits"]) == (0, [0, 0])


def test_our_own_bot_enters_with_the_same_result_for_any_jobs(run):
    args = ("arena", python("-m", "mineduel", "bot", "hard"), "hard", *SHORT)
    out = run(*args, "--jobs", 1)[1]
    assert json.loads(out)["forfeits"] == [0, 0]
    assert run(*args, "--jobs", 2)[1] == out


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("input(); raise SystemExit(3)", "without answering"),
        ("input(); print('hello')", "answered 'hello', which is not x,y"),
        ("import os; os.write(1, b'\\xff\\n')", "not x,y"),
        ("while True: print('9' * 9999, end='')", "not x,y"),
        ("input(); print('10,0')", "10,0 is off the 10x10 field"),
        ("while input(): print('0,0', flush=True)", "0,0 is already open"),
    ],
    ids=["crash", "nonsense", "bytes", "endless line", "off the field", "open square"],
)
def test_a_faulty_bot_forfeits_and_the_match_goes_on(run, source, cause):
    status, out, err = run("arena", "easy", python("-c", source), *SHORT, "--jobs", 1)
    result = json.loads(out)
    assert (status, result["wins"], result["forfeits"]) == (0, 4, [0, 4])
    assert re.search(f"game 4: B .* forfeits: .*{cause}", err)


def test_a_hanging_bot_forfeits(run):
    hanging = python("-c", "import time; time.sleep(120)")
    _, out, err = run("arena", hanging, "easy", *SHORT, "--timeout", 0.05, "--jobs", 1)
    assert json.loads(out)["forfeits"] == [4, 0]
    assert err.count("no answer in 0.05 s") == 4


def test_a_forfeit_leaves_no_process_behind(start):
    process = start("arena", python("-c", LINGERING, "nonsense\n"), "easy", *SHORT)
    assert b"started" in process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 0


@pytest.mark.parametrize("stop", [signal.SIGKILL, signal.SIGTERM])
def test_a_killed_worker_ends_the_match_and_leaves_no_process_behind(start, stop):
    # A bot's parent is its worker. Being asked for a move shows that the worker has noted it.
    bot = python("-c", f"import os; input(); os.write(2, b'%d\\n' % os.getppid()){LINGERING}")
    process = start("arena", bot, "easy", *SHORT, "--timeout", "100", "--jobs", "2")
    lines = sorted(process.stderr.readline() for _ in range(4))
    os.kill(int(lines[0]), stop)
    out, err = process.communicate(timeout=PATIENCE)
    assert (process.returncode, out, err.count(b"\n")) == (2, b"", 1)
    assert err.startswith(b"mineduel: A worker process ")


@pytest.mark.parametrize("jobs", [1, 2])
@pytest.mark.parametrize(("send", "stop"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)])
def test_a_stopped_match_ends_quietly_and_leaves_no_process_behind(start, jobs, send, stop):
    bot = python("-c", LINGERING)
    process = start("arena", bot, "easy", *SHORT, "--timeout", "100", "--jobs", str(jobs))
    for _ in range(jobs):
        assert process.stderr.readline() == b"started\n"
    send(process.pid, stop)
    assert process.communicate(timeout=PATIENCE) == (b"", b"")
    assert process.returncode == 128 + stop
