"""Pockets: regions that nothing outside them can ever tell anything about.

A pocket touches no other undecided square, and always holds the same count of mines. So it is a
small game of its own, which must be won sooner or later and can be searched at any time.
"""

from collections.abc import Iterator

from mineduel.bots.guesser.endgame import Endgame
from mineduel.grid import Grid, Square, set_of
from mineduel.solver.exact import Solution
from mineduel.solver.listing import layouts_holding
from mineduel.solver.regions import Region

_MOST_LAYOUTS = 150
_WORK = 40_000


def pockets_of(grid: Grid, solution: Solution) -> Iterator[tuple[list[Square], Region]]:
    """Each pocket that is small enough to search: its squares in doubt, and its region."""
    chances = solution.chances
    for region in solution.regions:
        if len(region.layouts) == 1 and 1 < region.layouts[0] <= _MOST_LAYOUTS:
            squares = {square for group in region.groups for square in group if chances[square] < 1}
            beside = grid.members(grid.spread(set_of(squares)) & solution.frontier.undecided)
            if all(square in squares or chances[square] == 1 for square in beside):
                yield sorted(squares), region


def pocket_game(grid: Grid, squares: list[Square], region: Region) -> Endgame:
    """The search of a pocket alone."""
    return Endgame(grid, squares, layouts_holding(region, region.fewest), _WORK)
