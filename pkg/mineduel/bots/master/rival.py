"""Is the rival greedy or careful? The view shows the marks of its play.

A greedy player guesses in the open, which leaves lone numbers and floods. A careful one keeps
beside found mines, where no square is blank, and plays waiting moves.
"""

import json
import pkgutil
from functools import cache
from math import fsum, sqrt

import numpy as np

from mineduel.bots.master.evaluation import logistic
from mineduel.grid import Grid, Squares, agreeing
from mineduel.view import View

SIGNS_FILE = "rival.json"


def signs_of(view: View) -> dict[str, float]:
    """What tells the two apart."""
    grid, found = view.grid, view.found
    opened = grid.all ^ view.closed ^ found
    blanks = agreeing(view.numbers, 0, opened)
    dug = opened & ~grid.spread(blanks)
    sheltered = dug & grid.spread(found)
    return {
        "one": 1.0,
        "islands": _pieces(grid, opened | found),
        "floods": sqrt(_pieces(grid, blanks)),
        "blanks": sqrt(blanks.bit_count()),
        "in the open": (dug ^ sheltered).bit_count() / 4,
        "sheltered": sheltered.bit_count() / 4,
        "spent": sqrt((dug & ~grid.spread(view.closed)).bit_count()),
        "found": found.bit_count() / 4,
        "found, early": sqrt(found.bit_count()),
        "lead": (view.scores[0] - view.scores[1]) / 4,
    }


def greedy_chance(view: View) -> float:
    """The chance that the rival is greedy, if it was as likely to be as not before the game."""
    weights = _shipped()
    logit = fsum([weights[name] * sign for name, sign in signs_of(view).items()])
    return float(logistic(np.array([logit]))[0])


@cache
def _shipped() -> dict[str, float]:
    weights: dict[str, float] = json.loads(pkgutil.get_data(__name__, SIGNS_FILE) or b"")
    return weights


def _pieces(grid: Grid, squares: Squares) -> int:
    count = 0
    while squares:
        piece = squares & -squares
        while (wider := (piece | grid.spread(piece)) & squares) != piece:
            piece = wider
        squares ^= piece
        count += 1
    return count
