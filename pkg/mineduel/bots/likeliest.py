"""The choice that several levels share."""

from mineduel.grid import Square
from mineduel.view import View


def likeliest(view: View, chances: list[float]) -> list[Square]:
    """The closed squares that tie for the highest chance, in reading order."""
    closed = view.closed_squares()
    most = max([chances[square] for square in closed])
    return [square for square in closed if chances[square] == most]
