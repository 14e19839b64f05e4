"""The layouts as paths through one graph, so that "what if?" needs no fresh solve.

The solver's sweeps of the regions are laid end to end. A node is a state of a sweep with the mines
placed so far, and a step fills one group. A question only changes what the steps weigh.

Counts are kept for each number that a square could show, packed into one int as the solver packs
its own. So one pass forwards and one back answer for all the numbers at once.
"""

from collections import Counter
from collections.abc import Iterable
from math import comb, gcd, perm
from typing import NamedTuple

from mineduel.grid import Grid, Square, Squares, only, set_of
from mineduel.solver.exact import Solution
from mineduel.solver.regions import Region

MOST_STEPS = 20_000
"""Regions that would take the graph past this are set aside, the riskiest first."""

_Steps = list[tuple[int, list[tuple[int, int]]]]
"""A group's steps: for each count of mines in it, the nodes that they lead from and to."""


class Outcome(NamedTuple):
    """One number that a square may show."""

    share: float
    """Its chance, given that the square is safe."""
    chances: list[float]
    """Of a mine on a square of each part, once the number is seen."""


class Paths:
    """The graph of one position."""

    def __init__(self, grid: Grid, solution: Solution) -> None:
        self._grid, self._far = grid, solution.far
        self._undecided = grid.values(solution.frontier.undecided)
        kept, aside = _affordable(solution)
        self._groups = [group for region in kept for group in region.groups]
        self._sets = [set_of(group) for group in self._groups]
        self._place = {square: at for at, group in enumerate(self._groups) for square in group}
        self._steps, ends, self._nodes = _laid_out(kept)
        self.size = 1 + sum(len(links) for steps in self._steps for _, links in steps)
        """The steps of one pass."""

        loose = [square for region in aside for group in region.groups for square in group]
        self.aside = set(loose)
        """Squares that the graph leaves out. Together they are taken to hold their mean."""
        mean = sum(round(solution.chances[square] * 2**20) for square in loose) + 2**19 >> 20
        placed = sum(region.fewest for region in kept)
        taken = mean - sum(region.fewest for region in aside)
        weights = {
            node: (solution.spare - extra, solution.far_weights[extra])
            for mines, node in ends.items()
            if solution.far_weights[extra := taken + mines - placed]
        }
        common = gcd(*(weight for _, weight in weights.values()))
        self._ends = [(node, mines, weight // common) for node, (mines, weight) in weights.items()]
        """Each last node, with the mines that it leaves for the far squares, and their ways."""
        self._far_count = solution.far.bit_count()
        self.total = self._weigh(Counter(), Counter())

    def chance_of(self, mines: Iterable[Square], safe: Iterable[Square]) -> float:
        """The chance that these undecided squares are all mines, and those all safe."""
        mined, clear = self._by_group(mines), self._by_group(safe)
        scale = perm(self._far_count, mined[-1] + clear[-1])
        return self._weigh(mined, clear) / (self.total * scale)

    def outcomes(self, square: Square) -> tuple[list[Squares], list[Outcome]]:
        """What opening a square may show.

        The other squares come in *parts*, whose members are alike whatever it shows.
        """
        beside = [other for other in self._grid.neighbours[square] if self._undecided[other]]
        near, own = self._by_group(beside), self._place.get(square, -1)
        far_pinned = near[-1] + (own == -1)
        scale = perm(self._far_count, far_pinned)
        width = (self.total * scale * max(self._far_count, 8)).bit_length()
        shapes = [
            (near.get(at, 0), len(group) - near.get(at, 0) - (at == own))
            for at, group in enumerate(self._groups)
        ]
        ways = [
            [_ways(inside, outside, mines, width) for mines, _ in steps]
            for (inside, outside), steps in zip(shapes, self._steps, strict=True)
        ]
        heads = self._forwards(ways)

        tails = [0] * self._nodes
        total = mines_inside = mines_outside = 0
        for node, mines, weight in self._ends:
            for here in range(min(near[-1], mines) + 1):
                count = comb(near[-1], here) * self._far_ways(mines, here, far_pinned - here)
                tail = weight * count << here * width
                tails[node] += tail
                layouts = heads[node] * tail
                total += layouts
                mines_inside += layouts * here
                mines_outside += layouts * (mines - here)
        held = [(mines_inside, mines_outside)]
        held += _backwards(self._steps, shapes, ways, heads, tails, width)

        block = self._grid.spread(only(square))
        sides = block ^ only(square), self._grid.all ^ block
        parts = [
            (part, packed)
            for members, counts in zip([self._far, *self._sets[::-1]], held, strict=True)
            for side, packed in zip(sides, counts, strict=True)
            if (part := members & side)
        ]
        return [part for part, _ in parts], _unpacked(total, parts, width)

    def _by_group(self, squares: Iterable[Square]) -> Counter[int]:
        """How many of the squares each group holds. The far squares are group -1."""
        return Counter([self._place.get(one, -1) for one in squares if one not in self.aside])

    def _far_ways(self, mines: int, mined: int, clear: int) -> int:
        """In proportion, the share of far layouts with so many given squares mined and clear."""
        return perm(mines, mined) * perm(self._far_count - mines, clear)

    def _weigh(self, mined: Counter[int], clear: Counter[int]) -> int:
        ways = []
        for at, steps in enumerate(self._steps):
            given = mined.get(at, 0)
            free = len(self._groups[at]) - given - clear.get(at, 0)
            ways.append([comb(free, mines - given) if mines >= given else 0 for mines, _ in steps])
        heads = self._forwards(ways)
        return sum(
            heads[node] * weight * self._far_ways(mines, mined[-1], clear[-1])
            for node, mines, weight in self._ends
        )

    def _forwards(self, ways: list[list[int]]) -> list[int]:
        heads = [1] + [0] * (self._nodes - 1)
        for steps, weights in zip(self._steps, ways, strict=True):
            for (_, links), weight in zip(steps, weights, strict=True):
                if weight:
                    for start, end in links:
                        heads[end] += heads[start] * weight
        return heads


def _affordable(solution: Solution) -> tuple[list[Region], list[Region]]:
    """The regions to keep, in an order that keeps the nodes few, and those to set aside."""
    kept, aside = [], []
    size, totals = 0, 1
    chances = solution.chances
    for region in sorted(solution.regions, key=lambda r: min(chances[g[0]] for g in r.groups)):
        steps, more = size + sum(map(len, region.steps)), totals + len(region.layouts) - 1
        if steps * more <= MOST_STEPS:
            kept.append(region)
            size, totals = steps, more
        else:
            aside.append(region)
    return sorted(kept, key=lambda region: len(region.layouts) / len(region.groups)), aside


def _laid_out(regions: list[Region]) -> tuple[list[_Steps], dict[int, int], int]:
    """Each group's steps, the last nodes by their mines, and the count of nodes."""
    graph, ends, count = [], {0: 0}, 1
    for region in regions:
        nodes = {0: ends}
        for steps in region.steps:
            reached: dict[int, dict[int, int]] = {}
            links: dict[int, list[tuple[int, int]]] = {}
            for state, here, after in steps:
                later, found = reached.setdefault(after, {}), links.setdefault(here, [])
                for mines, node in nodes[state].items():
                    end = later.setdefault(mines + here, count)
                    count += end == count
                    found.append((node, end))
            graph.append(list(links.items()))
            nodes = reached
        (ends,) = nodes.values()
    return graph, ends, count


def _ways(inside: int, outside: int, mines: int, width: int) -> int:
    """The ways to mine a group, packed by how many of the mines the number would count."""
    if not inside:
        return comb(outside, mines)
    counted = range(min(inside, mines) + 1)
    return sum([comb(inside, k) * comb(outside, mines - k) << k * width for k in counted])


def _backwards(
    graph: list[_Steps],
    shapes: list[tuple[int, int]],
    ways: list[list[int]],
    heads: list[int],
    tails: list[int],
    width: int,
) -> list[tuple[int, int]]:
    """From the last group back, its mines over all layouts: beside the square, and not."""
    held = []
    for steps, (inside, outside), weights in zip(
        graph[::-1], shapes[::-1], ways[::-1], strict=True
    ):
        beside = everywhere = 0
        for (mines, links), weight in zip(steps, weights, strict=True):
            if not mines:
                for start, end in links:
                    tails[start] += tails[end]
            elif weight:
                through = 0
                for start, end in links:
                    tails[start] += tails[end] * weight
                    through += heads[start] * tails[end]
                everywhere += through * weight * mines
                if inside:
                    beside += through * inside * _ways(inside - 1, outside, mines - 1, width)
        held.append((beside << width, everywhere - (beside << width)))
    return held


def _unpacked(total: int, parts: list[tuple[Squares, int]], width: int) -> list[Outcome]:
    mask = (1 << width) - 1
    counts = {shift: total >> shift & mask for shift in range(0, total.bit_length(), width)}
    safe = sum(counts.values())
    sized = [(part.bit_count(), packed) for part, packed in parts]
    return [
        Outcome(count / safe, [(packed >> shift & mask) / (count * size) for size, packed in sized])
        for shift, count in counts.items()
        if count
    ]
