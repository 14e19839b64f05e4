"""Small positions, and slow but plain answers to check the engine against."""

from itertools import combinations

from hypothesis import strategies as st

from mineduel import bots
from mineduel.fields import FIELDS, Field
from mineduel.grid import grid_of, set_of
from mineduel.referee import Setup, begin, play
from mineduel.rng import Rng
from mineduel.view import View

WORKED_EXAMPLE = "8x3 4 0:0 ......../1121..../0000...."
"""A B C D E are squares 0 to 4."""


def beside(cols, rows, square):
    y, x = divmod(square, cols)
    return {
        ny * cols + nx
        for ny in (y - 1, y, y + 1)
        for nx in (x - 1, x, x + 1)
        if 0 <= nx < cols and 0 <= ny < rows
    } - {square}


def drawn(game, rows, players=2, **more):
    """A setup from rows of `*` and `.`."""
    mines = [square for square, cell in enumerate("".join(rows)) if cell == "*"]
    field = Field(len(rows[0]), len(rows), len(mines))
    return Setup(game, players, field, mines=set_of(mines), **more)


def layouts(view):
    """Every set of mines, found ones included, that fits the view."""
    cols, rows = view.grid.cols, view.grid.rows
    found = {square for square, cell in enumerate(view.cells) if cell == "*"}
    closed = [square for square, cell in enumerate(view.cells) if cell == "."]
    numbers = [(beside(cols, rows, s), int(c)) for s, c in enumerate(view.cells) if c.isdigit()]
    candidates = map(found.union, combinations(closed, view.mines - len(found)))
    return [mines for mines in candidates if all(len(mines & near) == n for near, n in numbers)]


@st.composite
def small_views(draw):
    """Views of real layouts, with few enough closed squares to list every other."""
    cols, rows = draw(st.integers(1, 5)), draw(st.integers(1, 4))
    # Hypothesis favours uniform lists, which make dull boards, so it only supplies a seed.
    rng = Rng(draw(st.integers(0, 1 << 32)))
    squares = range(cols * rows)
    mines = {square for square in squares if rng.below(10) < 3}
    closed = set(rng.sample(squares, min(len(squares) * 2 // 3 + 1, 12)))
    cells = "".join(
        "." if s in closed else "*" if s in mines else str(len(mines & beside(cols, rows, s)))
        for s in squares
    )
    return View(grid_of(cols, rows), len(mines), cells)


def duel_states(level, seed, field="small"):
    """Each unfinished state of a duel that a level plays against itself."""
    state, rng = begin(Setup("duel", 2, FIELDS["duel"][field], seed)), Rng(seed, 1)
    while not state.over:
        yield state
        state = play(state, bots.choose(level, state.view(), rng))


def lattice(side):
    """Lone numbers that all interlock: far too many layouts to count."""
    rows = ["".join("2" if x % 2 and y % 2 else "." for x in range(side)) for y in range(side)]
    return f"{side}x{side} {side * side // 5} 0:0 {'/'.join(rows)}"
