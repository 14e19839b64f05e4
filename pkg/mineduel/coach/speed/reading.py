"""The simplest pattern that settles a square, as a player who knows the plain mines reads it."""

from typing import NamedTuple

from mineduel.grid import Square, Squares, only, set_of
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.frontier import Frontier, frontier_of
from mineduel.solver.patterns import PATTERNS, Pattern
from mineduel.solver.proofs import proved_by
from mineduel.view import View, cells_of

_REACH = 3
"""Squares from a move, within which a pair of numbers may have led to it."""

Clue = tuple[Squares, int]
"""Undecided squares, and the mines among them."""


class Reading(NamedTuple):
    """A pattern, and all that it settles."""

    pattern: Pattern
    mines: Squares
    safe: Squares


class Sight(NamedTuple):
    """A view with its known mines marked, and what single numbers prove in it."""

    view: View
    frontier: Frontier

    @property
    def plain(self) -> Squares:
        """The closed squares that single numbers prove safe."""
        return self.view.closed & ~(self.frontier.mines | self.frontier.undecided)


def marked(view: View, mines: Squares) -> View:
    """A view with no found mines, and these shown as found."""
    return view._replace(cells=cells_of(view.grid, view.numbers, view.closed, mines))


def sight_of(view: View, known: Squares = 0) -> Sight:
    """`known` are mines that were proved earlier."""
    frontier = frontier_of(marked(view, known))
    return Sight(marked(view, frontier.mines), frontier)


def read(sight: Sight, square: Square, mine: bool) -> Reading | None:
    """None if nothing proves it."""
    target = only(square)
    if not target & sight.frontier.undecided:
        return Reading("one", 0, 0) if bool(target & sight.frontier.mines) == mine else None
    pairs = [
        each for each in _by_pairs(sight, target) if target & (each.mines if mine else each.safe)
    ]
    if pairs:
        return min(pairs, key=lambda each: PATTERNS.index(each.pattern))
    view, chances = sight.view, chances_or_estimate(sight.view)[0]
    if chances[square] != mine:
        return None
    by_numbers = target & proved_by(view, sight.frontier.clues, mine)
    near = view.grid.members(view.grid.spread(view.grid.spread(target)) & view.closed)
    mines, safe = (set_of(at for at in near if chances[at] == chance) for chance in (1, 0))
    return Reading("set" if by_numbers else "count", mines, safe)


def _by_pairs(sight: Sight, window: Squares) -> list[Reading]:
    grid, frontier = sight.view.grid, sight.frontier
    for _ in range(_REACH):
        window = grid.spread(window)
    clues = {
        (grid.spread(only(at)) & frontier.undecided, frontier.lacking >> 4 * at & 15)
        for at in grid.members(window & frontier.clues)
    }
    readings = []
    for room, lacking in sorted(clues):
        # If the other's shortfall fills all the squares that it does not share, the rest is forced.
        forced = [
            (room & ~other, other & ~room)
            for other, fewer in sorted(clues)
            if room & other and room != other and lacking - fewer == (room & ~other).bit_count()
        ]
        is_wall = (lacking, room.bit_count()) == (2, 3) and len({m for m, _ in forced if m}) == 2
        for mines, safe in forced:
            pattern: Pattern = "1-1" if not mines else "1-2-1" if is_wall else "1-2"
            readings.append(Reading(pattern, *_followed_up(clues, mines, safe)))
    return readings


def _followed_up(clues: set[Clue], mines: Squares, safe: Squares) -> tuple[Squares, Squares]:
    """With all that single numbers then add."""
    while True:
        before = mines | safe
        for room, lacking in clues:
            left, wanted = room & ~(mines | safe), lacking - (room & mines).bit_count()
            safe |= left * (not wanted)
            mines |= left * (wanted == left.bit_count())
        if mines | safe == before:
            return mines, safe
