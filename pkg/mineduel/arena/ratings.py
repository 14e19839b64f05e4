"""Elo ratings that fit a round robin."""

from math import log10
from statistics import fmean

from mineduel.bots import DEFAULT_LEVEL, RATINGS

_ROUNDS = 2000
_SPREAD = 400


def fitted(wins: dict[tuple[str, str], int], first: float) -> dict[str, float]:
    """From each player's wins over each other, by Bradley and Terry's model.

    The first player is given the rating `first`. Half a win is added each way, so that a clean
    sweep has a finite gap.
    """
    strength = {player: 1.0 for pair in wins for player in pair}
    for _ in range(_ROUNDS):
        for player, own in strength.items():
            met = [(other, won) for (winner, other), won in wins.items() if winner == player]
            games = (
                (won + wins[other, player] + 1) / (own + strength[other]) for other, won in met
            )
            strength[player] = sum(won + 0.5 for _, won in met) / sum(games)
    anchor = next(iter(strength.values()))
    return {player: first + _SPREAD * log10(own / anchor) for player, own in strength.items()}


def on_the_casts_scale(wins: dict[tuple[str, str], int]) -> dict[str, int]:
    """The levels among the players keep their mean rating. With none, the mean is Medium's."""
    ratings = fitted(wins, 0)
    known = {name: RATINGS[name] for name in ratings if name in RATINGS}
    known = known or dict.fromkeys(ratings, RATINGS[DEFAULT_LEVEL])
    shift = fmean(rating - ratings[name] for name, rating in known.items())
    return {name: round(rating + shift) for name, rating in ratings.items()}
