"""`hint`, `deal` and `board`."""

import json
import re
import select
from contextlib import suppress

import pytest

from support.positions import WORKED_EXAMPLE

LINK = "?b=43&m=808\n"
PICTURE = b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"
PATIENCE = 60


def test_hint_answers_each_line_as_json(run):
    status, out, _ = run(
        "hint", "--json", stdin=f"{WORKED_EXAMPLE}\r\n2x2 1 0:0 ../11".encode("utf-16")
    )
    sure, guess = map(json.loads, out.splitlines())
    assert (status, guess["kind"]) == (0, "guess")
    assert sure.pop("text").endswith("It is the 1-2-1 pattern.")
    assert sure == {"square": [1, 0], "kind": "mine", "because": [[2, 1], [3, 1]]}


@pytest.mark.parametrize("command", ["chances", "chances --json", "hint --game classic"])
@pytest.mark.parametrize(
    "position",
    [
        "\r\n4x3x2\r\nHFHH\r\n112H\r\n001H\r\nA note\r\n".encode("utf-16"),
        "https://example.org/?board=4x3x2&analysis=aeadaaacVmsSclS",
    ],
    ids=["mine", "link"],
)
def test_chances_and_hint_read_the_positions_that_board_does(run, command, position):
    expected = run(*command.split(), stdin="4x3 2 0:0 ..../112./001.")
    assert expected[0] == 0
    assert run(*command.split(), stdin=position) == expected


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


@pytest.mark.parametrize("codec", ["utf-8", "utf-16"])
def test_board_takes_more_lines_than_one_board_may_fill(run, codec):
    dealt = run("deal", "--field", "hard", "--start", "3,3")[1]
    link = run("board", "--to", "url", stdin=dealt)[1]
    assert len(dealt * 1700) > 1_000_000
    assert run("board", "--to", "url", stdin=(dealt * 1700).encode(codec)) == (0, link * 1700, "")


def test_board_answers_each_line_at_once_and_names_a_bad_one(start):
    process = start("board", "--to", "url")
    process.stdin.write(LINK.encode())
    process.stdin.flush()
    assert select.select([process.stdout], [], [], PATIENCE)[0]
    assert process.stdout.readline() == LINK.encode()
    error = process.communicate(b"\nb=43&m=8\n", PATIENCE)[1]
    assert (process.returncode, error[:18]) == (2, b"mineduel: line 3: ")


@pytest.mark.parametrize("piece", [b"0", b"x", b"\n", b"\0", b"\x89PNG\r\n\x1a\n\0", b"00 00\n"])
def test_endless_input_that_is_no_list_of_boards_is_refused(start, piece):
    process = start("board")
    with suppress(BrokenPipeError):
        process.stdin.raw.write(piece * 2_000_000)
    assert process.wait(PATIENCE) == 2
    assert re.search(b"over 1 MB|a picture|other kind of file", process.stderr.read())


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
        ("board", "2x2x1\nHH\n12", "No layout of mines fits"),
        ("board --to mbf", "b=43&m=808\nb=43&m=808", "holds one board"),
        ("board", "4x3x2\nHFHH\n\n112", "mineduel: line 4: The row has 3 squares"),
        ("board", "", "the input is empty"),
        pytest.param("board", f"hello\n{LINK * 99_999}", "line 1: The text 'hello'", id="title"),
        *[(name, PICTURE, "mineduel: This is a picture") for name in ("board", "chances", "hint")],
        ("chances", b"%PDF-1.7\n%\xe2\xe3\nstream\n\0\1", "other kind of file"),
        ("chances", LINK, "line 1: This is a whole board, not a position"),
        ("hint", bytes.fromhex("0403000201000302"), "a whole board, not a position"),
        ("hint", "4x3x2\nHFHH\n\n112", "mineduel: line 4: The row has 3 squares"),
        ("hint", "?analysis=aeadaaacVms", "line 1: This link's analysis= is cut short"),
        ("board --to png", "", "invalid choice"),
        ("hint --game classic", "\n3x1 1 0:0 01.", "line 2: No safe square"),
    ],
)
def test_bad_input_gets_one_line_and_status_2(run, command, stdin, cause):
    status, out, error = run(*command.split(), stdin=stdin)
    assert (status, out, error.count("\n")) == (2, "", 1)
    assert cause in error
