"""What the page draws. Hidden mines appear in it only once the game is over."""

from mineduel.api.request import Json
from mineduel.api.table import Table
from mineduel.fields import name_of
from mineduel.referee import State

_CLOSED, _ORANGE, _BLUE, _FLAG, _MINE, _HIT, _WRONG_FLAG = range(9, 16)
_LETTERS = str.maketrans("9abcdef", ".ABFMXW")


def screen_of(table: Table) -> Json:
    """A game as it stands, with its record."""
    record, state = table
    setup, field = record.setup, record.setup.field
    return position_of(state) | {
        "record": table.text(),
        "choice": {
            "game": setup.game,
            "players": setup.players,
            "field": name_of(setup.game, field),
            "level": record.level,
        },
        "cols": field.cols,
        "rows": field.rows,
        "needed": field.needed,
        "stage": table.stage,
        "underWay": table.under_way,
        "computerToMove": table.computer_to_move,
    }


def position_of(state: State) -> Json:
    """The part of a screen that changes from move to move."""
    cells = _cells(state)
    return {
        "cells": cells,
        "turn": state.turn,
        "scores": state.scores,
        "left": state.setup.field.mines - sum(map(cells.count, "ABFW")),
        "last": state.last,
        "winner": state.winner,
        "elapsed": state.elapsed,
    }


def _cells(state: State) -> str:
    """A letter a square.

    `0`-`8` open, `.` closed, `F` flag, `A` and `B` found by Orange and by Blue; and at the end
    `M` mine, `X` the mine that was hit, `W` a wrong flag.
    """
    grid, layout = state.grid, state.layout
    shown = {_ORANGE: state.found[0], _BLUE: state.found[1], _FLAG: state.flags, _HIT: state.hit}
    if layout and state.over:
        if state.setup.game == "classic" and not state.hit:
            shown[_FLAG] = layout.mines
        shown[_WRONG_FLAG] = state.flags & layout.safe
        shown[_FLAG] &= layout.mines
        shown[_MINE] = layout.mines & ~sum(shown.values())
    shown[_CLOSED] = grid.all ^ state.opened ^ sum(shown.values())
    numbers = layout.numbers & state.opened * 15 if layout else 0
    digits = numbers + sum(digit * squares for digit, squares in shown.items())
    return grid.text(digits).translate(_LETTERS)
