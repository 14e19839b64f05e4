"""A puzzle's right answers, and how hard it is."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from mineduel.bots.guesser.comparison import winning_chances
from mineduel.errors import ImpossiblePositionError
from mineduel.grid import Square
from mineduel.lessons.kinds import HARDEST, Kind
from mineduel.solver.exact import solve
from mineduel.solver.proofs import Proof, simplest_proof
from mineduel.view import View

_FEW_SQUARES = 8
_ROUNDING = 1e-9
_MOST_WAITS_TRIED = 300
"""Each safe square costs a few solves, so a vast position with more sets no such puzzle."""


class Puzzle(NamedTuple):
    """A position, what to find in it, and every right square."""

    view: View
    kind: Kind
    answers: tuple[Square, ...]
    difficulty: int


def puzzle_of(view: View, kind: Kind) -> Puzzle | None:
    """None if the position has no such square, or is past the search for a best guess."""
    chances = solve(view).chances
    if kind == "guess":
        wins = winning_chances(view)
        return _guess(view, chances, wins) if wins else None
    sure = [square for square in view.closed_squares() if chances[square] == (kind == "mine")]
    if kind == "wait":
        return _wait(view, chances, sure) if len(sure) <= _MOST_WAITS_TRIED else None
    if not sure:
        return None
    return Puzzle(view, kind, tuple(sure), _grade(simplest_proof(view, sure, kind == "mine")))


def numbers_possible(view: View, chances: list[float], square: Square) -> Iterator[int]:
    """All that this safe square shows in some layout that fits, lowest first."""
    around = [chances[other] for other in view.grid.neighbours[square]]
    least, most = around.count(1), len(around) - around.count(0)
    for number in range(least, most + 1):
        with suppress(ImpossiblePositionError):
            if least < most:
                solve(view.showing(square, str(number)))
            yield number


def _grade(proof: Proof) -> int:
    """One for each number, and three for the count of mines."""
    if proof.counts_mines:
        return min(len(proof.numbers) + 3, HARDEST)
    return min(len(proof.numbers), HARDEST - 1)


def _wait(view: View, chances: list[float], safe: list[Square]) -> Puzzle | None:
    def is_known(square: Square) -> bool:
        # A number that is known equals its own mean, so most squares need no solving.
        mean = sum(chances[other] for other in view.grid.neighbours[square])
        if not round(mean) or abs(mean - round(mean)) > _ROUNDING:
            return False
        return all(number == round(mean) for number in numbers_possible(view, chances, square))

    if not (waits := list(filter(is_known, safe))):
        return None

    def grade(square: Square) -> int:
        """Its number takes a proof of its own if any neighbour is in doubt."""
        doubt = any(0 < chances[other] < 1 for other in view.grid.neighbours[square])
        return _grade(simplest_proof(view, [square], mine=False)) + doubt

    return Puzzle(view, "wait", tuple(waits), min(*map(grade, waits), HARDEST))


def _guess(view: View, chances: list[float], wins: dict[Square, float]) -> Puzzle:
    """The odds are proof enough if the safest squares are best. Looking ahead is harder."""
    most, least = max(wins.values()), min(chances[square] for square in wins)
    best = [square for square in sorted(wins) if wins[square] == most]
    safest_are_best = [square in best for square in wins if chances[square] == least]
    many = len(wins) > _FEW_SQUARES
    grade = 1 + many if all(safest_are_best) else 3 + many if any(safest_are_best) else HARDEST
    return Puzzle(view, "guess", tuple(best), grade)
