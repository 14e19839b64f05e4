"""No-guess boards and the daily ones, checked by a player that shares no code with the dealer."""

import zlib

import pytest

from mineduel.coach.hints import hint
from mineduel.errors import TooDenseError
from mineduel.fields import FIELDS, Field
from mineduel.formats.boards import Board, write_board
from mineduel.referee import Move, Setup, begin, play
from mineduel.referee.clearing import left_undecided
from mineduel.referee.daily import daily_setup
from mineduel.referee.layout import deal_classic
from mineduel.referee.no_guess import Search, deal_no_guess
from mineduel.rng import Rng
from support.positions import beside


def is_cleared_by_logic(field, layout, start):
    """Learns a number only by opening its square, and subtracts one clue from another."""
    cols, rows, total = field
    mines = set(field.grid.members(layout))
    clues, flagged, opened = {}, set(), set()
    to_open, to_flag = {start}, set()
    while to_open or to_flag:
        assert not to_open & mines
        opened |= to_open
        flagged |= to_flag
        for square in to_open:
            near = beside(cols, rows, square)
            clues[square] = near, len(near & mines)
        clues = {
            square: (rest, lacking - len(near & flagged))
            for square, (near, lacking) in clues.items()
            if (rest := near - opened - flagged)
        }
        to_open, to_flag = set(), set()
        for others in [(set(), 0)], clues.values():
            for near, lacking in clues.values():
                for other, its_lacking in others:
                    if not other or not other.isdisjoint(near):
                        if lacking - its_lacking == len(near - other):
                            to_flag |= near - other
                            to_open |= other - near
                        to_open |= set() if lacking else near
            if to_open or to_flag:
                break
    return len(flagged) == total or len(opened) == cols * rows - total


@pytest.mark.parametrize(
    ("field", "boards"),
    [(field, 300) for field in FIELDS["classic"].values()]
    + [
        (Field(5, 5, 16), 25),
        (Field(9, 9, 30), 5),
        (Field(30, 16, 140), 3),
        (Field(5, 100, 99), 3),
    ],
    ids=str,
)
def test_logic_clears_every_no_guess_board(field, boards):
    for seed in range(boards):
        start = Rng(seed, 1).below(field.grid.size)
        mines = deal_no_guess(field, start, seed)
        assert mines.bit_count() == field.mines
        assert not {start, *beside(*field[:2], start)} & set(field.grid.members(mines))
        assert is_cleared_by_logic(field, mines, start)


def test_the_checker_and_the_dealer_agree_on_ordinary_boards():
    field, verdicts = Field(12, 9, 20), []
    for seed in range(300):
        start = seed % field.grid.size
        mines = deal_classic(field, start, Rng(seed)).mines
        verdicts.append(is_cleared_by_logic(field, mines, start))
        assert verdicts[-1] == (not left_undecided(field.grid, mines, start))
    assert 30 < sum(verdicts) < 270


def test_hints_alone_clear_a_no_guess_board():
    field = FIELDS["classic"]["hard"]
    state = begin(Setup("classic", 1, field, mines=deal_no_guess(field, 0, 1), start=0))
    while not state.over:
        advice = hint(state.view(), "classic", near=state.last or 0)
        assert advice.kind == "safe"
        state = play(state, Move("dig", advice.square))
    assert state.winner == 0


def test_a_search_in_small_steps_finds_the_same_board():
    field, steps = Field(30, 16, 130), 0
    search = Search(field, 0, 5)
    while (mines := search.advance(1)) is None:
        steps += 1
    assert steps > 100
    assert mines == search.advance(1) == deal_no_guess(field, 0, 5)


def test_too_dense_a_field_is_refused():
    with pytest.raises(TooDenseError):
        deal_no_guess(Field(100, 100, 5000), 0, 0)


@pytest.mark.parametrize(
    ("day", "classic", "duel"),
    [
        (
            20812,
            b"16x16:11,0,u200000004a581034841800000100018100201080043020c41911420804120000",
            b"13x13:5,3,u00110818011200851384204243a008000c500232000",
        ),
        (
            20813,
            b"16x16:14,0,u208001604000100084401011802a4008c10002294080a4408000480041044800",
            b"13x13:0,7,u420081000801010201061c4200e1c02058084060230",
        ),
        (
            21185,
            b"16x16:8,7,u182b0004000010102100005c0806040000020014852800201000001806501862",
            b"13x13:3,2,u4002208820a0000100825017380001009400230d0b0",
        ),
    ],
)
def test_the_daily_boards_are_pinned(day, classic, duel):
    for game, pinned in ("classic", classic), ("duel", duel):
        state = begin(daily_setup(game, day))
        start = state.last if game == "duel" else state.setup.start
        assert write_board(Board(state.grid, state.layout.mines, start), "tatham") == pinned + b"\n"
        assert state.turn == 0


def test_ten_years_of_daily_boards_are_pinned():
    days = range(20_800, 20_800 + 3653)
    classic = [daily_setup("classic", day) for day in days]
    text = repr([(setup.mines, setup.start) for setup in classic])
    text += repr([daily_setup("duel", day).seed for day in days])
    assert zlib.crc32(text.encode()) == 0x0393F23F
    assert all(is_cleared_by_logic(each.field, each.mines, each.start) for each in classic[:30])
