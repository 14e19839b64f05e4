"""Randomness that neither side controls: hash chains, and numbers drawn from a hash."""

from functools import lru_cache
from hashlib import sha256

from mineduel.rng import Rng

CHAIN_LENGTH = 260
"""A link for the start and for every square of the big field."""


@lru_cache(maxsize=4)
def chain(secret: str) -> list[str]:
    """Link 0 is the end, which is sent first. Each link is the hash of the next."""
    links = [sha256(f"chain {secret}".encode()).digest()]
    for _ in range(CHAIN_LENGTH):
        links.append(sha256(links[-1]).digest())
    return [link.hex() for link in reversed(links)]


def earlier(link: str, steps: int) -> str:
    """The link so many places nearer the end."""
    digest = bytes.fromhex(link)
    for _ in range(steps):
        digest = sha256(digest).digest()
    return digest.hex()


class Dice(Rng):
    """Whole numbers of any size, from SHA-256 of some words and a counter."""

    def __init__(self, *words: object) -> None:
        self._seed = sha256(" ".join(map(str, words)).encode()).digest()
        self._blocks = 0

    def below(self, limit: int) -> int:
        """The first run of just enough bits that is under the limit."""
        bits = (limit - 1).bit_length()
        while True:
            number = 0
            for _ in range(-(-bits // 256)):
                block = sha256(self._seed + self._blocks.to_bytes(4, "big")).digest()
                number, self._blocks = (
                    number << 256 | int.from_bytes(block, "big"),
                    self._blocks + 1,
                )
            if (number := number & (1 << bits) - 1) < limit:
                return number
