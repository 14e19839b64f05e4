import doctest
import json
import os
import re
import shlex
import signal
import sys
from pathlib import Path

import pytest

from mineduel.bots import RATINGS
from mineduel.playthrough import read_playthrough

DOCS = Path(__file__).parents[2] / "docs"
GUIDE = (DOCS / "command-line.md").read_text(encoding="utf-8")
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


def test_a_bot_throws_its_bomb_and_every_game_is_saved(run, tmp_path):
    bot, saved = python("-m", "mineduel", "bot", "beginner"), tmp_path / "games.txt"
    out = json.loads(run("arena", bot, "hard", *SHORT, "--bombs", "--save", saved)[1])
    states = [read_playthrough(line).state for line in saved.read_text().splitlines()]
    assert (out["forfeits"], len(states)) == ([0, 0], 4)
    assert sum(state.winner == 0 for state in states) == out["wins"]
    assert any(state.bombs[0] == 0 for state in states)


def test_a_forfeit_is_saved_as_a_game_that_opens(run, tmp_path):
    saved = tmp_path / "games.txt"
    run("arena", python("-c", "print('bomb 1,1')"), "easy", *SHORT, "--save", saved)
    assert [read_playthrough(line).state.winner for line in saved.read_text().split()] == [1] * 4


def test_a_round_robin_rates_its_players_on_the_casts_scale(run):
    names = ["beginner", "casual", "expert"]
    out = json.loads(run("arena", *names, *SHORT, "--games", 30)[1])
    assert out["matches"][0] == json.loads(run("arena", *names[:2], *SHORT, "--games", 30)[1])
    assert len(out["matches"]) == 3
    assert sorted(names, key=out["ratings"].get) == names
    assert sum(out["ratings"].values()) == pytest.approx(sum(map(RATINGS.get, names)), abs=2)
    assert "only once" in run("arena", "easy", "hard", "easy")[2]


def test_the_librarys_page_leads_to_a_rated_bot(run, tmp_path, monkeypatch):
    page = DOCS / "library.md"
    assert doctest.testfile(str(page), module_relative=False, encoding="utf-8").failed == 0
    text = page.read_text(encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    Path("bot.py").write_text(re.search(r"```python\n(# bot.py.*?)```", text, re.DOTALL)[1])
    command = shlex.split(re.search(r"^mineduel (arena .*)", text, re.MULTILINE)[1])
    command[1] = python("bot.py")
    out = json.loads(run(*command, *SHORT, "--games", 2)[1])
    assert out["ratings"][command[1]] > 0
    assert [match["forfeits"] for match in out["matches"]] == [[0, 0]] * 3
