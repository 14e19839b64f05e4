"""What the guesser weighs in a square. Each type holds the signs, or else their weights."""

from typing import NamedTuple, TypeVar


class Site(NamedTuple):
    """What can be said of a square without looking ahead."""

    chance: float = 0
    """Of a mine."""
    threat: float = 0
    """The chance of a 50/50 that opening it now would head off, given that it is safe."""
    far: float = 0
    """1 if it touches no number."""
    hemmed: float = 0
    """1 if one clue holds all its neighbours in doubt."""
    neighbours: float = 0
    """Those in doubt."""
    doubt: float = 0
    """The variance of its number, were its neighbours independent."""


class Sight(NamedTuple):
    """What follows a square, given that it is safe."""

    first: float = 0
    """The risk of the best next move."""
    second: float = 0
    """That of the best but one."""
    plenty: float = 0
    """The chance that it proves three squares safe which may tell more."""
    cleared: float = 0
    """The variance that it takes out of the other squares."""


class Weights(NamedTuple):
    """With none, the safest square is the best."""

    glance: Site = Site()
    """For a first impression, which picks the squares to look ahead from."""
    site: Site = Site()
    sight: Sight = Sight()


Signs = TypeVar("Signs", Site, Sight)


def weighed(signs: Signs, weights: Signs) -> float:
    """In a plain loop, since `sum` rounds differently from one Python to the next."""
    total = 0.0
    for sign, weight in zip(signs, weights, strict=True):
        total += sign * weight
    return total
