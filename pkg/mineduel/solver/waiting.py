"""Waiting moves: squares that pass the turn and tell the rival nothing."""

from math import gcd

from mineduel.grid import Square
from mineduel.solver.clues import Clue, clue_at, clues_touching
from mineduel.view import View

Equation = dict[int, int]
"""Whole multiples of squares' mines, and of the two terms below, that add up to zero."""

_NUMBER = -1
_ONE = -2


def waiting_moves(view: View, chances: list[float]) -> list[Square]:
    """The known safe squares whose number is determined and not 0, in reading order.

    A number counts as determined when adding and subtracting the numbers that share its undecided
    neighbours gives it, or when those neighbours are the last undecided squares of the field.
    """
    safe = [square for square in view.closed_squares() if not chances[square]]
    placed = chances.count(1)
    undecided = len(chances) - chances.count(0) - placed
    known: dict[Square, Clue] = {}
    moves = []
    for square in safe:
        asked = clue_at(view, chances, square, 0)
        clues = clues_touching(view, chances, asked.squares, known)
        if len(asked.squares) == undecided:
            clues.append(Clue(asked.squares, view.mines - placed))
        if _determined(asked, clues):
            moves.append(square)
    return moves


def _determined(asked: Clue, clues: list[Clue]) -> int | None:
    """The number that the clues force on a square, given as the clue that a 0 there would be."""
    wanted = _equation(asked) | {_NUMBER: -1}
    equations = [_equation(clue) for clue in clues]
    while equations and max(wanted) >= 0:
        used = equations.pop()
        if (square := max(used, default=_ONE)) >= 0:
            wanted = _without(square, wanted, used)
            equations = [_without(square, equation, used) for equation in equations]
    return None if max(wanted) >= 0 else -wanted.get(_ONE, 0) // wanted[_NUMBER]


def _equation(clue: Clue) -> Equation:
    return dict.fromkeys(clue.squares, 1) | {_ONE: -clue.lacking}


def _without(square: Square, equation: Equation, used: Equation) -> Equation:
    if square not in equation:
        return equation
    mixed = {
        term: equation.get(term, 0) * used[square] - used.get(term, 0) * equation[square]
        for term in equation | used
    }
    common = gcd(*mixed.values())
    return {term: times // common for term, times in mixed.items() if times}
