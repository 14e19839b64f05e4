"""What a game is made of: its setup, its moves and its state."""

from typing import Literal, NamedTuple

from mineduel.errors import BadInputError
from mineduel.fields import Field, Game, dealable
from mineduel.grid import Grid, Square, Squares, only
from mineduel.messages import say
from mineduel.referee.layout import Layout
from mineduel.view import View, cells_of

Reason = Literal["found", "cleared", "blast", "resigned", "late", "left", "void"]
"""Why a game ended. The last three end a duel at a distance early."""


class Setup(NamedTuple):
    """All that is fixed before the first move."""

    game: Game
    players: int
    field: Field
    seed: int = 0
    first: int = 0
    """The side that moves first."""
    mines: Squares | None = None
    """An explicit layout, used in place of the seed."""
    start: Square | None = None
    """A square of the explicit layout that is open from the start."""
    bombs: bool = False

    def check(self) -> None:
        """Refuse a setup that cannot be played."""
        field, grid = self.field, self.field.grid
        if self.players not in (1, 2):
            raise BadInputError(say("refused-players", players=self.players))
        if self.first not in ((0,) if self.solo else (0, 1)):
            raise BadInputError(say("refused-first-side", side=self.first))
        if self.game == "duel" and field.mines % 2 == 0:
            raise BadInputError(say("refused-even-mines"))
        if self.bombs and self.game != "duel":
            raise BadInputError(say("refused-no-bombs"))
        if self.mines is None:
            dealable(field)
            if self.start is not None:
                raise BadInputError(say("refused-start-without-layout"))
        elif self.mines & ~grid.all or self.mines.bit_count() != field.mines:
            raise BadInputError(say("refused-layout-mines", mines=field.mines))
        elif self.mines == grid.all:
            raise BadInputError(say("refused-all-mines"))
        elif self.start is not None and (
            not 0 <= self.start < grid.size or only(self.start) & self.mines
        ):
            raise BadInputError(say("refused-start-unsafe"))

    @property
    def solo(self) -> bool:
        """Whether this is Classic for one, the only game without a rival."""
        return self.game == "classic" and self.players == 1


class State(NamedTuple):
    """The truth about a game, hidden mines included."""

    setup: Setup
    layout: Layout | None
    """None until Classic's first dig."""
    turn: int
    opened: Squares = 0
    found: tuple[Squares, Squares] = (0, 0)
    """Each side's mines in a duel."""
    flags: Squares = 0
    hit: Squares = 0
    """The mines whose digging lost a Classic game."""
    scores: tuple[int, int] = (0, 0)
    last: Square | None = None
    ended: Reason | None = None
    winner: int | None = None
    """None also for a draw, and for a loss in Classic for one."""
    started: bool = False
    """Whether the clock has started."""
    elapsed: int = 0
    """Milliseconds on the clock at the last move."""
    bombs: tuple[int, int] = (0, 0)
    """Those that each side has left."""

    @property
    def over(self) -> bool:
        """Whether it has ended."""
        return self.ended is not None

    @property
    def grid(self) -> Grid:
        """The field's shape."""
        return self.setup.field.grid

    def view(self) -> View:
        """What the mover can see."""
        grid, found = self.grid, self.found[0] | self.found[1]
        numbers = self.layout.numbers & self.opened * 15 if self.layout else 0
        cells = cells_of(grid, numbers, grid.all ^ self.opened, found)
        mover, rival = self.scores[self.turn], self.scores[1 - self.turn]
        scores = (mover, rival) if self.setup.game == "duel" else (0, 0)
        bombs = (self.bombs[self.turn], self.bombs[1 - self.turn]) if self.setup.bombs else None
        return View(grid, self.setup.field.mines, cells, scores, bombs)


class Effects(NamedTuple):
    """What one move did. Speech, the log, sound and the review read these."""

    side: int
    square: Square
    dug: tuple[Square, ...] = ()
    """The squares that it opened by itself, mines too."""
    opened: tuple[Square, ...] = ()
    """The safe ones of those, with their floods."""
    found: tuple[Square, ...] = ()
    flagged: bool | None = None
    """Whether it put a flag up or took one down."""
    passed: bool = False
    """Whether the other side moves next."""
    ended: Reason | None = None
    blasted: tuple[Square, ...] = ()
    """All that a bomb covered, open already or not."""

    @property
    def flooded(self) -> bool:
        """Whether more than one square opened, and not by a bomb."""
        return len(self.opened) > 1 and not self.blasted

    @property
    def hit(self) -> bool:
        """Whether it found a mine by digging, so that the turn goes on."""
        return bool(self.found) and not self.blasted


def added(pair: tuple[int, int], side: int, amount: int) -> tuple[int, int]:
    """The pair with an amount added to one side's half."""
    return (pair[0], pair[1] + amount) if side else (pair[0] + amount, pair[1])
