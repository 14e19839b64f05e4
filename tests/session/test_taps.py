"""What a press foresees, and the taps that a closing page leaves."""

import json
import random

import pytest

from mineduel.errors import IllegalMoveError
from mineduel.storage.store import PREFIX
from support.device import Device, advice
from support.records import closed_safe, game_record, hidden_mines, saved_game

GESTURES = ("tap", "tap", "tap", "flag", "flag", "chord", "dig")


def foreseen(tab, square, gesture="tap"):
    return advice("foresee", tab=tab.reply["tab"], gesture=gesture, square=square)


@pytest.mark.parametrize(
    "address",
    [
        {"game": "classic", "field": "easy"},
        {"game": "classic", "field": "easy", "boards": "no-guess"},
        {"game": "classic", "players": "2"},
        {"game": "duel", "players": "2", "field": "small", "bombs": "on"},
    ],
)
def test_the_field_that_a_press_foresees_is_the_one_that_the_move_leaves(address):
    rng, tab, shown = random.Random(1), Device().open(**address).configure(questionMarks=True), 0
    for _ in range(400):
        if tab.wait().state.over:
            tab.do("new")
        square, gesture = rng.randrange(12) * 7, rng.choice(GESTURES)
        cells = foreseen(tab, square, gesture)["cells"]
        try:
            if rng.random() < 0.1:
                tab.do(rng.choice(["bomb", "switch_tool"]))
                continue
            tab.move(square, gesture)
        except IllegalMoveError:
            continue
        assert cells in (None, tab.board["cells"])
        shown += cells is not None
    assert shown >= 5


def test_a_press_on_a_number_holds_down_what_a_chord_would_dig():
    tab = Device(saved_game(game_record(digs=[136]))).open()
    state, cells = tab.state, tab.board["cells"]
    number = next(at for at, cell in enumerate(cells) if cell in "12345678")
    beside = [at for at in state.grid.neighbours[number] if cells[at] == "."]
    assert foreseen(tab, number)["pressed"] == sorted(beside)
    assert foreseen(tab, beside[0])["pressed"] == [beside[0]]
    assert foreseen(tab.do("pause", paused=True), beside[0])["cells"] is None


def left_with(tab, *taps, cells=None):
    """Close the page, as one does that has had no answer to these taps. Then open another."""
    taps = [dict(zip(("gesture", "square", "ms"), tap, strict=True)) for tap in taps]
    left = {"version": 2, "ms": 900, "cells": cells or tab.board["cells"], "taps": taps}
    tab.device.storage[f"{PREFIX}clock.{tab.id}"] = json.dumps(left)
    tab.close()
    return tab.device.open()


def test_taps_left_by_a_closing_page_are_made_once_in_order_and_at_their_times():
    tab = Device(saved_game(game_record(digs=[136]))).open()
    safe, mine = closed_safe(tab.state)[0], hidden_mines(tab.state)[0]
    tab = left_with(tab, ("tap", safe, 700), ("dig", safe, 730), ("flag", mine, 770))
    assert tab.record.moves[1:] == (("dig", safe, 700), ("flag", mine, 70))
    assert tab.game["clock"] == 900
    assert len(tab.move(mine, "flag").move(mine, "flag").reload().record.moves) == 5
    assert tab.device.stored(f"clock.{tab.id}") is None


def test_closing_the_page_does_not_undo_a_losing_tap():
    tab = Device(saved_game(game_record(digs=[136]))).open()
    tab = left_with(tab, ("tap", hidden_mines(tab.state)[0], 700))
    assert tab.state.over
    assert len(tab.do("new").past_games()) == 1


@pytest.mark.parametrize(("tap", "cells"), [(("tap", 0, 700), "..."), (("poke", 0, -1), None)])
def test_taps_for_another_position_and_damaged_ones_are_dropped(tap, cells):
    tab = left_with(Device(saved_game(game_record(digs=[136]))).open(), tap, cells=cells)
    assert (len(tab.record.moves), tab.game["clock"]) == (1, 900)
