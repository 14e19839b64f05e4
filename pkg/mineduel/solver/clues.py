"""Each number as a statement about the undecided squares beside it."""

from collections.abc import Sequence
from typing import NamedTuple

from mineduel.grid import Square
from mineduel.view import View


class Clue(NamedTuple):
    """These squares hold exactly this many mines."""

    squares: tuple[Square, ...]
    """In reading order."""
    lacking: int


def clue_at(view: View, chances: Sequence[float], square: Square, number: int) -> Clue:
    """What this number on this square says, once the sure squares are taken out."""
    undecided = []
    for beside in view.grid.neighbours[square]:
        if chances[beside] == 1:
            number -= 1
        elif chances[beside]:
            undecided.append(beside)
    return Clue(tuple(undecided), number)


def clues_touching(
    view: View, chances: Sequence[float], squares: Sequence[Square], known: dict[Square, Clue]
) -> list[Clue]:
    """The different clues that hold any of these squares. `known` saves reading one twice."""
    cells, neighbours = view.cells, view.grid.neighbours
    clues: dict[Clue, None] = {}
    for square in squares:
        for beside in neighbours[square]:
            if cells[beside].isdigit():
                if beside not in known:
                    known[beside] = clue_at(view, chances, beside, int(cells[beside]))
                clues[known[beside]] = None
    return list(clues)
