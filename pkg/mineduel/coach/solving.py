"""A review meets each position twice, after one move and before the next, and solves it once."""

from functools import lru_cache

from mineduel.grid import Square, only
from mineduel.referee import Effects, State
from mineduel.solver.estimate import solution_or_estimate
from mineduel.view import FOUND, View

solved = lru_cache(maxsize=2)(solution_or_estimate)


def risk_of(before: State, effects: Effects) -> float:
    """The chance that a dig or a chord hits a mine. A chord is safe just if its flags are right."""
    view = before.view()
    chances = solved(view)[0]
    risks = [chances[square] for square in effects.dug]
    if sum(map(bool, risks)) < 2:
        return max(risks, default=0)
    safety = 1.0
    for flag in view.grid.members(view.grid.spread(only(effects.square)) & before.flags):
        if not (safety := safety * chances[flag]):
            break
        view = view.showing(flag, FOUND)
        chances = solution_or_estimate(view)[0]
    return max(1 - safety, *risks)


def sure_mines(view: View) -> tuple[Square, ...]:
    """Those that are there for the taking."""
    chances = solved(view)[0]
    return tuple(square for square in view.closed_squares() if chances[square] == 1)
