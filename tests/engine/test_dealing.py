from collections import Counter

import pytest

from mineduel.fields import FIELDS, Field, default_field
from mineduel.referee import Move, Setup, begin
from mineduel.referee.layout import deal_duel
from mineduel.rng import Rng
from support.positions import beside
from support.records import replay


def test_the_generator_is_pinned():
    rng = Rng(1)
    assert [rng.word(), rng.word()] == [0x7F363FE8A583AA53, 0x5983F9E094E94B7]
    assert Rng(2**128 - 1, 7).seed() == 0xEBDDB78C835E63D1E894275BEC5497E9
    assert Rng(3).sample(range(100), 6) == [2, 1, 67, 41, 15, 52]


def test_the_generator_gives_pcg64s_stream():
    numpy_random = pytest.importorskip("numpy.random")
    theirs = numpy_random.PCG64()
    start = {"state": 0, "inc": 0x5851F42D4C957F2D14057B7EF767814F}
    theirs.state = theirs.state | {"state": start}
    ours = Rng()
    assert [ours.word() for _ in range(100)] == theirs.random_raw(100).tolist()


def test_the_duel_deal_is_pinned():
    state = begin(Setup("duel", 2, FIELDS["duel"]["small"], seed=2**127 + 1))
    assert state.last == 75
    assert state.grid.members(state.layout.mines) == [
        0,
        8,
        14,
        17,
        27,
        28,
        29,
        34,
        37,
        39,
        40,
        43,
        46,
        49,
        50,
        53,
        67,
        68,
        85,
        87,
        92,
    ]


def test_the_classic_deal_is_pinned():
    state = replay(Setup("classic", 1, FIELDS["classic"]["easy"], 2**127 + 1), [Move("dig", 40)])
    assert state.grid.members(state.layout.mines) == [1, 3, 7, 13, 22, 29, 38, 58, 61, 72]


def test_the_fields_are_those_of_the_rules():
    assert FIELDS == {
        "duel": {"small": (10, 10, 21), "medium": (13, 13, 33), "big": (16, 16, 51)},
        "classic": {"easy": (9, 9, 10), "medium": (16, 16, 40), "hard": (30, 16, 99)},
    }
    assert [field.needed for field in FIELDS["duel"].values()] == [11, 17, 26]
    defaults = [default_field(game, players) for game in FIELDS for players in (1, 2)]
    assert defaults == ["medium", "medium", "easy", "medium"]


@pytest.mark.parametrize("field", [*FIELDS["duel"].values(), Field(5, 5, 15)])
def test_a_duel_starts_with_one_number_that_pins_down_no_mine(field):
    for seed in range(200):
        state = begin(Setup("duel", 2, field, seed))
        ((start, number),) = [(s, c) for s, c in enumerate(state.view().cells) if c != "."]
        assert 1 <= int(number) < len(beside(field.cols, field.rows, start))
        assert state.layout.mines.bit_count() == field.mines


def test_the_start_square_is_chosen_before_the_mines():
    # Dealing first would favour the middle, whose one mine is far likelier to be a neighbour.
    starts = Counter(deal_duel(Field(3, 3, 1), Rng(seed))[1] for seed in range(2700))
    assert len(starts) == 9
    assert all(240 < count < 360 for count in starts.values())


@pytest.mark.parametrize("field", FIELDS["classic"].values())
def test_classic_lays_its_mines_at_the_first_dig_and_away_from_it(field):
    for seed in range(60):
        setup, dig = Setup("classic", 1, field, seed), seed * 7 % field.grid.size
        assert replay(setup, [Move("flag", dig)]).layout is None
        mines = set(field.grid.members(replay(setup, [Move("dig", dig)]).layout.mines))
        assert len(mines) == field.mines
        assert not mines & (beside(field.cols, field.rows, dig) | {dig})
