"""Each move of a game, with how long it took and what had to be seen for it."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import Literal, NamedTuple

from mineduel import referee
from mineduel.coach.speed.reading import Sight, read, sight_of
from mineduel.grid import Square, Squares, only
from mineduel.referee import Effects, Move, Setup
from mineduel.solver.patterns import PATTERNS, Pattern

Need = Pattern | Literal["guess"]


class Act(NamedTuple):
    """A move that the clock timed."""

    number: int
    """Its index in the record."""
    move: Move
    distance: float
    """In squares, from the move before."""
    need: Need
    hardest: Square | None
    """The square that needed it. None if the move opened nothing and raised no flag."""
    easy: Square | None
    """The nearest safe square that needed no pattern."""
    known: Squares
    """The mines that had been proved before it."""


def acts_of(setup: Setup, moves: Sequence[Move]) -> Iterator[Act]:
    """What a pattern has settled is remembered, so each is charged once."""
    state, last = referee.begin(setup), setup.start
    mines = safe = 0
    for index, move in enumerate(moves):
        before, (state, effects) = state, referee.judge(state, move)
        # A replay's idle click is stored on a stand-in square, so idle clicks have no place.
        is_idle = move.kind == "chord" and not effects.dug
        if before.started:
            grid, sight = state.grid, sight_of(before.view(), mines)
            origin, known = move.square if last is None else last, sight.frontier.mines
            easy = grid.nearest_first(grid.members((sight.plain | safe) & ~before.opened), origin)
            need, hardest, mines, safe = _needed(sight, effects, safe)
            distance = 0 if is_idle else dist(grid.xy(origin), grid.xy(move.square))
            yield Act(index, move, distance, need, hardest, next(iter(easy), None), known)
        last = last if is_idle else move.square


def _needed(
    sight: Sight, move: Effects, safe: Squares
) -> tuple[Need, Square | None, Squares, Squares]:
    """With the mines and the safe squares that are then known."""
    mines, squares = sight.frontier.mines, (move.square,) if move.flagged else move.dug
    need: Pattern = "one"
    hardest = next(iter(squares), None)
    for square in squares:
        if only(square) & (mines if move.flagged else safe):
            continue
        if not (reading := read(sight, square, bool(move.flagged))):
            return "guess", square, mines, safe
        mines, safe = mines | reading.mines, safe | reading.safe
        if PATTERNS.index(reading.pattern) > PATTERNS.index(need):
            need, hardest = reading.pattern, square
    return need, hardest, mines, safe
