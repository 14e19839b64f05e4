"""`hint`, `deal` and `board`."""

import json

import pytest

from support.positions import WORKED_EXAMPLE


def test_hint_answers_each_line_as_json(run):
    status, out, _ = run(
        "hint", "--json", stdin=f"{WORKED_EXAMPLE}\r\n2x2 1 0:0 ../11".encode("utf-16")
    )
    sure, guess = map(json.loads, out.splitlines())
    assert (status, guess["kind"]) == (0, "guess")
    assert sure.pop("text").endswith("It is the 1-2-1 pattern.")
    assert sure == {"square": [1, 0], "kind": "mine", "because": [[2, 1], [3, 1]]}


@pytest.mark.parametrize("extra", [[], ["--no-guess"]])
def test_deal_repeats_with_a_seed_and_feeds_board(run, extra):
    command = ("deal", "--field", "12x7/15", "--start", "11,6", "--count", 3, *extra)
    dealt = run(*command, "--seed", 1)[1]
    assert dealt == run(*command, "--seed", 1)[1]
    assert len({*(dealt + run(*command)[1] + run(*command)[1]).splitlines()}) == 9
    boards = list(map(json.loads, run("board", "--json", stdin=dealt)[1].splitlines()))
    assert [(each["cols"], each["rows"], len(each["mines"])) for each in boards] == [
        (12, 7, 15)
    ] * 3
    assert not [(x, y) for each in boards for x, y in each["mines"] if x > 9 and y > 4]


def test_board_reads_a_binary_file_and_a_position(run, tmp_path):
    (tmp_path / "s.mbf").write_bytes(bytes.fromhex("0403000201000302"))
    facts = {"cols": 4, "rows": 3, "mines": [[1, 0], [3, 2]], "bbbv": 3, "openings": 2}
    assert json.loads(run("board", tmp_path / "s.mbf", "--json")[1]) == facts
    facts = {"cols": 4, "rows": 3, "total_mines": 2, "grid": [".F..", "112.", "001."]}
    assert json.loads(run("board", "--json", stdin="4x3x2\nHFHH\n112H\n001H")[1]) == facts


@pytest.mark.parametrize(
    ("command", "stdin", "cause"),
    [
        ("deal --field 4x4/2 --start 0,0", "", "5 to 100 columns and rows"),
        ("deal --field easy --start 9,0", "", "off the 9x9 field"),
        ("deal --field easy --start 4", "", "must be X,Y"),
        ("deal --field 99x99/5000 --start 4,4 --no-guess", "", "too dense"),
        ("board", "2x2x1\nHH\n12", "no layout of mines fits"),
        ("board --to mbf", "b=43&m=808\nb=43&m=808", "holds one board"),
        ("board --to png", "", "invalid choice"),
        ("hint --game classic", "\n3x1 1 0:0 01.", "line 2: no safe square"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, command, stdin, cause):
    status, out, error = run(*command.split(), stdin=stdin)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
