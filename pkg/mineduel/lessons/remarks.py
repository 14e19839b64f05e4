"""Why a square is right, or wrong."""

from collections.abc import Sequence
from typing import NamedTuple

from mineduel.bombs import area, expected
from mineduel.bots.guesser.comparison import winning_chances
from mineduel.coach.wording import explain, percent
from mineduel.errors import ImpossiblePositionError, TooComplexError
from mineduel.grid import Square, only
from mineduel.lessons.kinds import Task
from mineduel.lessons.puzzles import numbers_possible
from mineduel.messages import Message, say
from mineduel.solver.exact import solve
from mineduel.solver.listing import count_layouts
from mineduel.solver.proofs import numbers_beside, simplest_proof
from mineduel.view import CLOSED, FOUND, View


class Explanation(NamedTuple):
    """Words about a square, and what they point at."""

    text: list[Message]
    square: Square | None = None
    because: Sequence[Square] = ()
    supposed: Sequence[Square] = ()
    """Where mines might lie."""


def why_right(view: View, task: Task, squares: list[Square]) -> Explanation:
    """For the easiest of these answers."""
    chances, square = solve(view).chances, squares[0]
    if task in ("mine", "safe"):
        return _proved(view, squares, task == "mine")
    if task == "wait":
        proved = _proved(view, squares, mine=False)
        [number] = numbers_possible(view, chances, proved.square or 0)
        return proved._replace(text=[*proved.text, say("right-wait", number=number)])
    if task == "guess":
        return Explanation([_outlook(view, chances, square), say("right-guess")], square)
    if task == "likeliest":
        return Explanation([say("right-likeliest", percent=percent(chances[square]))], square)
    if task == "bomb":
        return Explanation([_haul(view, chances, square), say("right-bomb")], square)
    if task == "flood":
        return Explanation([say("right-flood", percent=_percent_blank(view, square))], square)
    return Explanation([say("right-chord")], square)


def why_wrong(
    view: View, task: Task, flags: list[Square], square: Square, marked: Sequence[Square] = ()
) -> Explanation:
    """For a square that is no answer. It does not give the answer away. `marked` stay marked."""
    chances = solve(view).chances
    if task == "chord":
        return _wrong_chord(view, chances, flags, square)
    if task == "bomb":
        return Explanation([_haul(view, chances, square), say("wrong-bomb")], square)
    chance, wants_mine = chances[square], task in ("mine", "likeliest")
    if chance == (not wants_mine):
        proved = _proved(view, [square], mine=not wants_mine)
        if not {*marked} <= {*proved.because}:  # its proof would cite the wrong marks
            proved = Explanation([say("wrong-sure-mine" if chance else "wrong-sure-safe")], square)
        return proved._replace(text=[say("wrong"), *proved.text])
    if task == "guess":
        return Explanation([_outlook(view, chances, square), say("wrong-guess")], square)
    if task == "likeliest":
        return Explanation([say("wrong-likeliest", percent=percent(chance))], square)
    if task == "flood":
        return Explanation([say("wrong-flood", percent=_percent_blank(view, square))], square)
    if not chance:
        least, *more = numbers_possible(view, chances, square)
        told = say("wrong-wait", least=least, most=more[-1]) if more else None
        return Explanation([told or say("wrong-wait-blank")], square)
    return _unsure(view, square, chance, wants_mine)


def _proved(view: View, squares: list[Square], mine: bool) -> Explanation:
    proof = simplest_proof(view, squares, mine)
    return Explanation(explain(view, proof, mine), proof.square, proof.numbers)


def _haul(view: View, chances: list[float], aim: Square) -> Message:
    return say("review-bomb-odds", mines=round(expected(view, chances, area(view.grid, aim)), 1))


def _percent_blank(view: View, square: Square) -> int:
    try:
        blank = count_layouts(solve(view.showing(square, "0")))
    except ImpossiblePositionError:
        return 0
    return percent(blank / count_layouts(solve(view)))


def _outlook(view: View, chances: list[float], square: Square) -> Message:
    wins = (winning_chances(view) or {}).get(square, 0)
    return say("guess-outlook", risk=percent(chances[square]), percent=percent(wins))


def _wrong_chord(
    view: View, chances: list[float], flags: list[Square], square: Square
) -> Explanation:
    around = view.grid.neighbours[square]
    flagged = [other for other in around if other in flags]
    if len(flagged) != int(view.cells[square]):
        return Explanation([say("wrong-chord-count", flags=len(flagged))], square)
    if all(chances[other] == 1 for other in flagged):
        return Explanation([say("wrong-chord-nothing")], square)
    mines = [other for other in around if chances[other] == 1 and other not in flags]
    return Explanation([say("wrong-chord-flag")], square, supposed=mines)


def _unsure(view: View, square: Square, chance: float, wants_mine: bool) -> Explanation:
    numbers, odds = numbers_beside(view, square), percent(chance)
    try:
        supposed = _counter_example(view, square, numbers, mine=not wants_mine) if numbers else []
    except TooComplexError:
        supposed = []
    if not supposed:
        return Explanation([say("wrong-unsure", percent=odds)], square)
    shown = say("wrong-could-be-safe") if wants_mine else say("wrong-could-be-mine")
    return Explanation([shown, say("wrong-odds", percent=odds)], square, numbers, supposed)


def _counter_example(view: View, square: Square, numbers: list[Square], mine: bool) -> list[Square]:
    """The mines around these numbers in one layout that has a mine on the square, or none."""
    grid = view.grid
    near = grid.members(grid.spread(sum(map(only, numbers))) & view.closed ^ only(square))
    supposing = view.showing(square, FOUND) if mine else view
    for other in near:
        trial = supposing.showing(other, FOUND)
        if solve(supposing).chances[other] and (mine or solve(trial).chances[square] < 1):
            supposing = trial
    return [each for each in (square, *near) if supposing.cells[each] != CLOSED]
