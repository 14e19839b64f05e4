"""The two games as immutable values."""

import operator
import secrets
from typing import NoReturn, Self

from mineduel.errors import BadInputError, IllegalMoveError, quoted
from mineduel.fields import field_named
from mineduel.formats.position import write_position
from mineduel.formats.record import Record, write_record
from mineduel.library.picture import as_svg
from mineduel.moves import Move, MoveKind
from mineduel.playthrough import Playthrough, played_through, read_playthrough
from mineduel.referee import Setup

_SEED_BITS = 128


class _Game:
    __slots__ = ("_played",)
    _played: Playthrough

    @property
    def position(self) -> str:
        """All that the mover can see, as a position line."""
        return write_position(self._played.state.view())

    @property
    def turn(self) -> int:
        """The side to move: 0, or in a duel 1."""
        return self._played.state.turn

    @property
    def scores(self) -> tuple[int, int]:
        """By side: the mines found, or in Classic the squares opened."""
        return self._played.state.scores

    @property
    def over(self) -> bool:
        """Whether it has ended."""
        return self._played.state.over

    @property
    def winner(self) -> int | None:
        """The side that has won. None until then, and for a lost game of Classic."""
        return self._played.state.winner

    @property
    def record(self) -> str:
        """The whole game as a line that the page opens. It gives the mines away."""
        return write_record(self._played.record)

    def play(self, x: int, y: int) -> Self:
        """The game after the mover digs in column x and row y, counted from 0."""
        return self._after("dig", x, y)

    def _after(self, kind: MoveKind, x: int, y: int) -> Self:
        try:
            square = self._played.state.grid.square(operator.index(x), operator.index(y))
        except BadInputError as error:
            raise IllegalMoveError(error.message) from None
        game = object.__new__(type(self))
        game._hold(self._played.after(Move(kind, square)))
        return game

    def _hold(self, played: Playthrough) -> None:
        object.__setattr__(self, "_played", played)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a game never changes: play() returns the next one")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Game) and self._played.record == other._played.record

    def __hash__(self) -> int:
        return hash(self._played.record)

    def __getstate__(self) -> str:
        return self.record

    def __setstate__(self, record: str) -> None:
        self._hold(read_playthrough(record))

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.position}>"

    def _repr_svg_(self) -> str:
        return as_svg(self._played.state)


class Duel(_Game):
    """Mine Duel on the small, medium or big field. Side 0 moves first.

    >>> game = Duel("small", seed=1)
    >>> after = game.play(0, 0)
    >>> game.scores, after.scores, after.turn
    ((0, 0), (1, 0), 0)
    """

    __slots__ = ()

    def __init__(self, field: str = "medium", seed: int | None = None, bombs: bool = False) -> None:
        setup = Setup("duel", 2, field_named("duel", field), _seed(seed), bombs=bool(bombs))
        self._hold(played_through(Record(setup)))

    def bomb(self, x: int, y: int) -> Self:
        """The game after the mover throws its bomb at a square.

        >>> Duel(seed=1, bombs=True).bomb(6, 6)
        Traceback (most recent call last):
        mineduel.errors.IllegalMoveError: Only a side that is behind may throw its bomb.
        """
        return self._after("bomb", x, y)


class Classic(_Game):
    """Classic for one, on the easy, medium or hard field, or on a size such as `20x20/70`.

    >>> game = Classic("5x5/1", seed=1).play(0, 0)
    >>> game.over, game.winner
    (True, 0)
    """

    __slots__ = ()

    def __init__(self, field: str = "easy", seed: int | None = None) -> None:
        setup = Setup("classic", 1, field_named("classic", field), _seed(seed))
        self._hold(played_through(Record(setup)))


def _seed(given: int | None) -> int:
    if given is None:
        return secrets.randbits(_SEED_BITS)
    if not 0 <= operator.index(given) < 1 << _SEED_BITS:
        raise BadInputError(f"a seed must be from 0 to 2**{_SEED_BITS} - 1, not {quoted(given)}")
    return operator.index(given)
