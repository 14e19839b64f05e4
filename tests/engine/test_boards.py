"""Other programs' formats, and the measures of a board."""

import gzip
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from mineduel.errors import BadInputError
from mineduel.formats.boards import FORMATS, Board, Position, read_boards, write_board
from mineduel.grid import grid_of, set_of
from mineduel.referee import begin
from mineduel.referee.measures import bbbv, openings
from mineduel.rng import Rng
from support.positions import drawn

SMALL = Board(grid_of(4, 3), set_of([1, 11]))
MID_GAME = "4x3x2\nHFHH\n112H\n001H\n"
SAMPLES = ["04 03 00 02 01 00 03 02", "b=43&m=808", "4x3:0,2,u401", MID_GAME]
SAMPLES += ["?board=4x3x2&analysis=aeadaaacVmsSclS", "4x3 2 1:0 .*../112./001."]


def read(text):
    (board,) = read_boards(text if isinstance(text, bytes) else text.encode())
    return board


def test_the_reference_boards_decode(cases):
    vectors = json.loads((cases / "boards.json").read_text("utf-8"))
    assert vectors
    for vector in vectors:
        board = read(vector["text"])
        if isinstance(board, Position):
            assert (board.rows(), board.view.mines) == (vector["grid"], vector["total_mines"])
            assert read(write_board(board, "mine")).rows() == vector["grid"]
            continue
        grid = board.grid
        assert (grid.cols, grid.rows) == (vector["cols"], vector["rows"])
        assert [list(grid.xy(mine)) for mine in grid.members(board.mines)] == vector["mines"]
        assert board.start == (grid.square(*vector["start"]) if "start" in vector else None)


def test_3bv_and_openings_match_real_games(cases):
    games = list(map(json.loads, (cases / "solo-games.jsonl").read_text("utf-8").splitlines()))
    layouts = [begin(drawn("classic", game["mines"])).layout for game in games]
    assert games
    assert [(bbbv(each), openings(each)) for each in layouts] == [
        (game["bbbv"], game["openings"]) for game in games
    ]


def test_3bv_counts_only_what_is_open_when_asked():
    layout = begin(drawn("classic", ["..*.*.."])).layout
    assert (bbbv(layout), openings(layout)) == (3, 2)
    assert [bbbv(layout, set_of(opened)) for opened in ([1], [0, 1], [0, 1, 3])] == [0, 1, 2]


