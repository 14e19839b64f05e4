import re
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import mineduel
from mineduel.errors import BadInputError, ImpossiblePositionError, NewerVersionError
from mineduel.fields import FIELDS
from mineduel.formats.position import read_position, write_position
from mineduel.formats.record import MAX_WAIT, Record, read_record, write_record
from mineduel.formats.text import decode
from mineduel.referee import Move, Setup
from support.positions import drawn

RECORD = Record(
    Setup("duel", 1, FIELDS["duel"]["medium"], 2**127 + 5, first=1),
    "expert",
    frozenset({"assisted"}),
    (Move("dig", 0), Move("dig", 168, 12_345)),
)
MOVES = st.builds(
    Move, st.sampled_from(["dig", "flag", "chord"]), st.integers(0, 9999), st.integers(0, MAX_WAIT)
)
SETUPS = [
    Setup("classic", 1, FIELDS["classic"]["hard"], 2**128 - 1),
    drawn("duel", [".*.", "..."], start=0),
    drawn("classic", ["..."]),
    drawn("classic", ["." * 100] + ["*" * 100] * 99, start=99, first=1),
]


def test_a_saved_record_keeps_its_meaning():
    text = "1.duel.1.expert.13x13x33.s80000000000000000000000000000005.1.assisted.00L8HV7.9bea5abc"
    assert (write_record(RECORD), read_record(text)) == (text, RECORD)


@given(st.sampled_from(SETUPS), st.lists(MOVES), st.frozensets(st.sampled_from(["assisted", "x"])))
def test_a_record_round_trips_as_url_safe_text(setup, moves, marks):
    record = Record(setup, None, marks, tuple(moves))
    text = write_record(record)
    assert re.fullmatch(r"[A-Za-z0-9.-]+", text)
    assert read_record(text) == record


def test_a_record_that_is_cut_short_or_altered_anywhere_is_refused():
    text = write_record(RECORD)
    for place, letter in enumerate(text):
        for damaged in text[:place], f"{text[:place]}{int(letter == '0')}{text[place + 1 :]}":
            with pytest.raises(BadInputError):
                read_record(damaged)


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("1.chess.2.-.9x9x11.s1.0.-.-", "duel or classic"),
        ("1.duel.1.-.9x9x11.s1.0.-.-", "names a level"),
        ("1.duel.2.-.999x9x11.s1.0.-.-", "Each side"),
        ("1.duel.2.-.3x1x1.m8.0.-.-", "does not hold"),
        ("1.duel.2.-.9x9x11.s1.0.-.0", "moves cannot be read"),
        ("1.é", "not a Mine Duel"),
        pytest.param("1." * 200_000, "too long", id="too long"),
    ],
)
def test_a_senseless_record_is_refused_despite_a_good_checksum(body, cause):
    with pytest.raises(BadInputError, match=cause):
        read_record(f"{body}.{zlib.crc32(body.encode()):08x}")


def test_a_newer_record_is_told_from_a_damaged_one():
    with pytest.raises(NewerVersionError):
        read_record("3.anything")


def test_a_position_round_trips():
    line = "4x3 2 1:0 .*../112./001."
    view = read_position(line)
    assert (view.grid.cols, view.mines, view.scores, view.cells) == (4, 2, (1, 0), ".*..112.001.")
    assert write_position(view) == line


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("", "four parts"),
        ("2x1 1 ..", "four parts"),
        ("2by1 1 0:0 ..", "size must be"),
        ("2x1 -1 0:0 ..", "count of mines"),
        ("2x1 1 0-0 ..", "score must be"),
        ("0x1 1 0:0 ..", "Each side"),
        ("101x1 1 0:0 ..", "Each side"),
        ("2x2 1 0:0 ../.9", "Row 2 holds '9'"),
        ("2x1 1 0:0 .é", "Row 1 holds"),
        ("2x2 1 0:0 ..", "2 rows, but the position has 1"),
        ("2x2 1 0:0 ./...", "Row 1 has 1 square,"),
        ("2x1 1 0:0 **", "only 1"),
        ("2x1 1 1:1 *.", "does not add up"),
        (None, "must be text"),
    ],
)
def test_a_malformed_position_is_refused_with_its_cause(line, cause):
    with pytest.raises(BadInputError, match=cause):
        mineduel.chances(line)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("2x1 1 0:0 2.", "number at 0,0"),
        ("2x1 1 0:0 *0", "number at 1,0"),
        ("2x3 2 0:0 ../12/..", "numbers around"),
        ("3x1 2 0:0 .1.", "2 mines"),
        ("2x1 3 0:0 ..", "3 mines"),
    ],
)
def test_an_impossible_position_is_refused_with_its_cause(line, cause):
    with pytest.raises(ImpossiblePositionError, match=cause):
        mineduel.chances(line)


@pytest.mark.parametrize("codec", ["utf-8", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("mark", ["", "\ufeff"])
def test_text_is_decoded_however_it_was_saved(codec, mark):
    assert decode(f"{mark}a\r\né\rc\n".encode(codec)) == "a\né\nc\n"


def test_bytes_that_are_not_text_are_refused():
    with pytest.raises(BadInputError, match="not UTF-8"):
        decode(b"\x89PNG")


def test_a_fourth_kind_of_move_cannot_be_written_into_version_1():
    setup = Setup("classic", 1, FIELDS["classic"]["easy"], 1)
    moves = (Move("dig", 1), Move("flag", 1), Move("chord", 1))
    assert write_record(Record(setup, moves=moves)).split(".")[-2] == "304050"
    with pytest.raises(ValueError, match="not in tuple"):
        write_record(Record(setup, moves=(Move("bomb", 1),)))
