"""The simplest proof that a square is a mine, or safe.

A proof stands on the numbers that it cites and on found mines, and on nothing else. The exception
is a proof by the count that would cite too many numbers to read, and says what it takes as known.
"""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from mineduel.errors import TooComplexError
from mineduel.grid import Square, Squares, only, set_of
from mineduel.solver.exact import solve
from mineduel.solver.frontier import frontier_of
from mineduel.solver.regions import Budget, regions_of
from mineduel.view import CLOSED, FOUND, View

_TARGETS_TRIED = 6
_SMALLEST_SET = 3
_WORK = 100_000
"""For one trial of a set of numbers. A set too tangled for it counts as proving nothing."""
_PARING = 2_000_000
"""Numbers tried, times the field's squares. A proof with more numbers may keep some spare ones."""

MOST_CITED = 200
"""More numbers than a proof on a standard field needs."""


class Proof(NamedTuple):
    """Why a square is sure."""

    square: Square
    numbers: tuple[Square, ...]
    """None of them can be spared. Of a pair, the first touches the square."""
    counts_mines: bool = False
    """Whether it also needs the count of mines left."""
    granted: int = 0
    """The mines that it takes as known, since other numbers prove them without the count."""


class Number(NamedTuple):
    """An open number, less the found mines beside it."""

    closed: frozenset[Square]
    lacking: int


def number_at(view: View, square: Square) -> Number:
    """The number on an open square."""
    beside = view.grid.neighbours[square]
    found = sum(view.cells[other] == FOUND for other in beside)
    closed = frozenset(other for other in beside if view.cells[other] == CLOSED)
    return Number(closed, int(view.cells[square]) - found)


def numbers_beside(view: View, square: Square) -> list[Square]:
    """The open neighbours."""
    return [other for other in view.grid.neighbours[square] if view.cells[other].isdigit()]


def simplest_proof(view: View, sure: list[Square], mine: bool, most: int = MOST_CITED) -> Proof:
    """A proof for one of these squares, all known to be mines or all known to be safe.

    One by the count is abridged if it would cite more than `most` numbers.
    """
    return (
        _by_one(view, sure, mine)
        or _by_two(view, sure, mine)
        or _by_set(view, sure, mine)
        or _by_count(view, sure[0], mine, most)
    )


def proved_by(view: View, numbers: Squares, mine: bool) -> Squares:
    """The closed squares that these numbers prove to be mines, or safe, without the count."""
    frontier = frontier_of(view, numbers)
    proved = view.closed & (frontier.mines if mine else ~(frontier.mines | frontier.undecided))
    try:
        regions = regions_of(view.grid, frontier, Budget(_WORK))
    except TooComplexError:
        return proved
    for region in regions:
        always = sum(ways << extra * region.width for extra, ways in enumerate(region.layouts))
        for group, with_mine in zip(region.groups, region.with_mine, strict=True):
            if with_mine == (always if mine else 0):
                proved |= set_of(group)
    return proved


def _by_one(view: View, sure: list[Square], mine: bool) -> Proof | None:
    for square in sure:
        for place in numbers_beside(view, square):
            closed, lacking = number_at(view, place)
            if lacking == (len(closed) if mine else 0):
                return Proof(square, (place,))
    return None


def _by_two(view: View, sure: list[Square], mine: bool) -> Proof | None:
    for square in sure:
        for place in numbers_beside(view, square):
            near = number_at(view, place)
            partners = {other for shared in near.closed for other in numbers_beside(view, shared)}
            for partner in sorted(partners):
                far = number_at(view, partner)
                needy, modest = (near, far) if mine else (far, near)
                tight = needy.lacking - modest.lacking == len(needy.closed - modest.closed)
                if tight and square not in far.closed:
                    return Proof(square, (place, partner))
    return None


def _by_set(view: View, sure: list[Square], mine: bool) -> Proof | None:
    """Take in ring after ring of numbers until they prove a square, then drop the spare ones."""
    grid, live = view.grid, _live_numbers(view)
    provable = proved_by(view, live, mine)

    def proves(square: Square, numbers: Squares) -> bool:
        return bool(proved_by(view, numbers, mine) & only(square))

    best = None
    for square in [square for square in sure if provable & only(square)][:_TARGETS_TRIED]:
        numbers = grid.spread(only(square)) & live
        while not proves(square, numbers):
            wider = grid.spread(grid.spread(numbers) & view.closed) & live
            numbers = live if wider == numbers else wider
        proof = Proof(square, _pared(view, numbers, square, partial(proves, square)))
        if best is None or len(proof.numbers) < len(best.numbers):
            best = proof
        if len(best.numbers) <= _SMALLEST_SET:
            break
    return best


def _by_count(view: View, square: Square, mine: bool, most: int) -> Proof:
    live = _live_numbers(view)
    if live.bit_count() <= 2 * MOST_CITED:
        whole = _counting_on(view, square, mine)
        if len(whole) <= most:
            return Proof(square, whole, counts_mines=True)
    granted = proved_by(view, live, mine=True)
    known = zip(view.cells, view.grid.values(granted), strict=True)
    rest = view._replace(cells="".join(FOUND if proved else cell for cell, proved in known))
    return Proof(square, _counting_on(rest, square, mine), True, granted.bit_count())


def _counting_on(view: View, square: Square, mine: bool) -> tuple[Square, ...]:
    """The numbers that, with the count of mines left, prove a square."""

    def proves(numbers: Squares) -> bool:
        try:
            return solve(view, Budget(_WORK), numbers).chances[square] == mine
        except TooComplexError:
            return False

    return _pared(view, _live_numbers(view), square, proves)


def _live_numbers(view: View) -> Squares:
    return view.grid.spread(view.closed) & ~(view.closed | view.found)


def _pared(
    view: View, numbers: Squares, square: Square, proves: Callable[[Squares], bool]
) -> tuple[Square, ...]:
    """Drop every number that the proof can do without, the farthest first."""
    places = view.grid.nearest_first(view.grid.members(numbers), square)[::-1]
    for place in places[: _PARING // view.grid.size]:
        if proves(numbers ^ only(place)):
            numbers ^= only(place)
    return tuple(view.grid.members(numbers))
