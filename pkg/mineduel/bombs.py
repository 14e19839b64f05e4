"""What a bomb covers, and who may throw one. Both can be read off the view."""

from collections.abc import Sequence
from functools import lru_cache
from math import fsum

from mineduel.errors import IllegalMoveError
from mineduel.grid import Grid, Square, Squares, set_of
from mineduel.messages import say
from mineduel.view import View

SIDE = 5


def area(grid: Grid, aim: Square) -> Squares:
    """The 5x5 around a square, slid inward where it would cross the field's edge."""
    x, y = grid.xy(aim)
    rows, columns = _span(y, grid.rows), _span(x, grid.cols)
    return set_of(row * grid.cols + column for row in rows for column in columns)


@lru_cache(maxsize=4)
def areas(grid: Grid) -> dict[Square, Squares]:
    """Every different area, by the square at its middle, in reading order."""
    xs, ys = (
        dict.fromkeys(_middle(_span(at, side)) for at in range(side))
        for side in (grid.cols, grid.rows)
    )
    return {aim: area(grid, aim) for aim in (y * grid.cols + x for y in ys for x in xs)}


def is_armed(view: View) -> bool:
    """Whether either side has a bomb left."""
    return any(view.bombs or ())


def expected(view: View, chances: Sequence[float], covered: Squares) -> float:
    """The mines that a bomb on this area finds, on average."""
    return fsum(chances[square] for square in view.grid.members(covered & view.closed))


def richest(view: View, chances: Sequence[float]) -> list[tuple[float, Square]]:
    """The mines to be expected of each aim that covers a closed square, from the most."""
    closed, every = view.closed, areas(view.grid).items()
    aims = [(expected(view, chances, covered), aim) for aim, covered in every if covered & closed]
    return sorted(aims, key=lambda pair: -pair[0])


def may_throw(view: View) -> bool:
    """Whether the mover has a bomb, and is behind."""
    return bool(view.bombs and view.bombs[0]) and view.scores[0] < view.scores[1]


def check_throw(view: View, aim: Square | None = None) -> None:
    """Refuse a throw that the rules do not allow."""
    if not view.bombs:
        raise IllegalMoveError(say("refused-no-bombs"))
    if not may_throw(view):
        raise IllegalMoveError(
            say("refused-not-behind" if view.bombs[0] else "refused-bomb-thrown")
        )
    if aim is not None and not (0 <= aim < view.grid.size and area(view.grid, aim) & view.closed):
        raise IllegalMoveError(say("refused-bomb-nothing-closed"))


def _span(at: int, side: int) -> range:
    first = max(min(at - SIDE // 2, side - SIDE), 0)
    return range(first, min(first + SIDE, side))


def _middle(span: range) -> int:
    return span[len(span) // 2]
