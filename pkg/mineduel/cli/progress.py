"""A match's progress and forfeits, on standard error."""

import sys

from mineduel.arena import Outcome

_LOGGED_STEPS = 10


class Progress:
    """One line that is rewritten on a terminal, and a line for each tenth in a log."""

    def __init__(self, names: tuple[str, str], games: int) -> None:
        self._names = names
        self._games = games
        self._played = self._wins = 0
        self._showing = ""

    def report(self, outcome: Outcome) -> None:
        """Count the next game."""
        self._played += 1
        self._wins += outcome.winner == 0
        if outcome.forfeit:
            loser = 1 - outcome.winner
            who = f"{'AB'[loser]} ({self._names[loser]})"
            self.clear()
            print(f"game {self._played}: {who} forfeits: {outcome.forfeit}", file=sys.stderr)
        line = f"{self._played}/{self._games} games, {self._wins}-{self._played - self._wins}"
        if sys.stderr.isatty():
            self._showing = line
            print(f"\r{line}", end="", file=sys.stderr, flush=True)
        elif self._played * _LOGGED_STEPS % self._games < _LOGGED_STEPS:
            print(line, file=sys.stderr)

    def clear(self) -> None:
        """Take the line off the terminal."""
        if self._showing:
            print(f"\r{' ' * len(self._showing)}\r", end="", file=sys.stderr, flush=True)
            self._showing = ""
