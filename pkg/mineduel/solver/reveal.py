"""What opening a safe square would give away, judged from the chances and the nearby numbers.

Squares are taken as independent, except where one number ties them together. Floats are only ever
added in plain loops, in reading order: `sum` rounds differently from one Python to the next.
"""

from collections.abc import Iterable
from typing import NamedTuple

from mineduel.grid import Square
from mineduel.solver.clues import Clue, clue_at, clues_touching
from mineduel.view import View


class Reveal(NamedTuple):
    """The outlook for a square, if it proves safe."""

    sure_mines: float
    """The mean count of mines that its number would prove."""
    blank: float
    """The chance that it floods."""


class _Overlap(NamedTuple):
    """A clue's squares, split by whether the opened square touches them."""

    shared: list[Square]
    beyond: list[Square]
    lacking: int


def reveal(view: View, chances: list[float], square: Square, known: dict[Square, Clue]) -> Reveal:
    """Weigh each number that this square could show. `known` saves reading a clue twice."""
    around, less_placed = clue_at(view, chances, square, 0)
    nearby = (*around, square) if chances[square] else around
    overlaps = [
        _Overlap(
            [other for other in clue.squares if other in around],
            [other for other in clue.squares if other not in around and other != square],
            clue.lacking,
        )
        for clue in clues_touching(view, chances, nearby, known)
    ]
    total = sure_mines = blank = 0.0
    for mines, weight in enumerate(_weights(around, overlaps, chances)):
        if weight and (proved := _proved(around, mines, overlaps)) is not None:
            total += weight
            sure_mines += weight * proved
            if not mines and not less_placed:
                blank = weight
    return Reveal(sure_mines / total, blank / total) if total else Reveal(0.0, 0.0)


def _weights(
    around: tuple[Square, ...], overlaps: list[_Overlap], chances: list[float]
) -> list[float]:
    """How likely the squares around are to hold 0, 1, ... mines, in proportion."""
    weights, free = [1.0], list(around)
    for shared, beyond, lacking in sorted(overlaps, key=lambda o: (len(o.beyond), -len(o.shared))):
        if shared and all(square in free for square in shared):
            free = [square for square in free if square not in shared]
            inside, outside = _spread(shared, chances), _spread(beyond, chances)
            joined = [0.0] * (len(weights) + len(shared))
            for mines in range(max(lacking - len(beyond), 0), min(lacking, len(shared)) + 1):
                both = inside[mines] * outside[lacking - mines]
                for total, weight in enumerate(weights, mines):
                    joined[total] += weight * both
            weights = joined
    return _spread(free, chances, weights)


def _spread(
    squares: Iterable[Square], chances: list[float], start: Iterable[float] = (1.0,)
) -> list[float]:
    """Weights by count of mines, with these independent squares added."""
    weights = list(start)
    for square in squares:
        chance, carried = chances[square], 0.0
        for mines, weight in enumerate(weights):
            weights[mines] = weight * (1 - chance) + carried
            carried = weight * chance
        weights.append(carried)
    return weights


def _proved(around: tuple[Square, ...], mines: int, overlaps: list[_Overlap]) -> int | None:
    """How many mines are sure if so many lie around, or None if a clue rules that out."""
    sure = set(around) if mines == len(around) else set()
    for shared, beyond, lacking in overlaps:
        apart = len(around) - len(shared)
        fewest = max(0, mines - apart, lacking - len(beyond))
        most = min(len(shared), mines, lacking)
        if fewest > most:
            return None
        if fewest == len(shared):
            sure.update(shared)
        if lacking - most == len(beyond):
            sure.update(beyond)
        if mines - most == apart:
            sure.update([square for square in around if square not in shared])
    return len(sure)
