"""A match: many games, each fixed by the match's seed and its own number."""

from collections.abc import Callable
from typing import NamedTuple

from mineduel.arena.game import Entrant, Outcome, play_game
from mineduel.arena.result import Result
from mineduel.arena.workers import cores, results_of
from mineduel.errors import BadInputError
from mineduel.fields import FIELDS, Field
from mineduel.referee import Setup
from mineduel.rng import Rng

_DEALS, _BOTS = range(2)


class Match(NamedTuple):
    """All that decides a result."""

    a: Entrant
    b: Entrant
    field: Field = FIELDS["duel"]["medium"]
    games: int = 1000
    seed: int = 0
    bombs: bool = False

    def check(self) -> None:
        """Refuse a match that cannot be played."""
        if self.games < 2 or self.games % 2:
            raise BadInputError(
                f"each deal is played twice, so games must be even and at least 2, not {self.games}"
            )

    def setup(self, number: int) -> Setup:
        """One game's deal, counting from 0. A moves first in the even ones."""
        deal, first = divmod(number, 2)
        seed = Rng(self.seed, _DEALS, deal).seed()
        return Setup("duel", 2, self.field, seed, first, bombs=self.bombs)

    def game(self, number: int) -> Outcome:
        """Play one game."""
        rngs = Rng(self.seed, _BOTS, number, 0), Rng(self.seed, _BOTS, number, 1)
        return play_game(self.setup(number), (self.a, self.b), rngs)


def play_match(
    match: Match, jobs: int | None = None, report: Callable[[Outcome], None] | None = None
) -> Result:
    """Play every game, on all cores by default, and report each in order.

    Workers import the main module afresh, so a script must call this under a `__main__` guard.
    """
    match.check()
    outcomes = []
    with results_of(match.game, match.games, jobs or cores()) as results:
        for outcome in results:
            outcomes.append(outcome)
            if report:
                report(outcome)
    return Result(outcomes)
