"""Another program's board to play, or its position to study."""

from mineduel.api.coaching import hint_for, overlay_of
from mineduel.api.request import Json, Request
from mineduel.api.screen import screen_of
from mineduel.api.table import table_of
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.fields import Game
from mineduel.formats.boards import Position, read_boards
from mineduel.formats.record import IMPORTED, Record
from mineduel.referee import Setup
from mineduel.view import FOUND


def load(request: Request) -> Json:
    """What these bytes, given in hex, hold."""
    try:
        data = bytes.fromhex(request.text("bytes"))
    except ValueError:
        raise BadInputError("'bytes' must be hex") from None
    board, *more = read_boards(data)
    if more:
        raise BadInputError(f"this holds {len(more) + 1} boards: open one at a time")
    if isinstance(board, Position):
        return {"study": _study(board)}
    setup = Setup("classic", 1, board.field, mines=board.mines, start=board.start)
    return {"screen": screen_of(table_of(Record(setup).marked(IMPORTED).again()))}


def _study(position: Position) -> Json:
    view = position.view
    game: Game = "duel" if FOUND in view.cells else "classic"
    overlay = overlay_of(view)
    try:
        hint = hint_for(view, game, position.flags)
    except IllegalMoveError:  # there is nothing left to find
        hint = None
    return {
        "cols": view.grid.cols,
        "rows": view.grid.rows,
        "cells": "".join(position.rows()).replace(FOUND, "M"),
        "left": view.mines_left - position.flags.bit_count(),
        "overlay": overlay,
        "hint": hint,
    }
