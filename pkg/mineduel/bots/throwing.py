"""When and where each level below Master throws its bomb."""

from typing import NamedTuple

from mineduel.bombs import area, may_throw, richest
from mineduel.grid import Square, only
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate, local_estimate
from mineduel.view import View


class Temper(NamedTuple):
    """Any one of these is reason enough to throw."""

    behind: int
    """Trailing by so many mines."""
    cornered: int
    """The rival needing so few."""
    counts: bool = False
    """Expecting to find all that it needs. Such a level also takes its sure mines first."""


_NEVER = 10_000
TEMPERS = {
    "beginner": Temper(behind=1, cornered=0),
    "easy": Temper(behind=2, cornered=2),
    "casual": Temper(behind=3, cornered=2),
    "medium": Temper(behind=5, cornered=2, counts=True),
    "hard": Temper(behind=_NEVER, cornered=2, counts=True),
    "sharp": Temper(behind=_NEVER, cornered=3, counts=True),
    "expert": Temper(behind=_NEVER, cornered=3, counts=True),
}


def aim_of(level: str, view: View, rng: Rng, last: Square | None = None) -> Square | None:
    """Where this level throws now, if it does."""
    if not may_throw(view):
        return None
    temper, (own, rival), grid = TEMPERS[level], view.scores, view.grid
    is_pressed = rival - own >= temper.behind or view.needed - rival <= temper.cornered
    if level == "beginner" and last is not None and area(grid, last) & view.closed:
        return last
    if not temper.counts:
        untouched = view.closed & ~grid.spread(grid.all ^ view.closed)
        liked = untouched if level == "casual" and untouched else view.closed
        return _any_best(richest(view, grid.values(liked)), rng) if is_pressed else None
    chances = local_estimate(view) if level == "medium" else chances_or_estimate(view)[0]
    sure = sum(chances[square] == 1 for square in view.closed_squares())
    if sure and not is_last_chance(view, sure):
        return None
    aims = richest(view, chances)
    finishes = aims[0][0] >= view.needed - own
    return _any_best(aims, rng) if finishes or (is_pressed and not sure) else None


def is_last_chance(view: View, sure: int) -> bool:
    """Whether taking one of so many sure mines would end the right to throw, and not the game."""
    own, rival = view.scores
    return may_throw(view) and own + 1 == rival and 2 * (own + sure) <= view.mines


def sure_mine(view: View, chances: list[float], sure: list[Square], rng: Rng) -> Square:
    """One to take. Those that a bomb would find anyway are left until last."""
    if may_throw(view):
        covered = area(view.grid, richest(view, chances)[0][1])
        sure = [square for square in sure if not only(square) & covered] or sure
    return rng.choice(sure)


def _any_best(aims: list[tuple[float, Square]], rng: Rng) -> Square:
    return rng.choice([aim for mines, aim in aims if mines == aims[0][0]])
