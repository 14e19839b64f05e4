"""Positions in which one pattern is the simplest way on."""

from mineduel import referee
from mineduel.coach.speed.reading import read, sight_of
from mineduel.grid import Square
from mineduel.lessons.maker import CLASSIC, MOST_ANSWERS, dug
from mineduel.referee import Setup
from mineduel.rng import Rng
from mineduel.solver.exact import solve
from mineduel.solver.patterns import PATTERNS, Pattern
from mineduel.view import View


def from_one_game(pattern: Pattern, rng: Rng) -> tuple[View, list[Square]] | None:
    """A view with its plain mines marked, and its safe squares, if a fresh game offers one."""
    state = referee.begin(Setup("classic", 1, CLASSIC, rng.seed()))
    state, found = dug(state, [rng.below(CLASSIC.grid.size)]), []
    while state.layout and not state.over:
        sight = sight_of(state.view())
        view, digs = sight.view, CLASSIC.grid.members(sight.plain)
        if pattern == "one" or not digs:
            chances, closed = solve(view).chances, view.closed_squares()
            safe = [square for square in closed if not chances[square]]
            readings = {at: each.pattern for at in digs or safe if (each := read(sight, at, False))}
            simplest = min(readings.values(), key=PATTERNS.index, default=None)
            if simplest == pattern and len(safe) <= min(MOST_ANSWERS, len(closed) // 3):
                found.append((view, safe))
            lucky = view.grid.members(view.closed & state.layout.safe)
            digs = [at for at in readings if readings[at] == simplest] or [rng.choice(lucky)]
        state = dug(state, digs)
    return rng.choice(found) if found else None
