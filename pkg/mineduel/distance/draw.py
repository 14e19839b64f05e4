"""Drawing one layout from all that fit a view, each equally likely.

The solver can do this too, but it is free to change, and every step here is part of the protocol.
"""

from collections.abc import Iterable
from math import comb
from typing import NamedTuple, TypeVar

from mineduel.errors import TooComplexError
from mineduel.grid import Square, Squares, only, set_of
from mineduel.messages import say
from mineduel.rng import Rng
from mineduel.view import CLOSED, FOUND, View

T = TypeVar("T")

MOST_STATES = 200_000
"""The work budget, over all of a view's boxes."""

Lacking = int
"""Four bits for each clue: the mines that it still lacks."""
Counts = int
"""A polynomial, one wide digit for each number of mines: the ways to have placed so many."""


class Box(NamedTuple):
    """Closed squares that touch the same clues."""

    squares: list[Square]
    clues: list[tuple[int, int]]
    """Each clue's place in `Lacking`, and its squares in later boxes."""


class Layouts:
    """Counts them box by box. `safe` is a closed square to be left without a mine."""

    def __init__(self, view: View, safe: Square | None = None) -> None:
        self._view, self._width = view, view.grid.size + 1
        closed = [square for square in view.closed_squares() if square != safe]
        clues = _clues(view, set(closed))
        self._boxes = _boxes([squares for _, squares in clues])
        near = {square for box in self._boxes for square in box.squares}
        self._far = [square for square in closed if square not in near]
        start = sum(lacking << 4 * index for index, (lacking, _) in enumerate(clues))
        self._layers: list[dict[Lacking, Counts]] = [{start: 1}]
        for box in self._boxes:
            self._layers.append(self._after(box, self._layers[-1]))
            if sum(map(len, self._layers)) > MOST_STATES:
                raise TooComplexError(say("refused-too-complex"))

    def exist(self) -> bool:
        """Whether any layout fits."""
        return any(weight for _, weight in self._by_mines_near())

    def draw(self, dice: Rng) -> Squares:
        """All the mines of one of them, found ones included."""
        near = _weighted(self._by_mines_near(), dice)
        mines = dice.sample(self._far, self._view.mines_left - near)
        lacking = 0
        for box, layer in zip(self._boxes[::-1], self._layers[-2::-1], strict=True):
            size, unit = len(box.squares), _unit(box)
            options = (
                (n, comb(size, n) * self._ways(layer.get(lacking + n * unit, 0), near - n))
                for n in range(min(size, near) + 1)
            )
            count = _weighted(options, dice)
            mines += dice.sample(box.squares, count)
            lacking, near = lacking + count * unit, near - count
        return set_of(mines) | self._view.found

    def _after(self, box: Box, layer: dict[Lacking, Counts]) -> dict[Lacking, Counts]:
        size, unit = len(box.squares), _unit(box)
        after: dict[Lacking, Counts] = {}
        for lacking, counts in layer.items():
            least, most = 0, size
            for place, later in box.clues:
                lacks = lacking >> place & 15
                least, most = max(least, lacks - later), min(most, lacks)
            for n in range(least, most + 1):
                ways = counts * comb(size, n) << n * self._width
                after[lacking - n * unit] = after.get(lacking - n * unit, 0) + ways
        return after

    def _by_mines_near(self) -> list[tuple[int, int]]:
        counts, left = self._layers[-1].get(0, 0), self._view.mines_left
        return [
            (n, self._ways(counts, n) * comb(len(self._far), left - n)) for n in range(left + 1)
        ]

    def _ways(self, counts: Counts, mines: int) -> int:
        return counts >> mines * self._width & (1 << self._width) - 1


def is_sure_mine(view: View, square: Square, fitting: Squares) -> bool:
    """Whether every layout has a mine there. Any one that fits saves most of the counting."""
    return bool(only(square) & fitting) and not Layouts(view, safe=square).exist()


def _clues(view: View, closed: set[Square]) -> list[tuple[int, list[Square]]]:
    """In reading order, each number's lacking mines and its closed neighbours."""
    clues = []
    for square, cell in enumerate(view.cells):
        if cell not in (CLOSED, FOUND):
            around = view.grid.neighbours[square]
            lacking = int(cell) - sum(view.cells[each] == FOUND for each in around)
            if (beside := sorted(closed.intersection(around))) or lacking:
                clues.append((lacking, beside))
    return clues


def _boxes(clues: list[list[Square]]) -> list[Box]:
    """Always finish the begun clue with the fewest squares left, so that few are open at once."""
    touching: dict[Square, list[int]] = {}
    for index, squares in enumerate(clues):
        for square in squares:
            touching.setdefault(square, []).append(index)
    left = {index: set(squares) for index, squares in enumerate(clues) if squares}
    boxes = []
    while left:
        index = min(left, key=lambda i: (len(left[i]) == len(clues[i]), len(left[i]), i))
        shared = touching[min(left[index])]
        squares = sorted(square for square in left[index] if touching[square] == shared)
        for each in shared:
            left[each].difference_update(squares)
        boxes.append(Box(squares, [(4 * each, len(left[each])) for each in shared]))
        left = {each: rest for each, rest in left.items() if rest}
    return boxes


def _unit(box: Box) -> Lacking:
    """What one mine in the box takes from its clues."""
    return sum(1 << place for place, _ in box.clues)


def _weighted(options: Iterable[tuple[T, int]], dice: Rng) -> T:
    weighed = list(options)
    mark = dice.below(sum(weight for _, weight in weighed))
    for option, weight in weighed:
        if (mark := mark - weight) < 0:
            return option
    raise AssertionError("the mark is under the total")
