"""A small random generator, so that a seed deals the same field on every Python.

It is a 128-bit linear congruential generator with PCG's XSL-RR output. Saved games depend on
every detail here, and test vectors pin them.
"""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")

_BITS_64 = (1 << 64) - 1
_BITS_128 = (1 << 128) - 1
_MULTIPLIER = 0x2360ED051FC65DA44385DF649FCCF645
_INCREMENT = 0x5851F42D4C957F2D14057B7EF767814F


def _stir(state: int) -> int:
    for _ in range(3):
        state = (state * _MULTIPLIER + _INCREMENT) & _BITS_128
        state ^= state >> 64
    return state


class Rng:
    """A stream of random bits. Seeds that differ in any part give unrelated streams."""

    def __init__(self, *seed: int) -> None:
        self._state = 0
        for part in seed:
            self._state = _stir(self._state ^ part & _BITS_128)

    def word(self) -> int:
        """The next 64 bits."""
        state = self._state = (self._state * _MULTIPLIER + _INCREMENT) & _BITS_128
        folded, turn = (state >> 64 ^ state) & _BITS_64, state >> 122
        return (folded >> turn | folded << 64 - turn) & _BITS_64

    def seed(self) -> int:
        """128 bits, to seed something else."""
        return self.word() << 64 | self.word()

    def below(self, limit: int) -> int:
        """A whole number from 0 to `limit - 1`, all equally likely."""
        fair = (1 << 64) - (1 << 64) % limit
        while (word := self.word()) >= fair:
            pass
        return word % limit

    def choice(self, items: Sequence[T]) -> T:
        """One of the items."""
        return items[self.below(len(items))]

    def sample(self, items: Sequence[T], count: int) -> list[T]:
        """`count` different items, in random order."""
        pool = list(items)
        for taken in range(count):
            pick = taken + self.below(len(pool) - taken)
            pool[taken], pool[pick] = pool[pick], pool[taken]
        return pool[:count]
