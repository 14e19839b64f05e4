"""Taps that a page made just before it closed, and had no answer to."""

from contextlib import suppress
from typing import TypedDict

from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.schema import checked, parsed
from mineduel.session import table
from mineduel.session.activity import Play
from mineduel.session.events import Gesture
from mineduel.session.play.moves import move, played_in
from mineduel.session.present.cells import letters
from mineduel.session.request import Request
from mineduel.storage.kinds import CLOCK


class Tap(TypedDict):
    """A gesture on a square, at a time on the game's clock."""

    gesture: Gesture
    square: int
    ms: int


class Left(TypedDict):
    """Beside the clock."""

    cells: str
    """The field as it last stood on the page."""
    taps: list[Tap]


def make_last_taps(request: Request, play: Play) -> None:
    """Make them once, each at its own time, unless the game has moved on."""
    game, key = play["game"], CLOCK + play["game"]["id"]
    try:
        left = checked(Left, parsed(request.store.text(key)) if request.store.has(key) else None)
    except BadInputError:
        return
    if left["cells"] != letters(played_in(play).state, game["queries"]):
        return
    for tap in left["taps"]:
        play["game"] = {**play["game"], "clock": tap["ms"]}
        with suppress(IllegalMoveError):
            move(request, play, tap["gesture"], tap["square"])
    play["game"] = {**play["game"], "clock": max(game["clock"], play["game"]["clock"])}
    table.keep(request.shelf, play)
    request.store.remove(key)
