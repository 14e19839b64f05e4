"""Games to start a test from."""

from functools import reduce

from mineduel.fields import FIELDS
from mineduel.formats.record import Record
from mineduel.playthrough import played_through
from mineduel.referee import Move, Setup, play
from mineduel.storage.games import new_game
from mineduel.storage.kinds import SETTINGS

MODES = [("duel", 1), ("duel", 2), ("classic", 1), ("classic", 2)]


def game_record(game="classic", players=1, field="medium", seed=7, digs=(), level=None):
    setup = Setup(game, players, FIELDS[game][field], seed)
    return Record(setup, level, moves=tuple(Move("dig", square) for square in digs))


def saved_game(record, name="a", /, **more):
    """The storage entry of a game that was left in mid-play."""
    return {f"game.{name}": new_game(name, played_through(record), "deal", 1) | more}


def options(**values):
    """The storage entry of these settings."""
    return {"settings": {"values": values, "at": {}, "version": SETTINGS.version}}


def replay(setup, moves):
    return reduce(play, moves, played_through(Record(setup)).state)


def hidden_mines(state):
    return state.grid.members(state.layout.mines & state.view().closed)


def closed_safe(state):
    return state.grid.members(state.layout.safe & ~state.opened)


def marks(grade, **more):
    """Those of a reviewed move."""
    usual = {"side": 0, "chance": 0.0, "loss": 0.0, "hit": False, "before": 0.5, "after": 0.5}
    return {"grade": grade} | usual | more
