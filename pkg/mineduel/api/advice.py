"""Hints and chances. They keep nothing, and decide nothing about the game."""

from typing import TypedDict

from mineduel.bombs import area
from mineduel.coach import hints
from mineduel.coach.wording import READABLE, percent
from mineduel.formats.position import read_position
from mineduel.grid import set_of
from mineduel.messages import Message, say
from mineduel.session.screen import Question
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.proofs import proved_by
from mineduel.view import CLOSED

_FEWEST_PLAIN = 4


class Advice(TypedDict):
    """A hint in two steps: `nudge` with the numbers, then `text` with the square."""

    square: int
    because: list[int]
    nudge: list[Message]
    text: list[Message]
    mines: list[int]
    """The steps on the way: squares that the numbers prove to be mines, for a safe square."""
    safe: list[int]
    """Those that they prove safe, for a mine."""
    area: list[int]
    """What the bomb covers, if the advice is to throw it."""


class Chances(TypedDict):
    """A percentage for each closed square, and what to call them."""

    percents: list[int | None]
    plain: list[int]
    """Squares away from the numbers. Their one chance is in the key, and not written on each."""
    key: list[Message]


def hint(question: Question) -> Advice:
    """Advice for the mover."""
    view = read_position(question["position"])
    flags = set_of(square for square in question["flags"] if square < view.grid.size)
    square, kind, because, nudge, text = hints.hint(
        view, question["game"], flags, question["near"], READABLE
    )
    mines = proved_by(view, set_of(because), mine=True) & ~flags if kind == "safe" else 0
    safe = proved_by(view, set_of(because), mine=False) if kind == "mine" else 0
    return {
        "square": square,
        "because": list(because),
        "nudge": nudge,
        "text": text,
        "mines": view.grid.members(mines),
        "safe": view.grid.members(safe),
        "area": view.grid.members(area(view.grid, square)) if kind == "bomb" else [],
    }


def chances(question: Question) -> Chances:
    """Each closed square's chance of a mine."""
    view = read_position(question["position"])
    each, exact = chances_or_estimate(view)
    shown = zip(view.cells, each, strict=True)
    percents = [percent(chance) if cell == CLOSED else None for cell, chance in shown]
    grid = view.grid
    far = grid.members(view.closed & ~grid.spread(grid.all ^ view.closed ^ view.found))
    key = [say("chances-exact" if exact else "chances-estimated")]
    if len(far) < _FEWEST_PLAIN:
        return {"percents": percents, "plain": [], "key": key}
    key.append(say("chances-elsewhere", percent=percent(each[far[0]])))
    return {"percents": percents, "plain": far, "key": key}
