"""Why a square is right, or wrong."""

from typing import TypedDict

from mineduel.bots.guesser.endgame import winning_chances
from mineduel.coach.wording import explain, percent
from mineduel.errors import TooComplexError
from mineduel.grid import Square, only
from mineduel.lessons.kinds import Task
from mineduel.lessons.puzzles import numbers_possible
from mineduel.messages import Message, say
from mineduel.solver.exact import solve
from mineduel.solver.proofs import numbers_beside, simplest_proof
from mineduel.view import CLOSED, FOUND, View


class Remark(TypedDict):
    """Words about a square, and what they point at."""

    text: list[Message]
    square: int | None
    because: list[int]
    supposed: list[int]
    """Where mines might lie."""


def remark(*text: Message, square: Square | None = None) -> Remark:
    """One that points at no other square."""
    return {"text": list(text), "square": square, "because": [], "supposed": []}


def why_right(view: View, task: Task, squares: list[Square]) -> Remark:
    """For the easiest of these answers."""
    chances, square = solve(view).chances, squares[0]
    if task in ("mine", "safe"):
        return _proved(view, squares, task == "mine")
    if task == "wait":
        proved = _proved(view, squares, mine=False)
        [number] = numbers_possible(view, chances, proved["square"] or 0)
        return {**proved, "text": [*proved["text"], say("right-wait", number=number)]}
    if task == "guess":
        return remark(_outlook(view, chances, square), say("right-guess"), square=square)
    if task == "likeliest":
        return remark(say("right-likeliest", percent=percent(chances[square])), square=square)
    return remark(say("right-chord") if task == "chord" else say("right-flood"), square=square)


def why_wrong(view: View, task: Task, flags: list[Square], square: Square) -> Remark:
    """For a square that is no answer. It does not give the answer away."""
    chances = solve(view).chances
    if task == "chord":
        return _wrong_chord(view, chances, flags, square)
    chance, wants_mine = chances[square], task in ("mine", "likeliest")
    if chance == (not wants_mine):
        proved = _proved(view, [square], mine=not wants_mine)
        return {**proved, "text": [say("wrong"), *proved["text"]]}
    if task == "guess":
        return remark(_outlook(view, chances, square), say("wrong-guess"), square=square)
    if task == "likeliest":
        return remark(say("wrong-likeliest", percent=percent(chance)), square=square)
    if task == "flood":
        return remark(say("wrong-flood"), square=square)
    if not chance:
        least, *more = numbers_possible(view, chances, square)
        told = say("wrong-wait", least=least, most=more[-1]) if more and least else None
        return remark(told or say("wrong-wait-blank"), square=square)
    return _unsure(view, square, chance, wants_mine)


def _proved(view: View, squares: list[Square], mine: bool) -> Remark:
    proof = simplest_proof(view, squares, mine)
    said = remark(*explain(view, proof, mine), square=proof.square)
    return {**said, "because": list(proof.numbers)}


def _outlook(view: View, chances: list[float], square: Square) -> Message:
    wins = float((winning_chances(view) or {}).get(square, 0))
    return say("guess-outlook", risk=percent(chances[square]), percent=percent(wins))


def _wrong_chord(view: View, chances: list[float], flags: list[Square], square: Square) -> Remark:
    around = view.grid.neighbours[square]
    flagged = [other for other in around if other in flags]
    if len(flagged) != int(view.cells[square]):
        return remark(say("wrong-chord-count", flags=len(flagged)), square=square)
    if all(chances[other] == 1 for other in flagged):
        return remark(say("wrong-chord-nothing"), square=square)
    mines = [other for other in around if chances[other] == 1 and other not in flags]
    return {**remark(say("wrong-chord-flag"), square=square), "supposed": mines}


def _unsure(view: View, square: Square, chance: float, wants_mine: bool) -> Remark:
    numbers, odds = numbers_beside(view, square), percent(chance)
    try:
        supposed = _counter_example(view, square, numbers, mine=not wants_mine) if numbers else []
    except TooComplexError:
        supposed = []
    if not supposed:
        return remark(say("wrong-unsure", percent=odds), square=square)
    shown = say("wrong-could-be-safe") if wants_mine else say("wrong-could-be-mine")
    said = remark(shown, say("wrong-odds", percent=odds), square=square)
    return {**said, "because": numbers, "supposed": supposed}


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
