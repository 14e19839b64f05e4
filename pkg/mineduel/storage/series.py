"""The running score of each pair who play on this device."""

from typing import TypedDict

from mineduel.formats.record import read_record
from mineduel.storage.games import SavedGame, series_after


class Series(TypedDict):
    """As it is stored."""

    wins: dict[str, list[int]]
    """By game and names. Names and wins are in the names' order, whichever seats the two take."""


NO_SERIES: Series = {"wins": {}}


def pair_of(game: SavedGame) -> str | None:
    """None unless two people are playing it here, and not for practice."""
    record = read_record(game["record"])
    if record.setup.players == 1 or game["seat"] is not None or record.standing == "practice":
        return None
    return "\n".join([record.setup.game, *sorted(game["names"])])


def wins_in(series: Series, game: SavedGame) -> list[int]:
    """Each side's so far."""
    return _in_order(game, series["wins"].get(pair_of(game) or "", [0, 0]))


def after(game: SavedGame) -> Series:
    """As a game leaves its pair."""
    return {"wins": {pair: _in_order(game, series_after(game))} if (pair := pair_of(game)) else {}}


def merged(ours: Series, theirs: Series) -> Series:
    """Of two copies of a pair's, the longer."""
    both = sorted([*ours["wins"].items(), *theirs["wins"].items()], key=lambda e: (sum(e[1]), e))
    return {"wins": dict(both)}


def _in_order(game: SavedGame, wins: list[int]) -> list[int]:
    return wins if game["names"] == sorted(game["names"]) else wins[::-1]
