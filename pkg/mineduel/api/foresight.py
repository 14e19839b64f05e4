"""What a press will do on its release, so that the page can show that without a wait.

It changes nothing. The move itself follows, with the time of the release.
"""

from contextlib import suppress
from typing import TypedDict

from mineduel.errors import IllegalMoveError
from mineduel.formats.record import NO_GUESS
from mineduel.referee import Move, play
from mineduel.referee.classic import unflagged_beside
from mineduel.schema import checked
from mineduel.session.events import Gesture
from mineduel.session.play.moves import meaning, played_in, takes_moves
from mineduel.session.present.cells import letters
from mineduel.session.tab import Tab


class Foresight(TypedDict):
    """Nothing but `pressed` may be shown before the release."""

    pressed: list[int]
    """On a number, the squares that a chord would dig."""
    cells: str | None
    """The field afterwards, where the move is a plain one."""


def foresee(tab: dict[str, object], gesture: Gesture, square: int) -> Foresight:
    """For the game on the table, if it has the field."""
    seen: Foresight = {"pressed": [square], "cells": None}
    stack = checked(Tab, tab, "tab")["stack"]
    top = stack[-1] if stack else None
    if not top or top["kind"] != "play" or not takes_moves(top):
        return seen
    (record, state, _), kind = played_in(top), meaning(top, gesture, square)
    queries = top["game"]["queries"]
    if kind == "chord" and square < state.grid.size:
        seen["pressed"] = state.grid.members(unflagged_beside(state, square))
    is_searched_for = NO_GUESS in record.marks and not state.layout
    if kind == "bomb" or is_searched_for:
        return seen
    with suppress(IllegalMoveError):
        after = play(state, Move(kind, square))
        # Taking a mark off may leave a question mark, which the settings decide.
        if kind != "flag" or (after.flags & ~state.flags and square not in queries):
            seen["cells"] = letters(after, queries)
    return seen
