"""50/50s, present and to come.

A *swap* is two sets of squares that could trade their mines unseen, if only the squares that would
notice, its *walls*, are all mines. Where that is so, nothing but a guess can tell the two apart.
"""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from mineduel.bots.guesser.paths import Paths
from mineduel.grid import Grid, Square, Squares

_UNLIKELY = 0.01
_MOST_SWAPS = 24
_WORK = 200_000
"""Steps of the graph."""

_Places = tuple[tuple[int, int], ...]
_SHAPES: list[tuple[_Places, _Places, _Places]] = [
    (((0, 0),), ((1, 0),), ((-1, 0), (2, 0), (-1, -1), (2, -1), (-1, 1), (2, 1))),
    (((0, 0),), ((0, 1),), ((0, -1), (0, 2), (-1, -1), (-1, 2), (1, -1), (1, 2))),
    (((0, 0), (1, 1)), ((1, 0), (0, 1)), ((-1, -1), (2, -1), (-1, 2), (2, 2))),
]
"""A pair across, a pair down and a box, each as its two sides and its walls."""


class _Swap(NamedTuple):
    promise: float
    """A rough chance, to choose which swaps are worth counting."""
    one: list[Square]
    other: list[Square]
    walls: list[Square]
    """Those not yet known to be mines."""


class Threats(NamedTuple):
    """For each square, half the chance that it ends up in a 50/50, or walls one in."""

    within: dict[Square, float]
    walling: dict[Square, float]
    unavoidable: list[Square]
    """Squares that are either safe or in a 50/50. Waiting cannot make them safer to open."""


def threats_of(
    grid: Grid, chances: list[float], doubtful: list[Square], clues: list[Squares], paths: Paths
) -> Threats:
    """Count the likeliest swaps exactly. Each clue is given as its squares in doubt."""
    found = [*_shaped(grid, chances, doubtful), *_chained(grid, chances, clues)]
    swaps = [swap for swap in found if paths.aside.isdisjoint(swap.one + swap.other + swap.walls)]
    swaps.sort(key=lambda swap: -swap.promise)
    threats = Threats({}, {}, [])
    for _, one, other, walls in swaps[: min(_MOST_SWAPS, _WORK // paths.size)]:
        if chance := paths.chance_of(one + walls, other):
            for square in one + other:
                threats.within[square] = threats.within.get(square, 0) + chance
                if abs(chance - chances[square]) < 1e-12 and square not in threats.unavoidable:
                    threats.unavoidable.append(square)
            for square in walls:
                threats.walling[square] = threats.walling.get(square, 0) + chance
    return threats


def _shaped(grid: Grid, chances: list[float], doubtful: list[Square]) -> Iterator[_Swap]:
    # Beyond the edge nobody can look, just as on a mine.
    cols, wide = grid.cols, grid.cols + 3
    framed = [1.0] * (wide * (grid.rows + 3))
    for y in range(grid.rows):
        framed[(y + 1) * wide + 1 : (y + 2) * wide - 2] = chances[y * cols : (y + 1) * cols]
    places = [square + square // cols * 3 + wide + 1 for square in doubtful]
    for one, other, walls in _SHAPES:
        promises = dict.fromkeys(places, 1.0)
        for x, y in walls:
            step = y * wide + x
            promises = {
                at: left
                for at, promise in promises.items()
                if (left := promise * framed[at + step]) >= _UNLIKELY
            }
        for at, promise in promises.items():
            members = [framed[at + y * wide + x] for x, y in one + other]
            if max(members) < 1 and promise * min(members) >= _UNLIKELY:
                first = (at // wide - 1) * cols + at % wide - 1
                unsure = tuple((x, y) for x, y in walls if framed[at + y * wide + x] < 1)
                sets = ([first + y * cols + x for x, y in part] for part in (one, other, unsure))
                yield _Swap(promise * min(members), *sets)


def _chained(grid: Grid, chances: list[float], clues: list[Squares]) -> Iterator[_Swap]:
    """Longer swaps: squares linked by clues that each have one mine for two squares."""
    links: dict[Square, list[Square]] = {}
    for clue in clues:
        if clue.bit_count() == 2:
            low, high = ((clue & -clue).bit_length() - 1) // 4, (clue.bit_length() - 1) // 4
            links.setdefault(low, []).append(high)
            links.setdefault(high, []).append(low)
    sides: dict[Square, int] = {}
    for start in links:
        if start in sides:
            continue
        sides[start], chain = 1, [start]
        for square in chain:
            fresh = [other for other in links[square] if other not in sides]
            sides |= dict.fromkeys(fresh, -sides[square])
            chain += fresh
        one, other = ([square for square in chain if sides[square] == side] for side in (1, -1))
        is_box = len(chain) == 4 and max(chain) - min(chain) == grid.cols + 1
        if len(one) == len(other) > 1 and not is_box:
            yield from _walled(grid, chances, one, other)


def _walled(
    grid: Grid, chances: list[float], one: list[Square], other: list[Square]
) -> Iterator[_Swap]:
    seen = Counter(beside for square in one for beside in grid.neighbours[square])
    seen.subtract(beside for square in other for beside in grid.neighbours[square])
    members = {*one, *other}
    walls = [square for square, more in seen.items() if more and square not in members]
    promise = min(chances[one[0]], chances[other[0]])
    for square in walls:
        promise *= chances[square]
    if promise >= _UNLIKELY:
        yield _Swap(promise, one, other, [square for square in walls if chances[square] < 1])