@given(st.integers(1, 100), st.integers(1, 99), st.integers(0, 100), st.integers(0, 1 << 32))
def test_every_format_round_trips(cols, rows, percent, seed):
    grid = grid_of(cols, rows)
    start, *mines = Rng(seed).sample(range(grid.size), 1 + (grid.size - 1) * percent // 100)
    board = Board(grid, set_of(mines), start)
    for name in set(FORMATS) - {"position"}:
        back = read(write_board(board, name))
        back = back.as_board() if name == "mine" else back
        assert (back.field, back.mines) == (board.field, board.mines)
        assert back.start == (start if name == "tatham" else None)


def test_a_position_line_round_trips_and_becomes_a_mine_file():
    position = read(SAMPLES[-1])
    assert write_board(position, "position").decode() == f"{SAMPLES[-1]}\n"
    assert write_board(position, "mine").decode() == MID_GAME


@pytest.mark.parametrize("text", SAMPLES)
def test_text_is_read_however_it_was_saved(text):
    untidy = "\r\n  " + text.replace("\n", " \r\n\r\n") + "\t\r\n\r\n"
    for encoding in ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"):
        assert read(untidy.encode(encoding)) == read(text)


@pytest.mark.parametrize(
    "text",
    [
        b"\x04\x03\x00\x02\x03\x02\x01\x00",
        "0403000201000302",
        "04 03 00 02\n01 00\n03 02",
        "<https://example.org/#/game/editor?x=1&B=43&M=808>.",
        "https://example.org/?m=808&amp;b=43#top",
        '"4X3N2:U401"',
        "https://example.org/js/mines.html#4x3%3Au401",
    ],
)
def test_other_spellings_give_the_same_board(text):
    assert read(text)[1:] == SMALL[1:]


@pytest.mark.parametrize(
    ("link", "mines", "rows"),
    [
        ("?board=4x3x2&analysis=aeadaaacVmsSclS", 2, "..../112./001."),
        # board= is the size of the game beside it, and numbers come less their flags.
        (
            "<https://example.org/?board=9x9x10&amp;analysis=aeadaaacS2TclSclS>.",
            2,
            ".F../112./001.",
        ),
        ("analysis=aeadaaacSOTclSclS#top", 2, "..../112./001."),
        ("analysis=aeadaaacS9TmsSclS", 2, ".F../112./001."),
        ("analysis=acabaaab9l", 1, "F1"),
        ("analysis=adadaaaiVMV", 8, ".../.8./..."),
        ("analysis=bMacaabbSRRbaa", 63, f"{'.' * 100}/{'0' * 100}"),
    ],
)
def test_a_jsminesweeper_link_holds_a_position(link, mines, rows):
    position = read(link)
    assert (position.view.mines, "/".join(position.rows())) == (mines, rows)


def test_a_jsminesweeper_link_that_knows_every_mine_is_a_board_too():
    assert read("analysis=aeadaaacSOTdSd2").as_board()[1:] == SMALL[1:]


def test_an_mbf_cut_anywhere_is_not_taken_for_a_foreign_file():
    data = write_board(Board(grid_of(30, 16), set_of(range(0, 480, 5))), "mbf")
    for length in range(3, len(data)):
        with pytest.raises(BadInputError, match="cut short"):
            read(data[:length])


def test_an_mbf_that_could_pass_for_text_is_read_as_mbf():
    grid = grid_of(100, 100)
    mines = [grid.square(x, y) for y in range(40, 100) for x in range(40, 100)][:0x0941]
    data = write_board(Board(grid, set_of(mines)), "mbf")
    assert data.decode().replace("\t", "").isprintable()
    assert read(data).mines == set_of(mines)


def test_one_line_formats_may_hold_a_board_to_a_line():
    assert len(read_boards(f"{SAMPLES[0]}\n{SAMPLES[0]}\n\n{SAMPLES[1]}".encode())) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("hello", "'hello' is no board"),
        ("0" * 1_000_001, "over 1 MB"),
        (b"\x04\x03\x00\x02\x01\x00", "cut short: 2 mines take 8 bytes, not 6"),
        (b"\x04\x03\x00\x01\x01\x00\r\n", "too long: 1 mine takes 6 bytes, not 8"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "This is a picture"),
        (b"\xff\xd8\xff\xe0\0\x10JFIF" + bytes(1_000_000), "This is a picture"),
        (b"\0\0\0\x18ftypheic", "This is a picture"),
        (b"PK\x03\x04\x14\0\0\0\0\0\0\0!\0", "other kind of file"),
        (gzip.compress(MID_GAME.encode(), mtime=0), "other kind of file"),
        (bytes.fromhex("0300001010"), "other kind of file"),
        (MID_GAME.replace("x", "×").encode("cp1252"), "not UTF-8"),
        ("https://example.org/?board=30x16x99&seed=1", "lacks analysis="),
        ("analysis=aeadaaacVmsScl", "cut short or damaged"),
        ("analysis=aeadaaacVmsSclT", "cut short or damaged"),
        ("analysis=aead", "cut short or damaged"),
        ("analysis=aeadaaac" + "Z" * 900_000, "cut short or damaged"),
        ("analysis=aeadaaacVms-SclS", "holds '-'"),
        ("analysis=acabaaabM2", "a number above 8"),
        ("analysis=bNabaaabS", "Each side must be 1 to 100"),
        ("analysis=ababaaabS&analysis=ababaaaaS", "gives analysis= twice"),
        (bytes.fromhex("03000000"), "not 3x0"),
        ("04 03 00 02 01 00 03 0", "half a byte"),
        ("04 03 00 02\n01 00\n03 0z", "Line 3: The character 'z' is not a hex digit"),
        ("4 3 0 2 1 0 3 2", "needs two digits"),
        ("65 03 00 00", "Each side must be 1 to 100"),
        ("04 03 00 01 04 00", "4,0 is off the 4x3 field"),
        ("04 03 00 02 01 00 01 00", "mine at 1,0 twice"),
        ("b=43&m=80", "cut short: 4x3 takes 3 digits"),
        ("b=43&m=80w", "holds 'w'"),
        ("b=43", "lacks m="),
        ("b=43&b=34&m=808", "gives b= twice"),
        ("b=101101&m=0", "Each side must be 1 to 100"),
        ("9x9n10#12345", "after the first dig"),
        ("9x9:r10,u,abc", "after the first dig"),
        ("4x3:0,2,u40", "cut short: it needs 3 digits"),
        ("4x3:1,0,u401", "a mine on its start square"),
        ("999999x999999:u0", "Each side must be 1 to 100"),
        ("4x3x2\nHFHH\n112H", "Line 3: The position ends after 2 of 3 rows"),
        ("4x3x2\nHFHH\n\n112\n001H", "Line 4: The row has 3 squares, not 4"),
        ("4x3x2\nHFHH\n119H\n001H", "Line 3: The character '9' is no square"),
        (f"{MID_GAME}HHHH", "Line 5: There is more"),
        ("b=43&m=808\nb=43&m=8", "Line 2: This link's m= is cut short"),
    ],
    ids=lambda value: repr(value)[:30],
)
def test_a_bad_board_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        read(text)


@pytest.mark.parametrize(
    ("board", "name", "cause"),
    [
        (read(MID_GAME), "mbf", "does not mark every mine"),
        (read(MID_GAME.replace("HFHH", "FFHH")), "url", "does not mark every mine"),
        (SMALL, "position", "cannot hold"),
        (Board(grid_of(9, 100), 0), "url", "cannot express the size 9x100"),
    ],
)
def test_a_conversion_that_would_lose_something_is_refused(board, name, cause):
    with pytest.raises(BadInputError, match=cause):
        write_board(board, name)


def test_damaged_input_gives_a_board_or_our_own_error():
    rng, refused = Rng(1), 0
    samples = [text.encode() for text in SAMPLES] + [
        write_board(SMALL, "mbf"),
        b"7x5:2,0,mc6ecbab1a",
    ]
    pieces = [
        b"",
        b"\0",
        b"\xff\xfe",
        "٣İ²".encode(),
        *(bytes([c]) for c in b"019afxmubH:,&=#% \n"),
    ]
    for _ in range(20_000):
        data = rng.choice(samples)
        for _ in range(1 + rng.below(3)):
            at = rng.below(len(data) + 1)
            data = data[:at] + rng.choice(pieces) + data[at + rng.below(3) :]
        try:
            assert read_boards(data)
        except BadInputError:
            refused += 1
    assert 10_000 < refused < 20_000
