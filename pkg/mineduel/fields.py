"""The fields that each game is played on."""

from typing import Literal, NamedTuple

from mineduel.errors import BadInputError, quoted
from mineduel.grid import Grid, grid_of

Game = Literal["duel", "classic"]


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
    raise BadInputError(f"the game must be duel or classic, not {quoted(name)}")


def default_field(game: Game, players: int) -> str:
    """The field that opens when none is chosen."""
    return "easy" if (game, players) == ("classic", 1) else "medium"


def field_named(game: Game, name: str) -> Field:
    """The game's field of this name."""
    if name not in FIELDS[game]:
        names = ", ".join(FIELDS[game])
        raise BadInputError(f"a {game} field must be one of {names}, not {quoted(name)}")
    return FIELDS[game][name]


def name_of(game: Game, field: Field) -> str:
    """A standard field's name, or any other's size as `30x16/99`."""
    for name, standard in FIELDS[game].items():
        if field == standard:
            return name
    return "{}x{}/{}".format(*field)
