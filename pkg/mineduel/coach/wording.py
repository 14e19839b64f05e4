"""Proofs and chances in plain sentences."""

from mineduel.grid import Square, set_of
from mineduel.messages import Message, say
from mineduel.solver.proofs import Proof, number_at, proved_by
from mineduel.view import View

_WALLS = {"1-2-2-1": (1, 2, 2, 1), "1-2-1": (1, 2, 1)}

READABLE = 12
"""The most marked numbers that a person will follow in a proof by the count."""
LIKELIER = 0.08
"""A square with this much more chance of a mine than the one advised makes a player wonder."""


def percent(chance: float) -> int:
    """A whole percentage that is 0 or 100 only for a sure thing."""
    rounded = round(chance * 100)
    return rounded if chance in (0, 1) else min(max(rounded, 1), 99)


def explain(view: View, proof: Proof, mine: bool) -> list[Message]:
    """Why the square is a mine, or safe."""
    if proof.counts_mines:
        return _by_count(view, proof, mine)
    if len(proof.numbers) == 1:
        reason = _by_one(view, proof.numbers[0], mine)
    elif len(proof.numbers) == 2:
        reason = (_mine_by_two if mine else _safe_by_two)(view, *proof.numbers)
    else:
        reason = _by_set(view, proof, mine)
    wall = _wall(view, proof.numbers)
    return [reason, say("proof-pattern", pattern=wall)] if wall else [reason]


def _by_one(view: View, place: Square, mine: bool) -> Message:
    number, lacking = int(view.cells[place]), number_at(view, place).lacking
    if not mine:
        return say("proof-one-safe", number=number) if number else say("proof-blank-safe")
    if lacking == number:
        return say("proof-one-mine", number=number)
    return say("proof-one-more-mine", number=number, lacking=lacking)


def _mine_by_two(view: View, place: Square, partner: Square) -> Message:
    near, far = _named(view, place, partner), _named(view, partner, place)
    lacking, most = number_at(view, place).lacking, number_at(view, partner).lacking
    if not most:
        return say("proof-two-mine-met", near=near, far=far, lacking=lacking)
    if lacking == int(view.cells[place]):
        return say("proof-two-mine", near=near, far=far, lacking=lacking, most=most)
    return say("proof-two-more-mine", near=near, far=far, lacking=lacking, most=most)


def _safe_by_two(view: View, place: Square, partner: Square) -> Message:
    near, far = _named(view, place, partner), _named(view, partner, place)
    own, other = number_at(view, place), number_at(view, partner)
    if other.lacking == len(other.closed):
        return say("proof-two-safe-full", near=near, far=far, mines=other.lacking)
    if not (room := len(other.closed - own.closed)):
        return say("proof-two-safe-inside", near=near, far=far, lacking=own.lacking)
    return say("proof-two-safe", near=near, far=far, room=room, lacking=own.lacking)


def _by_set(view: View, proof: Proof, mine: bool) -> Message:
    for place in proof.numbers:
        closed, lacking = number_at(view, place)
        if proof.square not in closed:
            continue
        others = set_of(other for other in proof.numbers if other != place)
        settled = (proved_by(view, others, not mine) & set_of(closed)).bit_count()
        if settled == (len(closed) - lacking if mine else lacking):
            number = int(view.cells[place])
            if mine:
                return say("proof-others-mine", number=number)
            return say("proof-others-safe", number=number)
    if mine:
        return say("proof-set-mine", numbers=len(proof.numbers))
    return say("proof-set-safe", numbers=len(proof.numbers))


def _by_count(view: View, proof: Proof, mine: bool) -> list[Message]:
    left, numbers = view.mines_left - proof.granted, len(proof.numbers)
    if not left:
        return [say("proof-all-placed" if proof.granted else "proof-all-found")]
    granted = [say("proof-granted", mines=proof.granted, left=left)] if proof.granted else []
    if not numbers:
        return [*granted, say("proof-all-needed", left=left)]
    if set(view.grid.neighbours[proof.square]).isdisjoint(proof.numbers):
        said = "proof-count-mine" if mine else "proof-count-safe"
    else:
        said = "proof-exact-count-mine" if mine else "proof-exact-count-safe"
    return [*granted, say(said, numbers=numbers, left=left)]


def _named(view: View, place: Square, other: Square) -> Message:
    """A number, told apart from another with the same digit."""
    side = _side(view, place, other) if view.cells[place] == view.cells[other] else "none"
    return say("proof-number", number=int(view.cells[place]), side=side)


def _side(view: View, place: Square, other: Square) -> str:
    (x, y), (other_x, other_y) = view.grid.xy(place), view.grid.xy(other)
    if x != other_x:
        return "left" if x < other_x else "right"
    return "upper" if y < other_y else "lower"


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
    # Found mines make a wall read one way and work another. A name fits only if the two agree.
    shown = tuple(int(view.cells[place]) for place in run)
    return straight and shown == tuple(number.lacking for number in numbers) == pattern
