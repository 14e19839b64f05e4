"""How far logic alone clears a layout: by one number, by two that overlap, and by the last mine.

Whether such a rule applies can be read off the layout without counting. One number settles its
undecided neighbours just when they are all mines or all safe. Two settle the squares that they do
not share just when one's are all mines and the other's all safe.

A no-guess deal tries many layouts, so a set here has one bit for each square, and two spare
columns that keep shifts from wrapping round.
"""

from functools import lru_cache

from mineduel.grid import Grid, Square, Squares

Bits = int

_SPARE = 2


class _Plane:
    """A grid's sets in the narrow form."""

    def __init__(self, grid: Grid) -> None:
        self.grid = grid
        self.stride = stride = grid.cols + _SPARE
        self.margin = 3 * stride + 3
        self.all = self.narrow(grid.all)
        block = {y * stride + x for y in (-1, 0, 1) for x in (-1, 0, 1)}
        self.pairs = []
        """The steps from a number to the squares that only it touches, and to its partner's."""
        for apart in {a + b for a in block for b in block} - {0}:
            other = {step + apart for step in block}
            self.pairs.append((apart, sorted(block - other), sorted(other - block)))

    def narrow(self, squares: Squares) -> Bits:
        text, cols = self.grid.text(squares), self.grid.cols
        rows = (text[start : start + cols] for start in range(0, len(text), cols))
        return int(("0" * _SPARE).join(rows)[::-1], 2) << self.margin

    def wide(self, bits: Bits) -> Squares:
        text = f"{bits >> self.margin:b}"[::-1].ljust(self.stride * self.grid.rows, "0")
        rows = (text[start : start + self.grid.cols] for start in range(0, len(text), self.stride))
        return int("".join(rows)[::-1], 16)

    def spread(self, bits: Bits) -> Bits:
        row = bits | bits << 1 | bits >> 1
        return row | row << self.stride | row >> self.stride


_plane_of = lru_cache(maxsize=2)(_Plane)


def left_undecided(grid: Grid, layout: Squares, start: Square) -> Squares:
    """The squares that logic cannot settle from this safe first dig. With none, no guess is due."""
    plane = _plane_of(grid)
    spread, mines = plane.spread, plane.narrow(layout)
    safe = plane.all ^ mines
    undecided = plane.all ^ plane.narrow(1 << 4 * start)
    while (hidden := undecided & mines) and (unopened := undecided ^ hidden):
        numbers, near_mine, near_safe = safe ^ unopened, spread(hidden), spread(unopened)
        settled = spread(numbers & (near_mine ^ near_safe)) & undecided
        settled = settled or _by_pairs(plane, numbers & near_mine, hidden, unopened) & undecided
        if not settled:
            return plane.wide(undecided)
        undecided ^= settled
    return 0


def _by_pairs(plane: _Plane, clues: Bits, mines: Bits, safe: Bits) -> Bits:
    margin, settled = plane.margin, 0
    # Shifting left first lets every step, forwards or back, be a shift to the right.
    far_clues, far_mines, far_safe = clues << margin, mines << margin, safe << margin
    for apart, own, partners in plane.pairs:
        needy = clues & far_clues >> margin + apart
        for far, steps in (far_safe, own), (far_mines, partners):
            for step in steps:
                if not needy:
                    break
                needy &= ~(far >> margin + step)
        if needy:
            for step in own + partners:
                settled |= needy << margin + step
    return settled >> margin
