"""Classic games played by logic and the safest guess. It runs in Pyodide too, with no tools."""

from collections.abc import Iterator
from time import perf_counter

import mineduel
from mineduel.fields import FIELDS, Field
from mineduel.formats.position import write_position
from mineduel.referee import Move, Setup, State, begin, play
from mineduel.solver.estimate import chances_or_estimate


def states_of(field: Field, seed: int) -> Iterator[State]:
    """A game from its first dig: solve, open every safe square or else the safest, repeat."""
    middle = field.grid.square(field.cols // 2, field.rows // 2)
    state = play(begin(Setup("classic", 1, field, seed)), Move("dig", middle))
    yield state
    while not state.over:
        view = state.view()
        chances, closed = chances_or_estimate(view)[0], view.closed_squares()
        safe = [square for square in closed if not chances[square]]
        for square in safe or [min(closed, key=chances.__getitem__)]:
            if not state.over and not state.opened >> 4 * square & 1:
                state = play(state, Move("dig", square))
        yield state


def positions(field: str, games: int) -> list[str]:
    """Every position that such games had to solve."""
    played = (states_of(FIELDS["classic"][field], seed) for seed in range(games))
    return [write_position(state.view()) for states in played for state in states if not state.over]


def time_chances(lines: list[str]) -> float:
    """Seconds for `mineduel.chances`, which keeps nothing from one position to the next."""
    start = perf_counter()
    for line in lines:
        mineduel.chances(line)
    return perf_counter() - start


def time_per_square(field: Field, games: int) -> float:
    """Seconds for each square opened."""
    start, opened = perf_counter(), 0
    for seed in range(games):
        *_, end = states_of(field, seed)
        opened += end.opened.bit_count()
    return (perf_counter() - start) / opened
