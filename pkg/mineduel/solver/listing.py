"""Every layout that fits a view, once there are few enough to list."""

from itertools import combinations
from math import comb, prod
from operator import mul

from mineduel.grid import Grid, Squares, set_of
from mineduel.solver.exact import Solution, running_layouts
from mineduel.solver.regions import Budget, Region, State


def count_layouts(solution: Solution) -> int:
    """How many layouts fit."""
    varying = [region for region in solution.regions if len(region.layouts) > 1]
    fixed = prod(region.layouts[0] for region in solution.regions if len(region.layouts) == 1)
    joined, weights = running_layouts(varying, Budget())[-1], solution.far_weights
    # The weights are only in proportion. One binomial, which may be vast, gives their scale.
    taken = weights.index(max(weights))
    ways = comb(solution.far.bit_count(), solution.spare - taken)
    return fixed * sum(map(mul, joined, weights)) * ways // weights[taken]


def list_layouts(grid: Grid, solution: Solution) -> list[Squares]:
    """The mines of each layout, found ones included. Count them first: there is no limit here."""
    far, regions = grid.members(solution.far), solution.regions
    # Bit n says that the regions from here on, with the far squares, can take n spare mines.
    can_take = [(2 << len(far)) - 1]
    for region in reversed(regions):
        totals = 0
        for extra, ways in enumerate(region.layouts):
            totals |= can_take[-1] << extra if ways else 0
        can_take.append(totals)

    begun = {solution.spare: [solution.frontier.mines]}
    for region, later in zip(regions, can_take[-2::-1], strict=True):
        longer: dict[int, list[Squares]] = {}
        for spare, layouts in begun.items():
            for extra, ways in enumerate(region.layouts[: spare + 1]):
                if ways and later >> spare - extra & 1:
                    parts = layouts_holding(region, region.fewest + extra)
                    joined = [layout | part for part in parts for layout in layouts]
                    longer.setdefault(spare - extra, []).extend(joined)
        begun = longer
    return [
        layout | part
        for spare, layouts in begun.items()
        for part in map(set_of, combinations(far, spare))
        for layout in layouts
    ]


def layouts_holding(region: Region, mines: int) -> list[Squares]:
    """The region's layouts with just this many mines."""
    # For each group and state, bit n says that the groups from there on can hold n mines.
    can_hold = [{region.steps[-1][0][2]: 1}]
    for steps in reversed(region.steps):
        totals: dict[State, int] = {}
        for state, here, after in steps:
            totals[state] = totals.get(state, 0) | can_hold[-1][after] << here
        can_hold.append(totals)

    begun = [(0, mines, 0)]
    for group, steps, later in zip(region.groups, region.steps, can_hold[-2::-1], strict=True):
        leaving: dict[State, list[tuple[int, State]]] = {}
        for state, here, after in steps:
            leaving.setdefault(state, []).append((here, after))
        begun = [
            (after, left - here, layout | set_of(chosen))
            for state, left, layout in begun
            for here, after in leaving[state]
            if here <= left and later[after] >> left - here & 1
            for chosen in combinations(group, here)
        ]
    return [layout for _, _, layout in begun]
