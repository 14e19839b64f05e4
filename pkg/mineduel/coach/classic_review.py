"""Was a dig in Classic safe, a forced guess, a needless one, or a provable mine?"""

from mineduel.coach.hints import best_guess
from mineduel.coach.verdict import Verdict
from mineduel.coach.wording import percent
from mineduel.grid import Square
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import View

_NOTABLY_SAFER = 0.05


def judge(view: View, squares: list[Square]) -> Verdict:
    """The verdict on digging these squares at once, as a chord may."""
    chances, exact = chances_or_estimate(view)
    chance = max(chances[square] for square in squares)
    if not chance:
        return Verdict("best", "Safe", "The numbers proved it.")
    safe = [square for square in view.closed_squares() if not chances[square]]
    better = view.grid.nearest_first(safe, squares[0])[0] if safe else best_guess(view, chances)
    instead = "The starred square was safe."
    if not safe:
        instead = f"The starred square was the best guess, at {percent(chances[better])}%."
    if chance == 1:
        what = "This chord dug a square that" if len(squares) > 1 else "This square"
        return Verdict("blunder", "Provable mine", f"{what} had to be a mine. {instead}", better, 1)
    odds = f"{'' if exact else 'An estimated '}{percent(chance)}% to be a mine."
    if safe:
        return Verdict("mistake", "Needless guess", f"{odds} {instead}", better, chance)
    label = "Forced guess" if exact else "Guess"
    if chance - chances[better] >= _NOTABLY_SAFER:
        return Verdict("inaccuracy", label, f"{odds} {instead}", better, chance)
    return Verdict("good", label, f"{odds} No square was sure to be safe.", chance=chance)
