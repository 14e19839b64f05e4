"""Reading a binary file from front to back."""

from mineduel.errors import BadInputError
from mineduel.messages import say


class Cursor:
    """A place in a replay file. Reading past its end refuses the file as cut short."""

    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name, self.at = data, name, 0

    def take(self, count: int) -> bytes:
        """The next bytes."""
        start, self.at = self.at, self.at + count
        if self.at > len(self.data):
            raise self.cut()
        return self.data[start : self.at]

    def number(self, size: int = 1) -> int:
        """An unsigned one, highest byte first."""
        return int.from_bytes(self.take(size), "big")

    def pairs(self, count: int) -> list[tuple[int, int]]:
        """The next bytes in twos."""
        data = self.take(2 * count)
        return list(zip(data[::2], data[1::2], strict=True))

    def until(self, end: bytes = b"\0") -> bytes:
        """All before the next such mark, which is passed too."""
        if (found := self.data.find(end, self.at)) < 0:
            raise self.cut()
        return self.take(found + len(end) - self.at)[: -len(end)]

    def cut(self) -> BadInputError:
        """The refusal of a file that ends too soon."""
        return BadInputError(say("refused-replay-cut", format=self.name))

    def damaged(self) -> BadInputError:
        """The refusal of one that holds what its format cannot."""
        return BadInputError(say("refused-replay-damaged", format=self.name))

    def newer(self) -> BadInputError:
        """The refusal of a version that is not known."""
        return BadInputError(say("refused-replay-newer", format=self.name))
