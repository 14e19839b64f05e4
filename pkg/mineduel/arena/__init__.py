"""Matches between players: each deal twice, with the seats swapped."""

from mineduel.arena.game import Entrant, Outcome, Player
from mineduel.arena.match import Match, play_match
from mineduel.arena.players import entrant_named
from mineduel.arena.result import Result

__all__ = ["Entrant", "Match", "Outcome", "Player", "Result", "entrant_named", "play_match"]
