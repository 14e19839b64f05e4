"""A game for two sides, read as turns."""

from itertools import groupby

from mineduel.grid import Square
from mineduel.messages import Message, say
from mineduel.playthrough import Playthrough
from mineduel.referee import Effects
from mineduel.session.present.seats import Sitter
from mineduel.session.screen import Line, Log

_TURNS_SHOWN = 40

Turn = list[Effects]
"""One side's moves that opened something."""


def turns_of(played: Playthrough) -> list[Turn]:
    """A game with one side has none."""
    digs = [move for move in played.effects if move.dug] if played.rules.sides > 1 else []
    return [list(turn) for _, turn in groupby(digs, lambda move: move.side)]


def found_in(turn: Turn) -> list[Square]:
    """The mines that it scored."""
    return [square for move in turn for square in move.found]


def trail(turns: list[Turn], seated: list[Sitter]) -> list[Square]:
    """All that the rival uncovered in its latest turn, until the side that waited has moved."""
    if not turns:
        return []
    last, on_one_device = turns[-1][-1], all(sitter.here for sitter in seated)
    if seated[last.side].here and not (on_one_device and not last.hit):
        return []
    return [*found_in(turns[-1]), *last.opened]


def log_of(played: Playthrough, turns: list[Turn], seated: list[Sitter]) -> Log | None:
    """None while there is nothing to list."""
    lines: list[Line] = [
        {"side": turn[0].side, "text": _described(turn, played, seated[turn[0].side].name)}
        for turn in turns[: -_TURNS_SHOWN - 1 : -1]
    ]
    return {"title": say("turns"), "lines": lines} if lines else None


def _described(turn: Turn, played: Playthrough, name: Message) -> Message:
    last, mines, layout = turn[-1], len(found_in(turn)), played.state.layout
    if last.ended == "blast":
        return say("turn-blast", name=name)
    if last.blasted:
        return say("turn-bomb", name=name, mines=mines)
    if last.found or not layout:
        return say("turn-mines", name=name, mines=mines)
    number = layout.number_at(last.square)
    return say("turn-miss" if number else "turn-flood", name=name, mines=mines, number=number)
