"""Was a dig in Classic safe, a forced guess, a needless one, or a provable mine?"""

from mineduel.bots.guesser import Guesser, guess_from, safest_of
from mineduel.bots.guesser.comparison import Shortfall, by_safety, shortfall_of
from mineduel.coach.solving import solved
from mineduel.coach.verdict import Grade, Verdict
from mineduel.coach.wording import percent
from mineduel.grid import Square
from mineduel.messages import Message, say
from mineduel.solver.exact import Solution
from mineduel.view import View

_GRADES: tuple[tuple[float, Grade], ...] = ((0.2, "mistake"), (0.04, "inaccuracy"), (0, "good"))
"""By the share of the chance of winning that a forced guess gives up, at least."""


def judge(view: View, squares: list[Square], risk: float = 0) -> Verdict:
    """The verdict on digging these squares at once. A chord's `risk` is of a mine on any."""
    chances, solution = solved(view)
    square = max(squares, key=chances.__getitem__)
    chance = max(chances[square], risk)
    if not chance:
        return Verdict("best", say("verdict-safe"), [say("review-proved")])
    safe = [other for other in view.closed_squares() if not chances[other]]
    odds = say("review-odds" if solution else "review-odds-estimate", percent=percent(chance))
    if len(squares) > 1:
        odds = say("review-chord-odds", percent=percent(chance))
    if not safe and chance < 1:
        return _forced(view, square, chance, solution, odds)

    if safe:
        better, instead = view.grid.nearest_first(safe, squares[0])[0], say("review-star-safe")
        loss = chance
    else:
        guess = guess_from(view, chances, solution)
        better, loss = guess.square, guess.win or 1 - guess.chance
        instead = say("review-star-best-guess", percent=percent(guess.chance))
    if chance < 1:
        label = say("verdict-needless-guess")
        return Verdict("mistake", label, [odds, instead], better, chance, loss)
    what = say("review-chorded-mine") if len(squares) > 1 else say("review-dug-mine")
    what = what if chances[square] == 1 else say("review-chord-doomed")
    return Verdict("blunder", say("verdict-provable-mine"), [what, instead], better, 1, loss)


def _forced(
    view: View, square: Square, chance: float, solution: Solution | None, odds: Message
) -> Verdict:
    chances = solved(view)[0]
    if chance > chances[square]:  # a chord, which takes several risks at once
        better = guess_from(view, chances, solution).square
        share = 1 - (1 - chance) / (1 - chances[better])
        label, short = (
            say("verdict-guess"),
            Shortfall(better, "safer", share) if share > 0 else None,
        )
    elif solution:
        label, short = say("verdict-forced-guess"), shortfall_of(Guesser(view, solution), square)
    else:
        safest = safest_of(view, chances, "estimate").square
        label, short = say("verdict-guess"), by_safety(chances, safest, square)
    grade = next(grade for least, grade in _GRADES if (short.share if short else 0) >= least)
    # A small gap is worth showing only where it is certain, and not the model's opinion.
    if not short or (grade == "good" and short.reason not in ("endgame", "pocket", "lively")):
        return Verdict("good", label, [odds, say("review-nothing-safe")], chance=chance)
    hope = short.figures[0] if short.reason == "endgame" else 1 - chances[short.better]
    text = [odds, *_why_better(short, percent(chances[short.better]))]
    return Verdict(grade, label, text, short.better, chance, short.share * hope)


def _why_better(short: Shortfall, odds: int) -> list[Message]:
    if short.reason == "safer":
        return [say("guess-star-safer", percent=odds)]
    starred, played = map(percent, short.figures)
    narrowly = say("guess-star-narrowly") if starred == played else None
    why = {
        "endgame": narrowly or say("guess-star-endgame", starred=starred, played=played),
        "pocket": narrowly or say("guess-star-pocket", starred=starred, played=played),
        "progress": say("guess-star-progress", starred=starred, played=played),
        "lively": say("guess-star-lively"),
        "next-guess": say("guess-star-next"),
        "averts": say("guess-star-averts"),
        "reveals": say("guess-star-reveals"),
    }
    return [why[short.reason], say("guess-star-odds", percent=odds)]
