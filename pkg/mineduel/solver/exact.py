"""Exact chances: join the regions and the squares away from them under the count of mines left."""

from itertools import compress
from operator import mul
from typing import NamedTuple

from mineduel.errors import ImpossiblePositionError
from mineduel.grid import Squares
from mineduel.messages import say
from mineduel.solver.frontier import Frontier, frontier_of
from mineduel.solver.regions import Budget, Region, regions_of, unpack
from mineduel.view import View

_ALMOST = 2.0**-53


class Solution(NamedTuple):
    """Everything that a view says about its mines."""

    chances: list[float]
    """For every square. Only a sure one has 0 or 1, and equal fractions give equal floats."""
    frontier: Frontier
    regions: list[Region]
    far: Squares
    """The undecided squares that touch no clue."""
    spare: int
    """The hidden mines beyond the proved ones and each region's fewest."""
    far_weights: list[int]
    """The far squares' ways, in proportion, when the regions take 0, 1, ... spare mines."""


def closed_chances(view: View) -> list[float]:
    """The chance of each closed square, in reading order."""
    return list(compress(solve(view).chances, view.grid.values(view.closed)))


def solve(view: View, budget: Budget | None = None, using: Squares | None = None) -> Solution:
    """Count the layouts that fit the view, or that fit just the numbers in `using`."""
    grid, budget = view.grid, budget or Budget()
    frontier = frontier_of(view, using)
    regions = regions_of(grid, frontier, budget)
    far = frontier.undecided & grid.spread(frontier.clues) ^ frontier.undecided
    far_count = far.bit_count()
    spare = view.mines - frontier.mines.bit_count() - sum([region.fewest for region in regions])

    # A region that always holds the same count is independent of all the others.
    varying = [region for region in regions if len(region.layouts) > 1]
    joined = running_layouts(varying, budget)
    far_weights = _far_weights(far_count, spare, len(joined[-1]))
    weighted = list(map(mul, joined[-1], far_weights))
    total = sum(weighted)
    if not total:
        raise ImpossiblePositionError(say("refused-impossible-count", mines=view.mines))

    far_mines = sum(map(mul, weighted, range(spare, -1, -1)))
    by_kind = (0.0, 1.0, _chance(far_mines, total * far_count))
    chances = [by_kind[kind] for kind in grid.values(frontier.mines | far << 1)]

    for region in regions:
        if len(region.layouts) == 1:
            for group, count in zip(region.groups, region.with_mine, strict=True):
                chance = _chance(count, region.layouts[0])
                for square in group:
                    chances[square] = chance
    later = far_weights
    for region, earlier in zip(varying[::-1], joined[-2::-1], strict=True):
        budget.spend(len(earlier) * len(region.layouts), total.bit_length())
        weights = _slide(earlier, later, len(region.layouts))
        later = _slide(region.layouts, later, len(earlier))
        for group, packed in zip(region.groups, region.with_mine, strict=True):
            chance = _chance(sum(map(mul, unpack(packed, region.width), weights)), total)
            for square in group:
                chances[square] = chance
    return Solution(chances, frontier, regions, far, spare, far_weights)


def running_layouts(regions: list[Region], budget: Budget) -> list[list[int]]:
    """For the first 0, 1, ... regions together, their layouts by the spare mines they take."""
    joined = [[1]]
    for region in regions:
        earlier = joined[-1]
        budget.spend(len(earlier) * len(region.layouts), earlier[0].bit_length())
        layouts = [0] * (len(earlier) + len(region.layouts) - 1)
        for extra, ways in enumerate(region.layouts):
            for taken, count in enumerate(earlier, extra):
                layouts[taken] += count * ways
        joined.append(layouts)
    return joined


def _far_weights(squares: int, spare: int, length: int) -> list[int]:
    """Whole numbers in the ratio of comb(squares, spare - taken), but far smaller."""
    weights = [0] * length
    fewest, most = max(spare - length + 1, 0), min(spare, squares)
    weight = 1
    for mines in range(fewest + 1, most + 1):
        weight *= mines
    for mines in range(fewest, most + 1):
        weights[spare - mines] = weight
        weight = weight * (squares - mines) // (mines + 1)
    return weights


def _slide(short: list[int], long: list[int], offsets: int) -> list[int]:
    return [sum(map(mul, short, long[offset : offset + len(short)])) for offset in range(offsets)]


def _chance(count: int, total: int) -> float:
    """A fraction as a float, never rounded into certainty."""
    if not count:
        return 0.0
    chance = count / total or _ALMOST
    return 1.0 - _ALMOST if chance == 1.0 and count != total else chance
