"""Expert has Hard's chances, and also weighs what a miss would hand to the rival."""

from mineduel.bots.likeliest import likeliest
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.clues import Clue
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.reveal import reveal
from mineduel.solver.waiting import waiting_moves
from mineduel.view import View

SURE_MINE_COST = 1.0
"""For each sure mine handed over, where a mine found is worth 1."""

FLOOD_COST = 0.125
"""For a flood of any size. It sets Expert's place on the ladder; a higher cost plays better."""

_STEPS = 1e9
"""Worths are compared in whole steps, so that rounding does not break a tie."""


def choose(view: View, rng: Rng) -> Square:
    """Take a sure mine, or the guess worth most, or wait if every guess loses more than it wins."""
    chances, _ = chances_or_estimate(view)
    best = likeliest(view, chances)
    if chances[best[0]] == 1:
        return rng.choice(best)
    worth, guesses = _best_guesses(view, chances)
    if worth <= 0 and (waits := waiting_moves(view, chances)):
        return rng.choice(waits)
    return rng.choice(guesses)


def _best_guesses(view: View, chances: list[float]) -> tuple[int, list[Square]]:
    known: dict[Square, Clue] = {}
    worths: dict[Square, int] = {}
    most = -(1 << 62)
    for square in sorted(view.closed_squares(), key=chances.__getitem__, reverse=True):
        chance = chances[square]
        if round(chance * _STEPS) < most:  # no square is worth more than its chance
            break
        sure_mines, blank = reveal(view, chances, square, known)
        cost = SURE_MINE_COST * sure_mines + FLOOD_COST * blank
        worths[square] = round((chance - (1 - chance) * cost) * _STEPS)
        most = max(most, worths[square])
    return most, [square for square, worth in worths.items() if worth == most]
