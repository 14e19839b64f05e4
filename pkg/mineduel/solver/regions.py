"""Split the frontier into regions that share no clue, and count each region's layouts.

Squares beside the same clues form a *group*; only how many mines a group holds matters. A region
is swept one group at a time. A *state* records what each half-finished clue still lacks, so
partial layouts that agree on that are counted together.

A count is kept for each total of mines, all packed into one int, `width` bits apiece. A shift then
adds mines, and one multiplication joins the two halves of a sweep.
"""

from math import comb
from typing import NamedTuple

from mineduel.errors import ImpossiblePositionError, TooComplexError
from mineduel.grid import Grid, Square
from mineduel.messages import say
from mineduel.solver.frontier import Frontier

WORK_BUDGET = 1_500_000
"""Steps between states, each weighted by the size of its counts."""

_ALWAYS_CHEAP = 24
"""A region of fewer squares is quick whatever its shape, and is not charged."""

_WAYS = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]
_CHOICES = [list(enumerate(ways)) for ways in _WAYS]

# A state gives each clue five bits. The top one is a guard that drops out on going below zero.
_CLUE_BITS = 5
_GUARD = 16

State = int
Step = tuple[State, int, State]
"""From a state, by putting so many mines in the group, to a state."""

_Stage = tuple[list[Square], int, int, int, int]
"""A group; what its new clues add to a state; what one mine takes away; the guards so far; and
the ceiling, which holds each clue's room after this group."""


class Budget:
    """Counts work rather than time, so every device gives up on the same positions."""

    def __init__(self, work: int = WORK_BUDGET) -> None:
        self.left = work

    def spend(self, steps: int, bits: int) -> None:
        """Charge for steps on counts of this size. Multiplying them is quadratic."""
        self.left -= steps * (1 + bits * bits // 4_000_000 + bits // 2_000)
        if self.left < 0:
            raise TooComplexError(say("refused-too-complex"))


class Region(NamedTuple):
    """Groups that are linked by clues, with their layouts counted."""

    groups: list[list[Square]]
    steps: list[list[Step]]
    """For each group in turn, the steps that lie on a complete layout."""
    fewest: int
    """The fewest mines that the region can hold."""
    layouts: list[int]
    """How many layouts hold `fewest` mines, how many one more, and so on."""
    with_mine: list[int]
    """For each group, the same counts for layouts with a mine on one given square, packed."""
    width: int


def unpack(packed: int, width: int) -> list[int]:
    """Packed counts as a list, without the zeros at its end."""
    mask = (1 << width) - 1
    counts = []
    while packed:
        counts.append(packed & mask)
        packed >>= width
    return counts


def regions_of(grid: Grid, frontier: Frontier, budget: Budget) -> list[Region]:
    """Every region of the frontier."""
    if not frontier.clues:
        return []
    planner = _Planner(grid, frontier)
    plans = (planner.plan(clue) for clue in planner.clues if planner.room[clue])
    return [_count(grid, stages, budget) for stages in plans]


class _Planner:
    """Hands out the groups, one region at a time, in a good order for sweeping."""

    def __init__(self, grid: Grid, frontier: Frontier) -> None:
        self.clues = grid.members(frontier.clues)
        self.room = bytearray(grid.values(grid.tally(frontier.undecided)))
        self._lacking = grid.values(frontier.lacking)
        self._neighbours = neighbours = grid.neighbours
        undecided = grid.values(frontier.undecided)
        clues_beside: dict[Square, tuple[Square, ...]] = {}
        for clue in self.clues:
            alone = (clue,)
            for square in neighbours[clue]:
                if undecided[square]:
                    clues_beside[square] = clues_beside.get(square, ()) + alone
        self._clues_beside = clues_beside
        self._unswept: dict[tuple[Square, ...], list[Square]] = {}
        for square, beside in clues_beside.items():
            self._unswept.setdefault(beside, []).append(square)

    def plan(self, start: Square) -> list[_Stage]:
        """Always finish the clue with the least room left, which keeps the states few."""
        room, unswept, clues_beside = self.room, self._unswept, self._clues_beside
        stages = []
        units: dict[Square, int] = {}
        started = [start]
        guards = ceiling = 0
        while started:
            clue = min(started, key=room.__getitem__) if len(started) > 1 else started[0]
            started.remove(clue)
            for square in self._neighbours[clue] if room[clue] else ():
                beside = clues_beside.get(square)
                if beside not in unswept:
                    continue
                group = unswept.pop(beside)
                size = len(group)
                one_mine = joining = 0
                for other in beside:
                    if other not in units:
                        unit = units[other] = 1 << _CLUE_BITS * len(units)
                        joining += (_GUARD + self._lacking[other]) * unit
                        ceiling += (2 * _GUARD + room[other]) * unit
                        guards += _GUARD * unit
                        started.append(other)
                    one_mine += units[other]
                    room[other] -= size
                ceiling -= size * one_mine
                stages.append((group, joining, one_mine, guards, ceiling))
        return stages


def _count(grid: Grid, stages: list[_Stage], budget: Budget) -> Region:
    """Sweep forwards, counting the *heads*: the ways to reach each state."""
    groups = [stage[0] for stage in stages]
    width = sum(map(len, groups)) + 1

    sweep = []
    heads = {0: 1}
    for group, joining, one_mine, guards, ceiling in stages:
        choices = _CHOICES[len(group)]
        steps = []
        reached: dict[State, int] = {}
        for state, head in heads.items():
            after = state + joining
            for mines, ways in choices:
                if after & guards != guards:
                    break
                if (ceiling - after) & guards == guards:
                    steps.append((state, mines, after))
                    reached[after] = reached.get(after, 0) + (head * ways << mines * width)
                after -= one_mine
        if not steps:
            name = grid.name(group[0])
            raise ImpossiblePositionError(say("refused-impossible-numbers", square=name))
        if width > _ALWAYS_CHEAP:
            budget.spend(len(steps), head.bit_length() + width)
        sweep.append((len(group), heads, steps))
        heads = reached
    return _sweep_back(groups, sweep, heads, width, budget)


def _sweep_back(
    groups: list[list[Square]],
    sweep: list[tuple[int, dict[State, int], list[Step]]],
    ends: dict[State, int],
    width: int,
    budget: Budget,
) -> Region:
    """Count the *tails*, the ways to finish from each state, and join them to the heads."""
    ((end, total),) = ends.items()
    fewest = ((total & -total).bit_length() - 1) // width
    tails = {end: 1}
    live_steps = []
    with_mine = []
    for size, heads, steps in reversed(sweep):
        all_ways, ways_with_mine = _WAYS[size], _WAYS[size - 1]
        live = []
        reached: dict[State, int] = {}
        marked = 0
        for step in steps:
            state, mines, after = step
            if after in tails:
                live.append(step)
                tail = tails[after] << mines * width
                reached[state] = reached.get(state, 0) + tail * all_ways[mines]
                if mines:
                    marked += heads[state] * tail * ways_with_mine[mines - 1]
        if width > _ALWAYS_CHEAP:
            budget.spend(len(live), total.bit_length() // 2)
        live_steps.append(live)
        with_mine.append(marked >> fewest * width)
        tails = reached
    layouts = unpack(total >> fewest * width, width)
    return Region(groups, live_steps[::-1], fewest, layouts, with_mine[::-1], width)
