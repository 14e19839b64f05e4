import random
import subprocess
import sys
from contextlib import suppress
from functools import partial

import pytest

from mineduel.errors import BadInputError
from mineduel.formats.boards import read_one
from mineduel.formats.boards.signatures import MAX_REPLAY_BYTES, replay_format
from mineduel.formats.links import read_link, write_link
from mineduel.playthrough import played_through
from support.replays import CHORD, DIG, FIELD, FLAG, OFF, WON, Game, avf, evf, rmv

WRITERS = {
    **{f"AVF 0.{version}": partial(avf, version=version) for version in (35, 46, 47, 49, 52)},
    "AVF padded": partial(avf, version=46, padding=b"\3\5\t\13\5\3\t\5\3"),
    **{f"EVF {version}": partial(evf, version=version) for version in range(5)},
    "EVF 3 unsigned": partial(evf, version=3, signed=False),
    "EVF 4 converted": partial(evf, converted=True, signed=False, side=16),
    "EVF 4 with other events": partial(evf, extras=True),
    **{f"RMV {version}": partial(rmv, version=version) for version in (1, 2)},
}
each_writer = pytest.mark.parametrize("name", WRITERS)
START = (DIG, (2, 0))
"""A 1 beside the first mine."""


def played(data):
    return played_through(read_one(data).record)


def moves(*gestures, write=evf, **changes):
    game = played(write(FIELD.playing(*gestures, **changes)))
    return [(move.kind, game.state.grid.xy(move.square)) for move in game.record.moves]


@each_writer
def test_every_version_gives_the_same_record(name):
    link = read_one(WRITERS[name](WON))
    assert (link.kind, link.names) == ("replay", ("Ann",))
    assert link.record.moves == (
        ("dig", 15, 0),
        ("chord", 5, 600),
        ("flag", 1, 300),
        ("chord", 12, 300),
        ("chord", 5, 300),
    )
    game = played_through(link.record)
    assert game.state.grid.members(game.state.layout.mines) == [1, 19]
    assert (game.state.ended, game.state.elapsed) == ("cleared", 1500)
    assert link.record.imported
    assert link.record.standing == "practice"
    assert read_link("#" + write_link(link)) == link


