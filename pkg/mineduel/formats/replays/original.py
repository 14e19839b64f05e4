"""The field as the other program showed it.

Its rules differ from ours in two ways: a flood stops at a flag, and a flag may turn into a question
mark. Both change what later clicks do.
"""

from mineduel.grid import Square, Squares, only
from mineduel.moves import MoveKind
from mineduel.referee.layout import Layout


class Original:
    """A game under way there."""

    def __init__(self, layout: Layout, has_queries: bool) -> None:
        self.layout, self.has_queries = layout, has_queries
        self.opened = self.flags = self.queries = self.hit = 0

    @property
    def cleared(self) -> bool:
        """Whether it is won."""
        return self.opened == self.layout.safe and not self.hit

    def is_closed(self, square: Square | None) -> bool:
        """Whether it is on the field and not open."""
        return square is not None and not only(square) & self.opened

    def click(self, kind: MoveKind, square: Square) -> bool:
        """Play a click, and say whether it opened anything, or put up or took down a flag."""
        at, layout = only(square), self.layout
        if kind == "dig":
            return self._open(at)
        if kind == "flag":
            return self.is_closed(square) and self._mark(at)
        beside, number = layout.grid.spread(at), layout.number_at(square)
        matches = number == (beside & self.flags).bit_count()
        return matches and not self.is_closed(square) and self._open(beside)

    def _mark(self, at: Squares) -> bool:
        if at & self.queries:
            self.queries ^= at
            return False
        if self.has_queries:
            self.queries |= at & self.flags
        self.flags ^= at
        return True

    def _open(self, squares: Squares) -> bool:
        layout, free = self.layout, ~(self.opened | self.flags)
        fresh = squares & free
        self.hit = fresh & layout.mines
        flood = layout.grid.flood(fresh & layout.safe, layout.blanks & free)
        self.opened |= flood & free
        return bool(fresh)
