"""Proofs and chances in plain sentences."""

from mineduel.grid import Square, set_of
from mineduel.solver.proofs import Proof, number_at, proved_by
from mineduel.view import View

_WALLS = {"1-2-2-1": (1, 2, 2, 1), "1-2-1": (1, 2, 1)}


def percent(chance: float) -> int:
    """A whole percentage that is 0 or 100 only for a sure thing."""
    rounded = round(chance * 100)
    return rounded if chance in (0, 1) else min(max(rounded, 1), 99)


def counted(count: int, noun: str) -> str:
    """Such as `1 mine` or `2 mines`."""
    return f"{count} {noun}" + ("" if count == 1 else "s")


def handed_over(mean: float) -> str:
    """The sure mines that a move gives the rival."""
    return f"{mean:.1f} sure mines on average" if mean >= 0.05 else "next to nothing"


def explain(view: View, proof: Proof, mine: bool) -> str:
    """Why the square is a mine, or safe."""
    if proof.counts_mines:
        reason = _by_count(view, proof, mine)
    elif len(proof.numbers) == 1:
        reason = _by_one(view, proof.numbers[0], mine)
    elif len(proof.numbers) == 2:
        reason = _by_two(view, *proof.numbers, mine=mine)
    else:
        reason = _by_set(view, proof, mine)
    sentence = f"{reason}, so this square is {'a mine' if mine else 'safe'}."
    wall = None if proof.counts_mines else _wall(view, proof.numbers)
    return f"{sentence} It is the {wall} pattern." if wall else sentence


def _by_one(view: View, place: Square, mine: bool) -> str:
    shown, lacking = view.cells[place], number_at(view, place).lacking
    if mine:
        room = counted(lacking, "closed neighbour")
        return f"The {shown} lacks {counted(lacking, 'mine')} and has just {room}"
    return "A blank touches no mine" if shown == "0" else f"The {shown} lacks no mine"


def _by_two(view: View, place: Square, partner: Square, mine: bool) -> str:
    near, far = _called(view, place, partner), _called(view, partner, place)
    lacking = counted(number_at(view, place).lacking, "mine")
    if mine:
        most = number_at(view, partner).lacking
        shared = f"the squares it shares with the {far}"
        return f"The {near} lacks {lacking}, and {shared} can hold only {most}"
    return f"The {far} puts {lacking} in the squares it shares with the {near}, which needs no more"


def _by_set(view: View, proof: Proof, mine: bool) -> str:
    for place in proof.numbers:
        closed, lacking = number_at(view, place)
        if proof.square not in closed:
            continue
        others = set_of(other for other in proof.numbers if other != place)
        settled = (proved_by(view, others, not mine) & set_of(closed)).bit_count()
        if settled == (len(closed) - lacking if mine else lacking):
            shown = view.cells[place]
            if mine:
                return f"The other marked numbers leave the {shown} beside it no square to spare"
            return f"The other marked numbers prove every mine of the {shown} beside it"
    supposing = "without a mine here" if mine else "with a mine here"
    return f"The {len(proof.numbers)} marked numbers cannot all be met {supposing}"


def _by_count(view: View, proof: Proof, mine: bool) -> str:
    if not view.mines_left:
        return "Every mine has been found"
    left = counted(view.mines_left, "mine")
    if not proof.numbers:
        return f"Every closed square is needed for the {left} left"
    if mine:
        return f"The marked numbers leave too little room elsewhere for the {left} still hidden"
    return f"The marked numbers use up the {left} still hidden without it"


def _called(view: View, place: Square, other: Square) -> str:
    """A number by its value, and by its side if the other one has the same."""
    shown = view.cells[place]
    if shown != view.cells[other]:
        return shown
    (x, y), (other_x, other_y) = view.grid.xy(place), view.grid.xy(other)
    if x != other_x:
        return f"{'left' if x < other_x else 'right'} {shown}"
    return f"{'upper' if y < other_y else 'lower'} {shown}"


def _wall(view: View, numbers: tuple[Square, ...]) -> str | None:
    """The name of a straight wall that holds all these numbers, if there is one."""
    grid = view.grid
    if len(numbers) < 2:
        return None
    for step, across in (1, 1), (grid.cols, 0):
        for name, pattern in _WALLS.items():
            for first in range(max(numbers) - (len(pattern) - 1) * step, min(numbers) + 1, step):
                run = range(first, first + len(pattern) * step, step)
                if set(numbers) <= set(run) and _is_wall(view, run, pattern, across):
                    return name
    return None


def _is_wall(view: View, run: range, pattern: tuple[int, ...], across: int) -> bool:
    grid = view.grid
    if run[0] < 0 or run[-1] >= grid.size or not all(view.cells[s].isdigit() for s in run):
        return False
    numbers = [number_at(view, place) for place in run]
    own_lines = {grid.xy(place)[across] for place in run}
    # The 1s at the ends may also touch squares round a corner.
    closed_lines = {grid.xy(square)[across] for two in numbers[1:-1] for square in two.closed}
    faced = all(len(two.closed) == 3 for two in numbers[1:-1])
    straight = faced and len(own_lines) == len(closed_lines) == 1
    return straight and tuple(number.lacking for number in numbers) == pattern
