"""A guess's worth: its chance of a mine, less what a miss would hand to the rival."""

from typing import NamedTuple

from mineduel.grid import Square
from mineduel.solver.clues import Clue
from mineduel.solver.reveal import reveal
from mineduel.view import View

_STEPS = 1e9
"""Worths are compared in whole steps, so that rounding does not break a tie."""


class Costs(NamedTuple):
    """Where a mine found is worth 1."""

    sure_mine: float
    """For each that is handed over."""
    flood: float
    """For one of any size."""


def best_guesses(
    view: View, chances: list[float], squares: list[Square], costs: Costs
) -> tuple[int, list[Square]]:
    """The most that any of these squares is worth, and those that are worth it."""
    known: dict[Square, Clue] = {}
    worths: dict[Square, int] = {}
    most = -(1 << 62)
    for square in sorted(squares, key=chances.__getitem__, reverse=True):
        chance = chances[square]
        if round(chance * _STEPS) < most:  # no square is worth more than its chance
            break
        sure_mines, blank = reveal(view, chances, square, known)
        cost = costs.sure_mine * sure_mines + costs.flood * blank
        worths[square] = round((chance - (1 - chance) * cost) * _STEPS)
        most = max(most, worths[square])
    return most, [square for square, worth in worths.items() if worth == most]
