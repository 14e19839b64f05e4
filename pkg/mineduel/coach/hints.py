"""Hints: a square to open, the numbers that say so, and why."""

from math import prod
from typing import Literal, NamedTuple

from mineduel.coach.wording import explain, handed_over, percent
from mineduel.errors import IllegalMoveError
from mineduel.fields import Game
from mineduel.grid import Square, Squares, only
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.proofs import numbers_beside, simplest_proof
from mineduel.solver.waiting import waiting_moves
from mineduel.view import View

_SEED = 0x417


class Hint(NamedTuple):
    """Advice in two steps: first `nudge` with the numbers, then `text` with the square."""

    square: Square
    kind: Literal["mine", "safe", "wait", "guess"]
    because: tuple[Square, ...]
    nudge: str
    text: str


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
        raise IllegalMoveError(f"no {'mine' if mine else 'safe square'} is left to find")
    return _duel_guess(view, chances, exact) if mine else _classic_guess(view, chances, exact)


def best_guess(view: View, chances: list[float]) -> Square:
    """In Classic, the safest square, and of those the likeliest to settle its neighbours."""
    closed = view.closed_squares()
    lowest = min(chances[square] for square in closed)

    def promise(square: Square) -> float:
        doubts = [
            chances[other] for other in view.grid.neighbours[square] if 0 < chances[other] < 1
        ]
        return prod(1 - chance for chance in doubts) if doubts else 0

    return max((square for square in closed if chances[square] == lowest), key=promise)


def _sure(view: View, squares: list[Square], mine: bool, flagged: bool) -> Hint:
    proof = simplest_proof(view, squares, mine)
    look = f"Look at {_marked(proof.numbers)}"
    if proof.counts_mines:
        look = f"{look}, and count the mines left" if proof.numbers else "Count the mines left"
    text = explain(view, proof, mine)
    if flagged:
        nudge = f"One of your flags is wrong. {look}."
        return Hint(proof.square, "safe", proof.numbers, nudge, f"This flag is wrong. {text}")
    nudge = f"There is a {'sure mine' if mine else 'safe square'}. {look}."
    return Hint(proof.square, "mine" if mine else "safe", proof.numbers, nudge, text)


def _classic_guess(view: View, chances: list[float], exact: bool) -> Hint:
    square = best_guess(view, chances)
    stuck = "No square is sure to be safe, so a guess is forced."
    if not exact:
        stuck = "This position is too tangled to count, and no simple rule finds a safe square."
    text = f"{stuck} This one has the lowest chance of a mine: {_odds(chances[square], exact)}."
    return Hint(square, "guess", tuple(numbers_beside(view, square)), stuck, text)


def _duel_guess(view: View, chances: list[float], exact: bool) -> Hint:
    from mineduel.bots.master import MASTER  # numpy is loaded only when it is needed

    # A hint also has to be put into words, and should take no longer than Master's move.
    advice = MASTER._replace(finalists=MASTER.finalists - 1).advise(view, Rng(_SEED))
    square, beside = advice.square, tuple(numbers_beside(view, advice.square))
    if not chances[square] and square in waiting_moves(view, chances):
        numbers = simplest_proof(view, [square], mine=False).numbers
        text = (
            "Wait here. This square is safe and its number is already known, "
            "so it passes the turn and hands over nothing."
        )
        return Hint(square, "wait", numbers, _nudge(numbers), text)
    text = f"The best guess: {_odds(chances[square], exact)} to be a mine."
    if not chances[square]:
        text = "This square is safe: 0% to be a mine. It passes the turn more cheaply than a guess."
    if advice.handed is not None:
        flood = f", with a {percent(advice.blank)}% risk of a flood" if advice.blank else ""
        text += f" It hands over {handed_over(advice.handed)}{flood}."
    return Hint(square, "guess", beside, _nudge(beside), text)


def _nudge(numbers: tuple[Square, ...]) -> str:
    where = f"at {_marked(numbers)}" if numbers else "away from the numbers"
    return f"There is no sure mine. Look {where}."


def _marked(numbers: tuple[Square, ...]) -> str:
    return "the marked number" + ("s" if len(numbers) > 1 else "")


def _odds(chance: float, exact: bool) -> str:
    return f"{percent(chance)}%" if exact else f"an estimated {percent(chance)}%"
