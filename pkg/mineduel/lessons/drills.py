"""Positions in which one pattern is the simplest way on."""

from mineduel import referee
from mineduel.coach.speed.reading import read, sight_of
from mineduel.fields import Field
from mineduel.grid import Square
from mineduel.referee import Move, Setup
from mineduel.rng import Rng
from mineduel.solver.exact import solve
from mineduel.solver.patterns import PATTERNS, Pattern
from mineduel.view import View

FIELD = Field(9, 9, 17)
_MOST_ANSWERS = 5


def from_one_game(pattern: Pattern, rng: Rng) -> tuple[View, list[Square]] | None:
    """A view with its plain mines marked, and its safe squares, if a fresh game offers one."""
    state = referee.begin(Setup("classic", 1, FIELD, rng.seed()))
    state, found = referee.play(state, Move("dig", rng.below(FIELD.grid.size))), []
    while state.layout and not state.over:
        sight = sight_of(state.view())
        view, digs = sight.view, FIELD.grid.members(sight.plain)
        if pattern == "one" or not digs:
            chances, closed = solve(view).chances, view.closed_squares()
            safe = [square for square in closed if not chances[square]]
            readings = {at: each.pattern for at in digs or safe if (each := read(sight, at, False))}
            simplest = min(readings.values(), key=PATTERNS.index, default=None)
            if simplest == pattern and len(safe) <= min(_MOST_ANSWERS, len(closed) // 3):
                found.append((view, safe))
            lucky = view.grid.members(view.closed & state.layout.safe)
            digs = [at for at in readings if readings[at] == simplest] or [rng.choice(lucky)]
        for square in digs:
            if not state.over and square in state.view().closed_squares():
                state = referee.play(state, Move("dig", square))
    return rng.choice(found) if found else None
