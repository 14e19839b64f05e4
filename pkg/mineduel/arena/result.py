"""What a match shows."""

from statistics import NormalDist, fmean, pstdev
from typing import NamedTuple

from mineduel.arena.game import Outcome

_Z_95 = NormalDist().inv_cdf(0.975)
_PADDING = [0.0, 0.0, 1.0, 1.0]


class Result(NamedTuple):
    """Every game in order, so games 0 and 1 share a deal, then 2 and 3, and so on."""

    outcomes: list[Outcome]

    @property
    def games(self) -> int:
        """How many were played."""
        return len(self.outcomes)

    @property
    def wins(self) -> int:
        """The first entrant's."""
        return sum(game.winner == 0 for game in self.outcomes)

    @property
    def first_wins(self) -> int:
        """The games won by whoever moved first."""
        return sum(game.winner == game.first for game in self.outcomes)

    @property
    def forfeits(self) -> tuple[int, int]:
        """The games that each entrant forfeited."""
        winners = [game.winner for game in self.outcomes if game.forfeit]
        return winners.count(1), winners.count(0)

    @property
    def interval(self) -> tuple[float, float]:
        """A 95% interval for the first entrant's share of wins.

        A deal's two games are not independent, so the pair is the unit. Two won and two lost pairs
        are added, after Agresti and Coull, or a short clean sweep would claim certainty.
        """
        won = [game.winner == 0 for game in self.outcomes]
        shares = [fmean(pair) for pair in zip(won[::2], won[1::2], strict=True)] + _PADDING
        middle, margin = fmean(shares), _Z_95 * pstdev(shares) / len(shares) ** 0.5
        return max(middle - margin, 0.0), min(middle + margin, 1.0)
