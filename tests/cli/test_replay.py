import json

import pytest

from mineduel.formats.links import Link, write_link
from mineduel.formats.record import write_record
from support.device import advice
from support.records import game_record
from support.replays import DIG, FIELD, WON, avf, evf, rmv

FIGURES = ["cols", "rows", "mines", "won", "ms", "bbbv", "bbbv_solved", "openings", "clicks"]


def test_real_replays_give_their_known_figures_and_so_do_their_records(run, cases):
    truths = (cases / "replays/truth.jsonl").read_text().splitlines()
    assert truths
    for truth in map(json.loads, truths):
        file = cases / "replays" / truth["file"]
        found = json.loads(run("replay", file, "--json")[1])
        assert found == {name: truth[name] for name in FIGURES} | {"record": found["record"]}, file
        assert json.loads(run("replay", found["record"], "--json")[1]) == found
        parts = advice("speed", record=found["record"])["parts"]
        assert sum(part["ms"] for part in parts) == truth["ms"]
        assert json.loads(run("board", file, "--json")[1])["mines"] == truth["mines"]


@pytest.mark.parametrize("write", [avf, evf, rmv])
def test_a_replay_is_measured_and_is_a_board(run, write):
    text = "5x4, mines: 2, 3BV: 2, openings: 1\nWon after 1.500 s\n3BV cleared: 2, clicks: 5\n"
    status, out, errors = run("replay", "-", stdin=write(WON))
    assert (status, out.partition("\n\n")[0] + "\n", errors) == (0, text, "")
    assert "Where the time went" in out
    assert run("board", "--to", "mbf-hex", stdin=write(WON))[1] == "05 04 00 02 01 00 04 03\n"


def test_a_loss_and_a_game_left_unfinished(run):
    for square, result in ((1, 0), "Lost"), ((0, 0), "Unfinished"):
        game = FIELD.playing((DIG, (2, 0)), (DIG, square))
        assert f"{result} after 0.300 s" in run("replay", "-", stdin=evf(game))[1]


def test_a_replay_may_be_larger_than_a_board(run):
    data = evf(FIELD.playing((DIG, (2, 0))), version=3, signed=False)
    data = data[:-1] + b"\1\0\0\0\0\0\0\0" * 130_000 + data[-1:]
    assert run("board", stdin=data)[0] == run("replay", "-", stdin=data)[0] == 0
    assert "over 4 MB" in run("board", stdin=data * 5)[2]
    assert "over 4 MB" in run("replay", "-", stdin=data * 5)[2]


def test_a_record_or_a_link_may_be_in_a_file_piped_or_the_argument(run, tmp_path):
    record, file = game_record(digs=[136]), tmp_path / "game.txt"
    link = f"https://example.org/{'a' * 300}#{write_link(Link('replay', record))}"
    for text in (write_record(record), link):
        file.write_text(text)
        answers = {run("replay", file), run("replay", "-", stdin=text), run("replay", text)}
        assert [answer[0] for answer in answers] == [0]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        (write_record(game_record("duel", 2)), "is a duel"),
        (write_record(game_record(players=2, digs=[0])), "Classic for two"),
        (write_record(game_record()), "no mines yet"),
        (f"#{write_link(Link('challenge', game_record(digs=[0])))}", "no game that was played"),
        ("-", "no game that was played"),
        ("missing.avf", "missing.avf: No such file"),
    ],
)
def test_anything_else_is_refused_with_the_cause(run, given, cause):
    status, output, errors = run("replay", given, stdin="4x3:0,2,u401")
    assert (status, output) == (2, "")
    assert cause in errors
