"""A state as the field shows it. Hidden mines appear only once the game is over."""

from collections.abc import Collection

from mineduel.grid import Square, agreeing
from mineduel.referee import State

_CLOSED, _ORANGE, _BLUE, _FLAG, _MINE, _HIT, _WRONG_FLAG = range(9, 16)
_LETTERS = str.maketrans("9abcdef", ".ABFMXW")


def letters(state: State, queries: Collection[Square] = ()) -> str:
    """A letter a square.

    `0`-`8` open, `.` closed, `F` flag, `?` question mark, `A` and `B` found by Orange and by Blue;
    and at the end `M` mine, `X` the mine that was hit, `W` a wrong flag.
    """
    grid, layout, opened = state.grid, state.layout, state.opened & ~state.flags
    shown = {_ORANGE: state.found[0], _BLUE: state.found[1], _FLAG: state.flags, _HIT: state.hit}
    if layout and state.over:
        if state.ended == "cleared":
            shown[_FLAG] = layout.mines
        shown[_WRONG_FLAG] = state.flags & layout.safe
        shown[_FLAG] &= layout.mines
        shown[_MINE] = layout.mines & ~sum(shown.values())
    shown[_CLOSED] = grid.all ^ opened ^ sum(shown.values())
    numbers = layout.numbers & opened * 15 if layout else 0
    digits = numbers + sum(digit * squares for digit, squares in shown.items())
    text = list(grid.text(digits).translate(_LETTERS))
    for square in queries:
        if square < grid.size and text[square] == ".":
            text[square] = "?"
    return "".join(text)


def satisfied(state: State) -> str:
    """A digit a square: 1 for a number with just as many flags or found mines beside it."""
    if not state.layout:
        return ""
    grid, marked = state.grid, state.flags | state.found[0] | state.found[1]
    numbers = state.opened & ~state.layout.blanks
    return grid.text(agreeing(state.layout.numbers, grid.tally(marked), numbers))


def mines_left(state: State) -> int:
    """The counter, which wrong flags can take below zero."""
    marked = state.flags | state.found[0] | state.found[1]
    return 0 if state.ended == "cleared" else state.setup.field.mines - marked.bit_count()
