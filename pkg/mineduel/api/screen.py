"""What the page draws. Hidden mines appear in it only once the game is over."""

from mineduel.api.request import Json
from mineduel.api.table import Table
from mineduel.fields import DAILY, name_of
from mineduel.formats.record import ASSISTED, IMPORTED, KNOWN, NO_GUESS, Record
from mineduel.grid import agreeing
from mineduel.referee import State
from mineduel.referee.measures import bbbv

_CLOSED, _ORANGE, _BLUE, _FLAG, _MINE, _HIT, _WRONG_FLAG = range(9, 16)
_LETTERS = str.maketrans("9abcdef", ".ABFMXW")


def screen_of(table: Table) -> Json:
    """A game as it stands, with its record."""
    record, state = table
    field = record.setup.field
    return position_of(state) | {
        "record": table.text(),
        "choice": choice_of(record),
        "cols": field.cols,
        "rows": field.rows,
        "needed": field.needed,
        "moves": len(record.moves),
        "assisted": ASSISTED in record.marks,
        "known": KNOWN in record.marks,
        "unaided": record.unaided,
        "flagged": bool(record.moves) and record.moves[-1].kind == "flag",
        "measures": _measures(table),
        "stage": table.stage,
        "underWay": table.under_way,
        "computerToMove": table.computer_to_move,
    }


def choice_of(record: Record) -> Json:
    """What the page's menus show for a game."""
    setup = record.setup
    special = DAILY if record.day is not None else IMPORTED if record.imported else None
    boards = "no-guess" if NO_GUESS in record.marks else "ordinary"
    return {
        "game": setup.game,
        "players": setup.players,
        "field": special or name_of(setup.game, setup.field),
        "level": record.level,
        "boards": boards if setup.game == "classic" else None,
    }


def position_of(state: State) -> Json:
    """The part of a screen that changes from move to move."""
    cells = _cells(state)
    return {
        "cells": cells,
        "finished": _finished(state),
        "turn": state.turn,
        "scores": state.scores,
        "left": state.setup.field.mines - sum(map(cells.count, "ABFW")),
        "last": state.last,
        "winner": state.winner,
        "elapsed": state.elapsed,
    }


def _measures(table: Table) -> Json | None:
    """3BV would tell of hidden mines, so it waits for the end."""
    record, state = table
    if not (state.over and state.layout and record.setup.solo):
        return None
    solved = bbbv(state.layout, state.opened)
    earned, clicks = solved - (record.setup.start is not None), len(record.moves)
    return {
        "bbbv": bbbv(state.layout),
        "solved": solved,
        "rate": earned * 1000 / state.elapsed if state.elapsed else None,
        "clicks": clicks,
        "efficiency": round(100 * earned / max(clicks, 1)),
    }


def _finished(state: State) -> str:
    """A digit a square: 1 for a number with just as many flags or found mines beside it."""
    if not state.layout:
        return ""
    grid, marked = state.grid, state.flags | state.found[0] | state.found[1]
    numbers = state.opened & ~state.layout.blanks
    return grid.text(agreeing(state.layout.numbers, grid.tally(marked), numbers))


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
