"""How other guesses compare with the guesser's, and why."""

from contextlib import suppress
from typing import Literal, NamedTuple

from mineduel.bots.guesser import Guesser
from mineduel.bots.guesser.endgame import Endgame
from mineduel.bots.guesser.pockets import pocket_game, pockets_of
from mineduel.bots.guesser.prospects import Merit, merit_of, prospect_of
from mineduel.errors import IllegalMoveError, TooComplexError
from mineduel.grid import Square
from mineduel.solver.exact import solve
from mineduel.solver.listing import count_layouts
from mineduel.view import View

_WORK_FOR_ONE, _WORK_FOR_ALL = 300_000, 700_000
"""For the exact chances of other squares, once the best is known."""


class Shortfall(NamedTuple):
    """A guess beside a better one."""

    better: Square
    reason: Literal["endgame", "pocket", "lively"] | Merit
    share: float
    """How much of the chance of winning it gives up: exact where searched, and else a model's."""
    figures: tuple[float, float] = (0, 0)
    """The better square's chance and its own: of winning, of clearing a pocket, or of progress."""


def winning_chances(view: View, most_layouts: int = 750) -> dict[Square, float] | None:
    """The chance of winning with perfect play after opening each square that may be safe.

    None with more layouts than that, or if a search gives up. The guesser searches first, so
    wherever there is an answer, its square is among the best.
    """
    with suppress(TooComplexError, IllegalMoveError):
        if count_layouts(solution := solve(view)) <= most_layouts:
            guesser = Guesser(view, solution)
            if guesser.perfect() and (game := guesser.endgame):
                game.allow(_WORK_FOR_ALL)
                return {square: game.chance_after(square) for square in game.squares}
    return None


def shortfall_of(guesser: Guesser, square: Square) -> Shortfall | None:
    """None if no better guess is known. The position has no safe square."""
    grid, chances = guesser.view.grid, guesser.chances
    perfect = guesser.perfect()
    with suppress(TooComplexError):
        if perfect and guesser.endgame:
            return _searched(guesser.endgame, perfect.square, square, "endgame")
    with suppress(TooComplexError):
        for squares, region in pockets_of(grid, guesser.solution):
            if square in squares:
                game = pocket_game(grid, squares, region)
                return _searched(game, game.best()[0], square, "pocket")

    # Putting off what cannot be avoided costs little, so a guess elsewhere is judged by its peers.
    survey, better = guesser.survey, (perfect or guesser.by_outlook()).square
    if square == better or (survey and square in survey.threats.unavoidable):
        return None
    if not survey or not survey.paths.aside.isdisjoint((square, better)):
        return by_safety(chances, better, square)
    best, own = prospect_of(survey, better), prospect_of(survey, square)
    share = max(1 - own.worth / best.worth, 0)
    if own.dead and not best.dead:
        return Shortfall(better, "lively", share)
    figures = best.progress, own.progress
    return Shortfall(better, merit_of(best, own), share, figures) if share else None


def by_safety(chances: list[float], better: Square, square: Square) -> Shortfall | None:
    """The comparison where looking ahead is out of reach."""
    share = 1 - (1 - chances[square]) / (1 - chances[better])
    return Shortfall(better, "safer", share) if share > 0 else None


def _searched(
    game: Endgame, better: Square, square: Square, reason: Literal["endgame", "pocket"]
) -> Shortfall | None:
    if square == better:
        return None
    game.allow(_WORK_FOR_ONE)
    best = game.chance_after(better)
    own = game.chance_after(square)
    if own == best:
        return None
    return Shortfall(better, reason, 1 - own / best, (best, own))
