"""Hints: a square to open, the numbers that say so, and why."""

from typing import Literal, NamedTuple

from mineduel.coach.classic_guess import advise_guess
from mineduel.coach.wording import NEXT_TO_NOTHING, explain, handed_over, percent
from mineduel.errors import IllegalMoveError
from mineduel.fields import Game
from mineduel.grid import Square, Squares, only
from mineduel.messages import Message, say
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.proofs import Proof, numbers_beside, simplest_proof
from mineduel.solver.waiting import waiting_moves
from mineduel.view import View

_SEED = 0x417


class Hint(NamedTuple):
    """Advice in two steps: first `nudge` with the numbers, then `text` with the square."""

    square: Square
    kind: Literal["mine", "safe", "wait", "guess"]
    because: tuple[Square, ...]
    nudge: list[Message]
    text: list[Message]


def hint(view: View, game: Game, flags: Squares = 0, near: Square = 0) -> Hint:
    """Advice for the mover: of equally simple proofs, the one nearest to where they last played.

    Flags prove nothing. They only show where a player has gone wrong.
    """
    chances, exact = chances_or_estimate(view)
    closed = view.grid.nearest_first(view.closed_squares(), near)
    mine = game == "duel"
    if sure := [square for square in closed if chances[square] == mine]:
        wrong_flags = [square for square in sure if only(square) & flags]
        return _sure(view, wrong_flags or sure, mine, bool(wrong_flags))
    if all(chances[square] in (0, 1) for square in closed):
        raise IllegalMoveError(say("refused-no-mine-left") if mine else say("refused-no-safe-left"))
    return _duel_guess(view, chances, exact) if mine else _classic_guess(view, chances, exact)


def _sure(view: View, squares: list[Square], mine: bool, flagged: bool) -> Hint:
    proof = simplest_proof(view, squares, mine)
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


def _classic_guess(view: View, chances: list[float], exact: bool) -> Hint:
    square, text = advise_guess(view, chances, exact)
    return Hint(square, "guess", tuple(numbers_beside(view, square)), text[:1], text)


def _duel_guess(view: View, chances: list[float], exact: bool) -> Hint:
    from mineduel.bots.master import MASTER  # numpy is loaded only when it is needed

    # A hint also has to be put into words, and should take no longer than Master's move.
    advice = MASTER._replace(finalists=MASTER.finalists - 1).advise(view, Rng(_SEED))
    square, beside = advice.square, tuple(numbers_beside(view, advice.square))
    if not chances[square] and square in waiting_moves(view, chances):
        numbers = simplest_proof(view, [square], mine=False).numbers
        return Hint(square, "wait", numbers, _nudge(numbers), [say("hint-wait")])
    if not chances[square]:
        text = [say("hint-pass")]
    elif exact:
        text = [say("hint-best-guess", percent=percent(chances[square]))]
    else:
        text = [say("hint-best-guess-estimate", percent=percent(chances[square]))]
    if advice.handed is not None:
        text += _price(advice.handed, advice.blank)
    return Hint(square, "guess", beside, _nudge(beside), text)


def _price(handed: float, flood: float) -> list[Message]:
    """What a guess gives the rival. A flood that costs nothing must not sound like a risk."""
    if not flood:
        return [handed_over(handed)]
    if handed < NEXT_TO_NOTHING and flood > 0.5:
        return [say("hint-harmless-flood")]
    return [handed_over(handed), say("hint-flood", percent=percent(flood))]


def _nudge(numbers: tuple[Square, ...]) -> list[Message]:
    look = say("hint-look", numbers=len(numbers)) if numbers else say("hint-look-away")
    return [say("hint-no-sure-mine"), look]
