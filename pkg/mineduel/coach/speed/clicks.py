"""The clicks that a game could have done without."""

from collections.abc import Sequence
from typing import NamedTuple

from mineduel import referee
from mineduel.grid import Square, agreeing, only
from mineduel.referee import Move, Setup


class Waste(NamedTuple):
    """Moves, by their indexes."""

    flags: set[int]
    """Those that no chord used, and their taking down."""
    chords: set[int]
    """Those that opened nothing."""
    digs: set[int]
    """Those on a flood's edge, and those beside a number that an earlier dig could have chorded."""


def waste_of(setup: Setup, moves: Sequence[Move]) -> Waste:
    """A flood's edge is known only with hindsight, as 3BV counts it."""
    state, waste = referee.begin(setup), Waste(set(), set(), set())
    grid, raised, passed_over = state.grid, dict[Square, int](), 0
    for index, move in enumerate(moves):
        before, (state, effects) = state, referee.judge(state, move)
        if move.kind == "flag":
            waste.flags.add(index)
            raised[move.square] = index
        elif not effects.dug:
            waste.chords.add(index)
        elif move.kind == "chord":
            beside = grid.listed(grid.spread(only(move.square)) & before.flags)
            waste.flags.difference_update(raised[flag] for flag in beside)
        elif (layout := state.layout) and before.started and not state.hit:
            around = grid.spread(only(move.square))
            is_edge = around & layout.blanks and not only(move.square) & layout.blanks
            if is_edge or around & passed_over:
                waste.digs.add(index)
            passed_over |= agreeing(
                layout.numbers, grid.tally(before.flags), around & before.opened
            )
    return waste
