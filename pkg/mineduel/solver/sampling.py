"""Layouts drawn uniformly from those that fit a view, many at once.

The counts that the solver made on its way give the odds of every choice, so nothing is rejected.
Only integer and elementwise float arithmetic is used, which every numpy rounds alike.
"""

from functools import cache
from math import comb

import numpy as np

from mineduel.grid import Grid, Square
from mineduel.rng import Rng
from mineduel.solver.arrays import Array
from mineduel.solver.exact import Solution, running_layouts
from mineduel.solver.regions import Budget, Region

_PAD = 8
"""The most mines in a group."""


def sample_layouts(grid: Grid, solution: Solution, count: int, rng: Rng) -> Array:
    """`[square, layout]`: 1 where there is a mine, found ones included."""
    mines = np.zeros((grid.size, count), np.uint8)
    mines[grid.members(solution.frontier.mines)] = 1

    varying = [region for region in solution.regions if len(region.layouts) > 1]
    joined = running_layouts(varying, Budget())
    weights = [ways * far for ways, far in zip(joined[-1], solution.far_weights, strict=True)]
    taken = _draw(_odds([weights]), np.zeros(count, np.intp), rng)
    _scatter(mines, grid.members(solution.far), solution.spare - taken, rng)

    for region, earlier in zip(varying[::-1], joined[-2::-1], strict=True):
        shares = [
            [
                ways * earlier[total - extra] if 0 <= total - extra < len(earlier) else 0
                for extra, ways in enumerate(region.layouts)
            ]
            for total in range(len(earlier) + len(region.layouts) - 1)
        ]
        extra = _draw(_odds(shares), taken, rng)
        _fill(mines, region, region.fewest + extra, rng)
        taken -= extra
    for region in solution.regions:
        if len(region.layouts) == 1:
            _fill(mines, region, np.full(count, region.fewest, np.intp), rng)
    return mines


def _random_words(count: int, rng: Rng) -> Array:
    """32 random bits each, by SplitMix64 from one word of ours."""
    words = np.arange((count + 1) // 2, dtype=np.uint64) * np.uint64(0x9E3779B97F4A7C15)
    words += np.uint64(rng.word())
    for shift, factor in (30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB):
        words ^= words >> np.uint64(shift)
        words *= np.uint64(factor)
    words ^= words >> np.uint64(31)
    return words.view(np.uint32)[:count]


def _fractions(count: int, rng: Rng) -> Array:
    return _random_words(count, rng) * 2.0**-32


def _odds(cases: list[list[int]]) -> Array:
    """`[choice, case]`: running totals of each case's weights, which may be too big for floats."""
    totals = [sum(weights) or 1 for weights in cases]
    shares = [[w / total for w in weights] for weights, total in zip(cases, totals, strict=True)]
    return np.cumsum(np.array(shares, np.float64).T, axis=0)


def _draw(odds: Array, cases: Array, rng: Rng) -> Array:
    """A choice for each layout, at the odds of its case."""
    point = _fractions(len(cases), rng) * odds[-1].take(cases)
    choice = np.zeros(len(cases), np.intp)
    for running in odds[:-1]:
        choice += running.take(cases) <= point
    return choice


def _scatter(mines: Array, squares: list[Square], wanted: Array, rng: Rng) -> None:
    """Give each square a mine with the chance of mines still wanted over squares still to come."""
    wanted = wanted.astype(np.int16)
    words = _random_words(len(squares) * len(wanted), rng).reshape(len(squares), len(wanted))
    for to_come, square, word in zip(range(len(squares), 0, -1), squares, words, strict=True):
        mines[square] = (word * (to_come * 2.0**-32)).astype(np.int16) < wanted
        wanted -= mines[square]


def _fill(mines: Array, region: Region, wanted: Array, rng: Rng) -> None:
    """Walk the region's sweep, so that each layout ends with the mines wanted of it."""
    span = region.fewest + len(region.layouts)
    node = wanted  # a state's number times `span`, plus the mines still to place
    for group, (odds, following) in zip(region.groups, _tables(region, span), strict=True):
        here = _draw(odds, node, rng)
        node = following.take(here * odds.shape[1] + node)
        if len(group) == 1:
            mines[group[0]] = here
            continue
        patterns, starts, ways = _patterns(len(group))
        pick = starts.take(here) + (_fractions(len(here), rng) * ways.take(here)).astype(np.intp)
        mines[group] = patterns.take(pick, axis=1)


def _tables(region: Region, span: int) -> list[tuple[Array, Array]]:
    """For each group, by its mines and the node: the running odds, and the node that follows."""
    tables = []
    numbers = {region.steps[-1][0][2]: 0}
    tails = np.zeros((1, _PAD + span))
    tails[0, _PAD] = 1
    for group, steps in zip(region.groups[::-1], region.steps[::-1], strict=True):
        later, numbers = numbers, {}
        rows = [(numbers.setdefault(state, len(numbers)), k, later[to]) for state, k, to in steps]
        state, here, after = np.array(rows, np.intp).T
        still = np.arange(span) - here[:, None]
        shape = (int(here.max()) + 1, len(numbers), span)
        odds, following = np.zeros(shape), np.zeros(shape, np.intp)
        ways = _patterns(len(group))[2].take(here)
        odds[here, state] = tails[after[:, None], still + _PAD] * ways[:, None]
        following[here, state] = after[:, None] * span + still
        odds = np.cumsum(odds, axis=0)
        tails = np.zeros((len(numbers), _PAD + span))
        tails[:, _PAD:] = odds[-1] / odds.max()
        tables.append((odds.reshape(len(odds), -1), following.ravel()))
    return tables[::-1]


@cache
def _patterns(size: int) -> tuple[Array, Array, Array]:
    """Every way to mine a group, fewest mines first; and where each count starts, and its ways."""
    order = sorted(range(1 << size), key=int.bit_count)
    patterns = np.array([[bits >> place & 1 for bits in order] for place in range(size)], np.uint8)
    ways = np.array([comb(size, mines) for mines in range(size + 1)], np.intp)
    return patterns, np.cumsum(ways) - ways, ways
