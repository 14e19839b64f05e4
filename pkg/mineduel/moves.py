"""What a side can do. The referee judges moves, and the computer chooses them."""

from typing import Literal, NamedTuple

from mineduel.grid import Square

MoveKind = Literal["dig", "flag", "chord", "bomb"]


class Move(NamedTuple):
    """One action by the mover."""

    kind: MoveKind
    square: Square
    wait: int = 0
    """Milliseconds on the clock since the move before."""
