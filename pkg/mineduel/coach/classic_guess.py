"""The hint in Classic when no square is safe: the guesser's square, and its reason in words."""

from mineduel.bots.guesser import Guess, guess_from
from mineduel.coach.wording import percent
from mineduel.grid import Square
from mineduel.messages import Message, say
from mineduel.solver.exact import Solution
from mineduel.view import View

_A_LITTLE = 0.05
"""The most extra risk that is called a little."""


def advise_guess(
    view: View, chances: list[float], solution: Solution | None
) -> tuple[Square, list[Message]]:
    """The square to try. The first sentence says only that a guess is needed."""
    guess = guess_from(view, chances, solution)
    odds = percent(guess.chance)
    if guess.reason == "estimate":
        return guess.square, [say("hint-too-tangled"), say("guess-estimate", percent=odds)]
    lowest = min(chances[square] for square in view.closed_squares())
    if guess.reason == "fifty-fifty":
        partly = say("guess-safe-or-fifty-fifty", percent=odds)
        text = [say("guess-fifty-fifty") if guess.chance == 0.5 else partly]
    elif odds == percent(lowest):
        # A safer square that rounds to the same figure needs no excuse.
        plain = guess._replace(reason="safest") if guess.reason == "lively" else guess
        text = [say("guess-safest", percent=odds), *_why(plain)]
    else:
        little = guess.chance - lowest <= _A_LITTLE
        risk = "guess-little-riskier" if little else "guess-riskier"
        text = [say(risk, percent=odds, lowest=percent(lowest)), *_why(guess)]
    return guess.square, [say("hint-guess-forced"), *text]


def _why(guess: Guess) -> list[Message]:
    progress = percent(guess.progress or 0)
    match guess.reason:
        case "endgame":
            return [say("guess-endgame", percent=percent(guess.win or 0))]
        case "pocket":
            return [say("guess-pocket")]
        case "lively":
            return [say("guess-lively")]
        case "averts":
            return [say("guess-averts")]
        case "next-guess":
            return [say("guess-next")]
        case "reveals":
            return [say("guess-reveals")]
    if progress == 100:
        return [say("guess-sure-progress")]
    return [say("guess-progress", percent=progress)] if progress else []
