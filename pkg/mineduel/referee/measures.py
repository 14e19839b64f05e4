"""How much work a Classic layout is, in the terms that speed players use."""

from mineduel.grid import Square, Squares
from mineduel.referee.layout import Layout


def openings(layout: Layout, opened: Squares = -1) -> int:
    """The separate floods: all of them, or those that are open."""
    count, blanks = 0, layout.blanks & opened
    while blanks:
        blanks &= ~layout.flood(blanks & -blanks)
        count += 1
    return count


def bbbv(layout: Layout, opened: Squares = -1) -> int:
    """3BV, the fewest digs that open the field, or this much of it."""
    beyond_floods = layout.safe & ~layout.grid.spread(layout.blanks)
    return openings(layout, opened) + (beyond_floods & opened).bit_count()


def units(layout: Layout) -> dict[Square, int]:
    """For each square whose dig clears one of the 3BV, a number that it shares with its flood."""
    grid, blanks = layout.grid, layout.blanks
    unit_of = {square: square for square in grid.members(layout.safe & ~grid.spread(blanks))}
    while blanks:
        flood = layout.flood(blanks & -blanks) & blanks
        squares = grid.listed(flood)
        unit_of |= dict.fromkeys(squares, squares[0])
        blanks ^= flood
    return unit_of
