"""Grids as people type them. Whatever is accepted is what was drawn."""

import json
from contextlib import suppress

import pytest

from mineduel.cli import main
from mineduel.errors import BadInputError
from mineduel.formats.boards import Board, read_boards
from mineduel.grid import grid_of, set_of
from mineduel.rng import Rng

MID_GAME = [".F..", "112.", "001."]
KEYCAPS = {str(digit): f"{digit}\ufe0f\u20e3" for digit in range(9)}
WIDE = {str(digit): chr(0xFF10 + digit) for digit in range(9)}
DIGITS = ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight"]
NAMES = {str(digit): f":{name}:" for digit, name in enumerate(DIGITS)}
ALPHABETS = [
    {},
    {".": "-"},
    {".": "_"},
    *({".": closed} for closed in "xX?#H■⬜"),
    {".": "x", "0": "."},
    {".": "#", "0": "-", "F": "*"},
    {".": "🟦", "F": "🚩", **KEYCAPS},
    {".": "□", **WIDE},
    {".": ":blue_square:", "F": ":triangular_flag_on_post:", **NAMES},
]
TITLES = ["", "Which one is safe?\n", "Stuck on this\n\n", "Level 3\n", "Help, what now???\n"]


def read(text, total=None):
    [found] = read_boards(text if isinstance(text, bytes) else text.encode(), total)
    return found


def refusal(text):
    with pytest.raises(BadInputError) as refused:
        read(text)
    return str(refused.value)


def test_the_outside_vectors(cases, tmp_path, capsys):
    for case in json.loads((cases / "typed.json").read_text("utf-8")):
        (tmp_path / "typed.txt").write_text(case["text"], "utf-8")
        total = ["--mines", str(case["mines"])] if "mines" in case else []
        status = main(["board", "--json", str(tmp_path / "typed.txt"), *total])
        printed = capsys.readouterr()
        assert status == 2 * ("refused" in case), case
        assert "MBF" not in printed.err
        facts = json.loads(printed.out or "{}")
        assert (facts.get("grid"), facts.get("mines")) == (case.get("grid"), case.get("layout"))


