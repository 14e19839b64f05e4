"""The games and the computer players, for other Python programs."""

from mineduel.library.choosing import Choice, choose
from mineduel.library.games import Classic, Duel

__all__ = ["Choice", "Classic", "Duel", "choose"]
