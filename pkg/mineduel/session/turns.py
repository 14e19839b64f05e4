"""A game for two sides, read as turns."""

from functools import lru_cache
from typing import NamedTuple

from mineduel.grid import Square, Squares, only, set_of
from mineduel.messages import Message, say
from mineduel.referee import Setup, begin
from mineduel.session.playthrough import Playthrough
from mineduel.session.seats import Sitter


class Turn(NamedTuple):
    """One side's digs, up to the one that passed the turn."""

    side: int
    mines: list[Square]
    miss: Square | None


def turns_of(played: Playthrough) -> list[Turn]:
    """Every turn in which something was dug. Classic for one has none."""
    record, state = played
    if record.setup.solo:
        return []
    turns, mines, side = [], [], record.setup.first
    found = state.found[0] | state.found[1]
    for kind, square, _ in record.moves:
        if kind == "dig" and only(square) & found:
            mines.append(square)
        elif kind == "dig":
            turns.append(Turn(side, mines, square))
            mines, side = [], 1 - side
    return [*turns, Turn(side, mines, None)] if mines else turns


def trail(played: Playthrough, seated: list[Sitter]) -> list[Square]:
    """All that the rival uncovered in its latest turn, until the side that waited has moved."""
    turns, state = turns_of(played), played.state
    if not (turns and state.layout):
        return []
    *earlier, (side, mines, miss) = turns
    on_one_device = all(sitter.here for sitter in seated)
    if seated[side].here and not (on_one_device and miss is not None):
        return []
    if miss is None or state.hit:
        return mines
    before = state.layout.flood(set_of(turn.miss for turn in earlier if turn.miss is not None))
    before |= _open_at_start(state.setup)
    return [*mines, *state.grid.members(state.layout.flood(only(miss)) & ~before)]


def described(turn: Turn, played: Playthrough, sitter: Sitter) -> Message:
    """A turn in words."""
    state, count = played.state, len(turn.mines)
    if turn.miss is None or not state.layout:
        return say("turn-mines", name=sitter.name, mines=count)
    if only(turn.miss) & state.hit:
        return say("turn-blast", name=sitter.name)
    number = state.layout.numbers // only(turn.miss) % 16
    return say(
        "turn-miss" if number else "turn-flood", name=sitter.name, mines=count, number=number
    )


@lru_cache(maxsize=1)
def _open_at_start(setup: Setup) -> Squares:
    return begin(setup).opened
