"""The fields that each game is played on."""

import re
from typing import Literal, NamedTuple

from mineduel.errors import BadInputError, quoted
from mineduel.grid import MAX_SIDE, Grid, grid_of
from mineduel.messages import say

Game = Literal["duel", "classic"]

DAILY = "daily"
"""Chosen like a field, in a game for one."""

MIN_DEALT_SIDE = 5
CLEAR_START = 9
"""A first dig and its neighbours."""


class Field(NamedTuple):
    """A size and a count of mines."""

    cols: int
    rows: int
    mines: int

    @property
    def grid(self) -> Grid:
        """The field's shape."""
        return grid_of(self.cols, self.rows)

    @property
    def needed(self) -> int:
        """The mines that win a duel."""
        return self.mines // 2 + 1


FIELDS: dict[Game, dict[str, Field]] = {
    "duel": {"small": Field(10, 10, 21), "medium": Field(13, 13, 33), "big": Field(16, 16, 51)},
    "classic": {"easy": Field(9, 9, 10), "medium": Field(16, 16, 40), "hard": Field(30, 16, 99)},
}


def game_named(name: str) -> Game:
    """The game of this name."""
    for game in FIELDS:
        if game == name:
            return game
    raise BadInputError(say("refused-game-name", given=quoted(name)))


def default_field(game: Game, players: int) -> str:
    """The field that opens when none is chosen."""
    return "easy" if (game, players) == ("classic", 1) else "medium"


def field_named(game: Game, name: str) -> Field:
    """The game's field of this name. Classic also takes a size such as `30x16/99`."""
    if name in FIELDS[game]:
        return FIELDS[game][name]
    names = ", ".join(FIELDS[game])
    if game == "classic":
        if size := re.fullmatch(r"(-?[0-9.]{0,9})[x×](-?[0-9.]{0,9})/(-?[0-9.]{0,9})", name):
            # What is no whole number is refused like one out of range, and with the range.
            return dealable(Field(*(int(part) if part.isdigit() else 0 for part in size.groups())))
        raise BadInputError(say("refused-classic-field", names=names, given=quoted(name)))
    raise BadInputError(say("refused-duel-field", names=names, given=quoted(name)))


def dealable(field: Field) -> Field:
    """The field, if mines can be laid on it around any first dig."""
    cols, rows, mines = field
    if not MIN_DEALT_SIDE <= min(cols, rows) <= max(cols, rows) <= MAX_SIDE:
        raise BadInputError(say("refused-field-sides", least=MIN_DEALT_SIDE, most=MAX_SIDE))
    most = cols * rows - CLEAR_START
    if not 1 <= mines <= most:
        raise BadInputError(say("refused-field-mines", size=f"{cols}x{rows}", most=most))
    return field


def name_of(game: Game, field: Field) -> str:
    """A standard field's name, or any other's size as `30x16/99`."""
    for name, standard in FIELDS[game].items():
        if field == standard:
            return name
    return "{}x{}/{}".format(*field)
