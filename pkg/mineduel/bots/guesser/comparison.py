"""How much worse than the guesser's a guess is, and why."""

from contextlib import suppress
from typing import Literal, NamedTuple

from mineduel.bots.guesser import Guesser
from mineduel.bots.guesser.endgame import Endgame
from mineduel.bots.guesser.pockets import pocket_game, pockets_of
from mineduel.bots.guesser.prospects import Merit, merit_of, prospect_of
from mineduel.errors import TooComplexError
from mineduel.grid import Square


class Shortfall(NamedTuple):
    """A guess beside a better one."""

    better: Square
    reason: Literal["endgame", "pocket", "lively"] | Merit
    share: float
    """How much of the chance of winning it gives up: exact where searched, and else a model's."""
    figures: tuple[float, float] = (0, 0)
    """The better square's chance and its own: of winning, of clearing a pocket, or of progress."""


def shortfall_of(guesser: Guesser, square: Square) -> Shortfall | None:
    """None if no better guess is known. The position has no safe square."""
    grid, chances = guesser.view.grid, guesser.chances
    with suppress(TooComplexError):
        if guesser.endgame and (perfect := guesser.perfect()):
            return _searched(guesser.endgame, perfect.square, square, "endgame")
    with suppress(TooComplexError):
        for squares, region in pockets_of(grid, guesser.solution):
            if square in squares:
                game = pocket_game(grid, squares, region)
                return _searched(game, game.best()[0], square, "pocket")

    # Putting off what cannot be avoided costs little, so a guess elsewhere is judged by its peers.
    survey, better = guesser.survey, guesser.by_outlook().square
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
    game.renew()
    best = game.chance_after(better)
    own = game.chance_after(square)
    if own == best:
        return None
    return Shortfall(better, reason, float(1 - own / best), (float(best), float(own)))
