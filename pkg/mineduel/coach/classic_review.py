"""Was a dig in Classic safe, a forced guess, a needless one, or a provable mine?"""

from mineduel.coach.hints import best_guess
from mineduel.coach.verdict import Verdict
from mineduel.coach.wording import percent
from mineduel.grid import Square
from mineduel.messages import say
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import View

_NOTABLY_SAFER = 0.05


def judge(view: View, squares: list[Square]) -> Verdict:
    """The verdict on digging these squares at once, as a chord may."""
    chances, exact = chances_or_estimate(view)
    chance = max(chances[square] for square in squares)
    if not chance:
        return Verdict("best", say("verdict-safe"), [say("review-proved")])
    safe = [square for square in view.closed_squares() if not chances[square]]
    better = view.grid.nearest_first(safe, squares[0])[0] if safe else best_guess(view, chances)
    instead = say("review-star-safe")
    if not safe:
        instead = say("review-star-best-guess", percent=percent(chances[better]))
    if chance == 1:
        what = say("review-chorded-mine") if len(squares) > 1 else say("review-dug-mine")
        return Verdict("blunder", say("verdict-provable-mine"), [what, instead], better, 1)
    if exact:
        label, odds = say("verdict-forced-guess"), say("review-odds", percent=percent(chance))
    else:
        label, odds = say("verdict-guess"), say("review-odds-estimate", percent=percent(chance))
    if safe:
        return Verdict("mistake", say("verdict-needless-guess"), [odds, instead], better, chance)
    if chance - chances[better] >= _NOTABLY_SAFER:
        return Verdict("inaccuracy", label, [odds, instead], better, chance)
    return Verdict("good", label, [odds, say("review-nothing-safe")], chance=chance)
