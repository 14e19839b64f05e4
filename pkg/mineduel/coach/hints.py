"""Hints: a square to open, the numbers that say so, and why."""

from functools import lru_cache
from typing import TYPE_CHECKING, Literal, NamedTuple

from mineduel.bombs import area, expected, may_throw
from mineduel.coach.classic_guess import advise_guess
from mineduel.coach.solving import solved
from mineduel.coach.wording import LIKELIER, explain, percent
from mineduel.errors import IllegalMoveError
from mineduel.fields import Game
from mineduel.grid import Square, Squares, only
from mineduel.messages import Message, say
from mineduel.rng import Rng
from mineduel.solver.exact import Solution
from mineduel.solver.proofs import MOST_CITED, Proof, numbers_beside, simplest_proof
from mineduel.solver.waiting import waiting_moves
from mineduel.view import View

if TYPE_CHECKING:
    from mineduel.bots.master import Advice

_SEED = 0x417
_NEXT_TO_NOTHING, _SELDOM = 0.05, 0.15
"""Mean counts of sure mines handed over."""


class Hint(NamedTuple):
    """Advice in two steps: first `nudge` with the numbers, then `text` with the square."""

    square: Square
    kind: Literal["mine", "safe", "wait", "guess", "bomb"]
    because: tuple[Square, ...]
    nudge: list[Message]
    text: list[Message]


def hint(
    view: View, game: Game, flags: Squares = 0, near: Square = 0, most_cited: int = MOST_CITED
) -> Hint:
    """Advice for the mover: of equally simple proofs, the one nearest to where they last played.

    Flags prove nothing. They only show where a player has gone wrong.
    """
    chances, solution = solved(view)
    closed = view.grid.nearest_first(view.closed_squares(), near)
    mine = game == "duel"
    if mine and may_throw(view) and (throw := _throw(view, chances)):
        return throw
    if sure := [square for square in closed if chances[square] == mine]:
        wrong_flags = [square for square in sure if only(square) & flags]
        return _sure(view, wrong_flags or sure, mine, bool(wrong_flags), most_cited)
    if all(chances[square] in (0, 1) for square in closed):
        raise IllegalMoveError(say("refused-no-mine-left") if mine else say("refused-no-safe-left"))
    return (_duel_guess if mine else _classic_guess)(view, chances, solution)


def _sure(view: View, squares: list[Square], mine: bool, flagged: bool, most_cited: int) -> Hint:
    proof = simplest_proof(view, squares, mine, most_cited)
    text = explain(view, proof, mine)
    if flagged:
        nudge = [say("hint-some-flag-wrong"), _look(proof)]
        return Hint(proof.square, "safe", proof.numbers, nudge, [say("hint-flag-wrong"), *text])
    nudge = [say("hint-sure-mine") if mine else say("hint-safe-square"), _look(proof)]
    return Hint(proof.square, "mine" if mine else "safe", proof.numbers, nudge, text)


def _look(proof: Proof) -> Message:
    if not proof.numbers:
        return say("hint-count")
    if proof.counts_mines:
        return say("hint-look-and-count", numbers=len(proof.numbers))
    return say("hint-look", numbers=len(proof.numbers))


def _classic_guess(view: View, chances: list[float], solution: Solution | None) -> Hint:
    square, text = advise_guess(view, chances, solution)
    return Hint(square, "guess", tuple(numbers_beside(view, square)), text[:1], text)


@lru_cache(maxsize=1)
def _advice(view: View) -> "Advice":
    from mineduel.bots.master import COACH  # numpy is loaded only when it is needed

    # A hint also has to be put into words, and should take no longer than Master's move.
    brisk = COACH._replace(
        candidates=COACH.candidates // 2, search=COACH.search._replace(finalists=2)
    )
    return brisk.advise(view, Rng(_SEED), solved(view)[1])


def _throw(view: View, chances: list[float]) -> Hint | None:
    if (advice := _advice(view)).kind != "bomb":
        return None
    mines = expected(view, chances, area(view.grid, advice.square))
    needed = view.needed - view.scores[0]
    text = [say("hint-bomb", mines=round(mines, 1), needed=needed)]
    return Hint(advice.square, "bomb", (), [say("hint-throw")], text)


def _duel_guess(view: View, chances: list[float], solution: Solution | None) -> Hint:
    advice = _advice(view)
    square, chance = advice.square, chances[advice.square]
    likeliest = max(chances[other] for other in view.closed_squares())
    passed_over = []
    if likeliest - chance >= LIKELIER and advice.handed is not None:
        passed_over = [say("hint-likelier", percent=percent(likeliest))]
    if not chance and square in waiting_moves(view, chances):
        proof = simplest_proof(view, [square], mine=False)
        nudge = [say("hint-can-wait"), _look(proof)]
        return Hint(square, "wait", proof.numbers, nudge, [say("hint-wait"), *passed_over])
    if not chance:
        text = [say("hint-pass")]
    elif solution:
        text = [say("hint-best-guess", percent=percent(chance))]
    else:
        text = [say("hint-best-guess-estimate", percent=percent(chance))]
    if advice.handed is not None:
        text += _price(advice.handed, advice.blank)
    beside = tuple(numbers_beside(view, square))
    look = say("hint-look-beside", numbers=len(beside)) if beside else say("hint-look-away")
    return Hint(square, "guess", beside, [say("hint-no-sure-mine"), look], [*text, *passed_over])


def _price(handed: float, flood: float) -> list[Message]:
    """What a guess gives the rival. A flood that costs nothing must not sound like a risk."""
    if handed < _NEXT_TO_NOTHING:
        return [say("hint-harmless-flood" if flood > 0.5 else "hint-hands-nothing")]
    if handed < _SELDOM:
        return [say("hint-hands-seldom")]
    price = say("hint-hands-over", mines=round(handed, 1))
    return [price, say("hint-flood", percent=percent(flood))] if flood >= 0.02 else [price]
