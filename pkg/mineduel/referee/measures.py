"""How much work a Classic layout is, in the terms that speed players use."""

from mineduel.grid import Squares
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
