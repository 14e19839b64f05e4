"""Elo ratings that fit a round robin."""

from math import log10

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