@pytest.mark.parametrize(
    "text",
    [
        "2 mines\nxFxx\n112x\n001x",
        "xFxx\n112x\n001x\nMines: 2",
        "xFxx\n112x\n001x\nThere is 1 mine left, I think",
        "> 2 mines\n> x F x x\n> 1 1 2 x\n> . . 1 x",
        "3 4 2\nxFxx\n112x\n001x",
        "mines = 2\nx,F,x,x\n1,1,2,x\n,,1,x",
        (
            "2 mines\n+---+---+---+---+\n| x | F | x | x |\n+---+---+---+---+\n"
            "| 1 | 1 | 2 | x |\n|   |   | 1 | x |"
        ),
        "2 mines\n----\nxFxx\n112x\n001x\n----",
        "2 mines\n┌────┐\n│xFxx│\n│112x│\n│001x│\n└────┘",
        "2 mines\n  0 1 2 3\n0 x F x x\n1 1 1 2 x\n2 0 0 1 x",
        "2 mines\n  1 2 3 4\nA x F x x\nB 1 1 2 x\nC 0 0 1 x",
        "2 mines\n3| xFxx\n2| 112x\n1| 001x\n   abcd",
        (
            "2 mines\n|   | A | B | C | D |\n|---|---|---|---|---|\n| 1 | x | F | x | x |\n"
            "| 2 | 1 | 1 | 2 | x |\n| 3 | 0 | 0 | 1 | x |"
        ),
        "2 mines\n\nx\\*xx\n\n112x\n\n001x",
        "2 mines\n[['x', 'F', 'x', 'x'],\n ['1', '1', '2', 'x'],\n ['0', '0', '1', 'x']]",
        "4x3, mines: 2\n.F..\n112.\n001.",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_position_is_the_same_however_it_is_dressed_and_saved(text, encoding):
    for ending in ("\n", "\r\n", " \r", "\r\r\n"):
        found = read(text.replace("\n", ending).encode(encoding))
        assert (found.rows(), found.view.mines, found.counted) == (MID_GAME, 2, True)


@pytest.mark.parametrize(
    "text",
    [
        "4 3\n.*..\n....\n...*\n0 0",
        "Field #1:\n1*10\n1121\n001*",
        "-M--\n----\n---M",
        "||1||||💣||||1||||⬜||\n||1||||1||||2||||1||\n||⬜||||⬜||||1||||💥||",
        "```text\n4x3:u401\n```",
        "Try this one:\n`04 03 00 02 01 00 03 02`",
        ".*../..../...*",
    ],
)
def test_boards(text):
    assert read(text) == Board(grid_of(4, 3), set_of([1, 11]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("xxxx\n112x\n01x", "Row 3 is 3 wide"),
        ("xxqx\n112x\n001x", "Row 1 holds 'q'"),
        ("xxxx\n1191\n001x", "Row 2 holds '9'"),
        ("xxxx <- here\n112x\n001x", "Row 1 holds '<'"),
        ("1*10\n1131\n001*", "The 3 in row 2"),
        ("x1 1x\nx1 1x", "Row 1 has gaps"),
        ("x 1   1 x\nx 1   1 x", "Row 1 has gaps"),
        ("⬜1🟦\n⬜1🟦", "In row 1, ⬜ could be"),
        ("xxxx\n1221\n\nxFFx\n1221", "Line 4 seems"),
        ("xxxx\n1221\nbecomes\nxFFx\n1221", "Line 4 seems"),
        ("2 mines\nxxxx\n1221\nMines: 3", "two totals"),
        ("xx\n" * 500, "too large"),
    ],
)
def test_a_refusal_names_the_row_and_the_cause(text, cause):
    assert cause in refusal(text)


def drawn_position(rng):
    grid = grid_of(2 + rng.below(11), 2 + rng.below(11))
    mines = set_of(rng.sample(range(grid.size), 1 + grid.size // 6))
    numbers, hidden = grid.text(grid.tally(mines)), grid.values(mines)
    closed = [mine or not rng.below(3) for mine in hidden]
    near = grid.values(grid.spread(set_of(at for at in range(grid.size) if closed[at])))
    cells = [
        "." if closed[at] or (near[at] and numbers[at] == "0") else numbers[at]
        for at in range(grid.size)
    ]
    if rng.below(2) and cells.count(".") > 1:
        cells[hidden.index(1)] = "F"
    return ["".join(cells[at : at + grid.cols]) for at in range(0, grid.size, grid.cols)]


def typed(rows, rng):
    alphabet, between = (
        rng.choice(ALPHABETS),
        rng.choice(["", " ", "  ", ",", ", ", "|", " | ", "\t"]),
    )
    lines = [between.join(alphabet.get(cell, cell) for cell in row) for row in rows]
    if between.isspace() and rng.below(2):
        first = rng.below(2)
        labels = rng.choice([[*"ABCDEFGHIJKL"], [str(first + at) for at in range(12)]])
        lines = [f"{first + at}{between}{line}" for at, line in enumerate(lines)]
        lines.insert(0, between + between.join(labels[: len(rows[0])]))
    before = rng.choice(["", "    ", "> "])
    body = rng.choice(["\n", "\r\n"]).join(before + line for line in lines)
    return rng.choice(TITLES) + rng.choice([body, f"```\n{body}\n```\nthanks"])


def test_whatever_is_accepted_is_what_was_drawn():
    rng, accepted = Rng(1), 0
    for _ in range(3000):
        text = typed(rows := drawn_position(rng), rng)
        with suppress(BadInputError):
            assert read(text, 5).rows() == rows, text
            accepted += 1
    assert accepted > 2950


def test_a_slip_of_one_key_never_drops_a_row_or_a_column():
    rng = Rng(2)
    for _ in range(2000):
        rows = [row.replace(".", "x") for row in drawn_position(rng)]
        text = "\n".join(rows)
        at = rng.choice([at for at, mark in enumerate(text) if mark != "\n"])
        slipped = text[:at] + rng.choice(["", "q", "9", "xx", "!"]) + text[at + 1 :]
        with pytest.raises(BadInputError):
            read(slipped, 5)
