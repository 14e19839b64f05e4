import json
import os
import re
import select
import signal

import pytest

from mineduel.bots import LEVELS

LINE = "3x1 1 0:0 .1."
PATIENCE = 60
"""Seconds before a hang counts as a failure."""


def test_chances_prints_a_grid_for_each_position(run):
    status, out, _ = run("chances", stdin=f"{LINE}\n4x2 2 1:0 *2../1...\n")
    assert status == 0
    assert [row.split() for row in out.splitlines()] == [
        ["50%", "1", "50%"],
        [],
        ["*", "2", "50%", "0%"],
        ["1", "0%", "50%", "0%"],
    ]


def test_only_a_sure_square_is_shown_as_sure(run):
    body = "/".join(["." * 20] * 20)
    assert set(run("chances", stdin=f"20x20 1 0:0 {body}")[1].split()) == {"<1%"}
    assert set(run("chances", stdin=f"20x20 399 0:0 {body}")[1].split()) == {">99%"}


@pytest.mark.parametrize("codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_input_is_read_however_it_was_saved(run, tmp_path, codec, end):
    data = f"{end}  {LINE}\t{end} {end}2x1  1\u00a00:0 1.".encode(codec)
    (file := tmp_path / "my positions.txt").write_bytes(data)
    expected = (0, "[0.5, 0.5]\n[1.0]\n", "")
    assert run("chances", file, "--json") == run("chances", "--json", stdin=data) == expected


def test_an_error_names_its_line_after_the_earlier_answers(run, tmp_path):
    (file := tmp_path / "p.txt").write_bytes(f"{LINE}\r\n\r\n2x1 1 0:0 2.\r\n{LINE}".encode())
    status, out, err = run("chances", file, "--json")
    assert (status, out) == (2, "[0.5, 0.5]\n")
    assert err == f"mineduel: {file}, line 3: No layout of mines fits the number at 0,0.\n"


@pytest.mark.parametrize(
    ("args", "stdin", "cause"),
    [
        ("", "", "required"),
        ("dance", "", "invalid choice"),
        ("chances --jsno", "", "unrecognized"),
        ("chances no-such-file", "", "no-such-file"),
        ("chances", "\n", "is empty"),
        ("chances", "hello", "line 1: The text 'hello' is no board"),
        ("chances", b"\x89PNG\r\n", "not UTF-8"),
        ("bot", "", "LEVEL"),
        ("bot genius", "", "level must be"),
        ("bot easy --seed x", "", "--seed"),
        ("bot easy", "1x1 0 0:0 0", "no closed square"),
        *[(f"bot {level}", "7x1 1 0:0 .1...1.", "No layout") for level in LEVELS],
        ("arena easy genius", "", "cmd:COMMAND"),
        ("arena easy cmd:", "", "followed by a command"),
        ("arena easy cmd:no-such-program", "", "no program"),
        ("arena easy cmd:'", "", "cannot be read"),
        ("arena easy easy --field hard", "", "small, medium, big"),
        ("arena easy easy --games 3", "", "even"),
        ("arena easy easy --games 0", "", "--games"),
        ("arena easy easy --jobs 0", "", "--jobs"),
        ("arena easy easy --timeout nan", "", "--timeout"),
        ("serve --port 70000", "", "--port"),
        ("site", "", "DIR"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, args, stdin, cause):
    status, out, err = run(*args.split(), stdin=stdin)
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_an_overlong_line_is_refused_before_it_ends(start):
    process = start("chances")
    process.stdin.write(b"." * 1_000_001)
    process.stdin.flush()
    assert process.wait(PATIENCE) == 2
    assert process.stderr.read() == b"mineduel: line 1: This line is over 1 MB long.\n"


def ask(process, line):
    process.stdin.write(f"{line}\n".encode())
    process.stdin.flush()
    assert select.select([process.stdout], [], [], PATIENCE)[0]
    return process.stdout.readline()


def test_bot_answers_each_line_at_once_and_ctrl_c_ends_it_quietly(start):
    process = start("bot", "hard")
    assert ask(process, "2x1 1 0:0 1.") == b"1,0\n"
    assert ask(process, "1x3 1 0:0 0/1/.") == b"0,2\n"
    os.kill(process.pid, signal.SIGINT)
    assert (process.wait(PATIENCE), process.stderr.read()) == (130, b"")


def test_a_bots_answer_depends_on_the_position_and_the_seed_alone(run):
    lines = f"99x1 9 0:0 {'.' * 99}\n" * 5
    answers = [set(run("bot", "easy", "--seed", seed, stdin=lines)[1].split()) for seed in (1, 2)]
    assert [len(moves) for moves in answers] == [1, 1]
    assert answers[0] != answers[1]


def test_a_closed_pipe_ends_quietly(start):
    process = start("chances")
    process.stdout.close()
    process.stdin.write(f"{LINE}\n".encode())
    process.stdin.close()
    assert (process.wait(PATIENCE), process.stderr.read()) == (141, b"")


def test_version(start):
    assert re.fullmatch(rb"mineduel \d+\.\d+\.\d+\n", start("--version").communicate()[0])


def test_arena_prints_its_result_and_shows_progress_apart(run):
    args = ("arena", "hard", "easy", "--field", "small", "--games", 20, "--jobs", 1)
    status, out, err = run(*args, "--json")
    result = json.loads(out)
    assert (status, result["games"], result["forfeits"]) == (0, 20, [0, 0])
    assert err.endswith(f"20/20 games, {result['wins']}-{20 - result['wins']}\n")
    text = run(*args)[1]
    assert f"hard won {result['wins']} of 20" in text
    assert f"95% interval {result['interval'][0]:.1%}" in text
    assert f"first mover won {result['first_wins']}" in text


def test_serve_and_site_pass_on_their_options(run, monkeypatch, tmp_path):
    calls = []
    for name in "serve", "write_site":
        monkeypatch.setattr(f"mineduel.site.{name}", lambda *args: calls.append(args))
    run("serve", "--port", 0, "--no-open")
    run("serve", "--port", 9000, "--relays", "none", "--stock-runtime")
    run("site", tmp_path)
    run("site", tmp_path, "--relays", "wss://a.test", "--stock-runtime")
    run("site", tmp_path / "game", "--zip", "--portal")
    served, written = calls[:2], calls[2:]
    assert served == [(0, False, None, False), (9000, True, "none", True)]
    assert written == [
        (tmp_path, None, None, False, False, None),
        (tmp_path, None, "wss://a.test", True, False, None),
        (None, None, None, False, True, tmp_path / "game.zip"),
    ]


@pytest.mark.parametrize("relays", ["", "https://a.test", "a.test", "wss://a.test,none"])
def test_site_refuses_what_is_no_relay(run, tmp_path, relays):
    status, _, err = run("site", tmp_path, "--relays", relays)
    assert status == 2
    assert "--relays must be none, or 1 to 12 addresses" in err
    assert not any(tmp_path.iterdir())