@pytest.mark.parametrize("write", [avf, evf, rmv])
@pytest.mark.parametrize("size", [(8, 8, 10), (16, 16, 40), (30, 16, 99), (100, 100, 2000)])
def test_a_first_dig_in_the_far_corner_of_any_field(write, size):
    cols, rows, count = size
    mines = [(at % cols, at // cols) for at in range(count)]
    game = Game(cols, rows, mines, []).playing((DIG, (cols - 1, rows - 1)), won=True)
    assert played(write(game)).state.ended == "cleared"


@pytest.mark.parametrize(
    "actions", [CHORD, "L R r l", "R L l r", "M m", "L both l r", "left right left right"]
)
def test_each_way_to_chord_is_one_click(actions):
    assert moves(START, (actions, (2, 0)))[1:] == [("chord", (2, 0))]


def test_shift_chords_in_arbiter():
    found = moves(START, ("shift lift", (2, 0)), (DIG, (0, 0)), write=avf)
    assert found[1:] == [("chord", (2, 0)), ("dig", (0, 0))]


def test_a_flag_and_a_chord_can_share_one_press():
    found = moves(START, ("R", (1, 0)), ("L l", (2, 0)), ("L l r", (2, 1)))
    assert found[1:] == [("flag", (1, 0)), ("chord", (2, 0)), ("chord", (2, 1))]


def test_a_dig_lands_where_the_button_is_released():
    assert moves(("L", (1, 0)), ("l", (2, 0))) == [("dig", (2, 0))]


def test_a_wasted_click_is_kept_as_a_chord_that_opens_nothing():
    wasted = [(DIG, (2, 0)), (FLAG, (2, 0)), (CHORD, (3, 1)), (DIG, OFF), (FLAG, OFF)]
    assert moves(START, *wasted, (CHORD, OFF))[1:] == [("chord", (2, 0))] * 5


def test_one_that_no_chord_can_stand_for_is_still_counted():
    game = played(evf(FIELD.playing(START, (FLAG, (1, 0)), (DIG, (2, 0)))))
    assert (len(game.record.moves), game.record.clicks) == (2, 3)
    assert game.state.opened.bit_count() == 1
    assert game.record.again().clicks == 2


@pytest.mark.parametrize("write", [evf, rmv])
def test_flags_set_beforehand_are_moves_that_take_no_time(write):
    game = played(write(FIELD.playing(("flag", (1, 0)), START, (CHORD, (2, 0)))))
    assert game.record.moves == (("flag", 1, 0), ("dig", 2, 0), ("chord", 2, 300))


def test_flags_that_were_all_taken_down_before_the_start_are_forgotten():
    assert moves((FLAG, (0, 0)), (FLAG, (0, 0)), (DIG, OFF), START) == [("dig", (2, 0))]


@pytest.mark.parametrize("write", [avf, rmv])
def test_a_question_mark_is_no_flag(write):
    found = moves(START, *[(FLAG, (1, 0))] * 4, write=write, queries=True)
    assert [kind for kind, _ in found[1:]] == ["flag", "flag", "chord", "flag"]


def test_a_win_settles_whether_question_marks_were_on():
    gestures = (DIG, (0, 3)), *[(FLAG, (1, 0))] * 4, (CHORD, (0, 1))
    assert played(evf(FIELD.playing(*gestures, queries=True, won=True))).state.winner == 0


def test_a_flag_that_holds_up_the_last_flood_puts_off_the_win():
    gestures = [(DIG, (0, 0)), (FLAG, (0, 3)), (DIG, (2, 2)), (FLAG, (0, 3)), (DIG, (0, 3))]
    game = played(evf(FIELD.playing(*gestures, won=True)))
    assert (game.state.ended, game.state.elapsed, game.record.clicks) == ("cleared", 1200, 5)
    assert game.bbbv_solved == 2


def test_a_chord_on_a_blank_opens_what_a_flag_held_up():
    gestures = [(DIG, (0, 0)), (FLAG, (0, 3)), (DIG, (2, 2)), (FLAG, (0, 3)), (CHORD, (1, 3))]
    assert played(evf(FIELD.playing(*gestures, won=True))).record.clicks == 5


def test_a_flag_that_a_flood_passed_can_still_lose():
    gestures = [(FLAG, (0, 2)), (DIG, (2, 2)), (CHORD, (0, 1))]
    game = played(evf(FIELD._replace(mines=[(1, 0), (4, 3), (4, 0)]).playing(*gestures)))
    assert (game.state.ended, game.record.clicks) == ("blast", 3)


def test_an_opening_is_not_cleared_while_a_flag_keeps_a_blank_closed():
    for square, solved in ((0, 3), 0), ((1, 1), 1):
        game = played(evf(FIELD.playing((FLAG, square), (DIG, (2, 2)), (DIG, (1, 0)))))
        assert game.bbbv_solved == solved


def test_arbiters_stated_time_is_used_unless_the_clicks_outlast_it():
    assert played(avf(WON, stated=1510)).state.elapsed == 1510
    assert played(avf(WON, stated=200)).state.elapsed == 1500


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("王 Zoë".encode(), ("王 Zoë",)),
        (b"Zo\xeb", ("Zoë",)),
        (b"\xcd\xf5\xbc\xce\xc4\xfe", ()),  # GBK, whose codec the lean runtime leaves out
        ("\x1b[2J\x9b\u202e<b>\ta\n".encode(), ("[2J<b> a",)),
        (b"x" * 200, ("x" * 60,)),
        (b"", ()),
    ],
)
@pytest.mark.parametrize("write", [avf, evf, rmv])
def test_a_name_is_plain_text(write, given, shown):
    assert read_one(write(WON._replace(name=given))).names == shown


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"\x11MClone 0.97 beta" + bytes(300), "MVF replays cannot"),
        (b"\x08\x08\0\x0a" + b"\1\2" * 10 + bytes(400), "MVF replays cannot"),
        (b"RawVF_Version: Rev6.1\nProgram: Minesweeper Arbiter\n", "RAWVF replays cannot"),
        ("RawVF_Version: Rev5\r\n".encode("utf-16"), "RAWVF replays cannot"),
        (b"\5" + evf(WON)[1:], "EVF replay is of a newer version"),
        (b"*rmv\0\3" + rmv(WON)[6:], "RMV replay is of a newer version"),
        (avf(WON) + bytes(MAX_REPLAY_BYTES), "too large: over 4 MB"),
        (avf(WON._replace(mines=[(1, 0), (1, 0)])), "AVF replay is damaged"),
        (rmv(WON._replace(mines=[(5, 0)])), "RMV replay is damaged"),
        (evf(WON._replace(cols=101)), "100"),
        (evf(WON)[:9] + b"\x0b" + evf(WON)[10:], "a variant"),
        (evf(FIELD.playing(START, won=True)), "its clicks do not win"),
        (evf(FIELD.playing(START, *[("m", (2, 0))] * 41_000), 3), "more moves than"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_refusal_names_its_cause(data, cause):
    with pytest.raises(BadInputError, match=cause):
        read_one(data)


@each_writer
def test_a_file_cut_anywhere_is_refused_as_such(name):
    data = WRITERS[name](WON)
    needed = data.index(b"Minesweeper Arbiter") if name.startswith("AVF") else len(data)
    for length in range(24, needed):
        with pytest.raises(BadInputError, match=f"{name[:3]} replay has been cut short"):
            read_one(data[:length])


@each_writer
def test_a_mangled_file_is_refused_or_gives_a_sound_record(name):
    rng = random.Random(name)
    for _ in range(300):
        data = bytearray(WRITERS[name](WON._replace(won=rng.random() < 0.5)))
        for _ in range(rng.randint(1, 4)):
            at = rng.randrange(len(data))
            data[at : at + rng.choice([0, 1, 1, 1, 8])] = rng.randbytes(rng.choice([0, 1, 1, 1]))
        link = None
        with suppress(BadInputError):
            link = read_one(bytes(data))
        if link and replay_format(bytes(data)):
            played_through(read_link("#" + write_link(link)).record)


def test_any_clicks_give_a_sound_record():
    rng, squares = random.Random(1), [(x, y) for x in range(6) for y in range(5)]
    for _ in range(400):
        mines = rng.sample(squares, rng.randint(1, 5))
        safe = [square for square in squares if square not in mines]
        gestures = [
            (actions, rng.choice(safe if actions == DIG else [*squares, OFF]))
            for actions in rng.choices([DIG, DIG, FLAG, FLAG, CHORD, "R L l r", "m"], k=80)
        ]
        game = Game(6, 5, mines, []).playing(*gestures, queries=rng.random() < 0.3)
        played(avf(game))


def test_another_kind_of_board_does_not_load_the_readers():
    code = """
import sys
import mineduel.session.sheets.boards
from mineduel.formats.boards import read_one
read_one(b"4x3:0,2,u401")
assert not [name for name in sys.modules if "replays" in name]
"""
    subprocess.run([sys.executable, "-c", code], check=True)
