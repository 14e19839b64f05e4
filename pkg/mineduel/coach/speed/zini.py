"""ZiNi: a greedy estimate of the fewest clicks that clear a known layout, with flags and chords."""

from mineduel.grid import Square, only
from mineduel.referee.layout import Layout
from mineduel.referee.measures import units

_NEVER = -100


def zini(layout: Layout) -> int:
    """Make the chord that saves most clicks, and with none that saves any, dig."""
    grid, unit_of = layout.grid, units(layout)
    is_mine, is_blank = grid.values(layout.mines), grid.values(layout.blanks)
    opened, flags, cleared = set[Square](), set[Square](), set[int]()

    def saving(square: Square) -> int:
        if is_mine[square] or is_blank[square]:
            return _NEVER
        beside = grid.neighbours[square]
        gained = len({unit_of[at] for at in beside if at in unit_of} - cleared)
        opening = square not in opened and square not in unit_of
        return gained - sum(is_mine[at] and at not in flags for at in beside) - 1 - opening

    # By columns, which is how other programs break ties.
    order = sorted(range(grid.size), key=grid.xy)
    place = {square: at for at, square in enumerate(order)}
    savings, clicks, waiting = [*map(saving, order)], 0, iter(order)
    total = len(set(unit_of.values()))
    while len(cleared) < total:
        if (best := max(savings)) >= 0:
            square = order[savings.index(best)]
            raised = {at for at in grid.neighbours[square] if is_mine[at]} - flags
            clicks += (square not in opened) + len(raised) + 1
            dug = grid.spread(only(square)) & layout.safe
        else:
            square = next(at for at in waiting if at in unit_of and at not in opened)
            raised, dug, clicks = set(), only(square), clicks + 1
        fresh = set(grid.listed(layout.flood(dug))) - opened
        opened |= fresh
        flags |= raised
        cleared |= {unit_of[at] for at in fresh if at in unit_of}
        for at in {near for each in fresh | raised for near in (each, *grid.neighbours[each])}:
            savings[place[at]] = saving(at)
    return clicks
