"""Reading JSON that anyone may have written."""

import json
import re
from typing import Any, TypeVar

from mineduel.errors import BadInputError, quoted

Json = dict[str, Any]
T = TypeVar("T")

MAX_LENGTH = 4_000_000
_LATEST_MS = 2**45


class Request:
    """A JSON object whose values are checked as they are read."""

    def __init__(self, values: object) -> None:
        if not isinstance(values, dict):
            raise BadInputError(f"expected a JSON object, not {type(values).__name__}")
        self.values: Json = values

    @classmethod
    def parse(cls, text: str) -> "Request":
        """The request that this JSON text holds."""
        if len(text) > MAX_LENGTH:
            raise BadInputError("the request is too large")
        try:
            values = json.loads(text)
        except (ValueError, RecursionError) as error:
            raise BadInputError("the request is not JSON") from error
        return cls(values)

    def has(self, name: str) -> bool:
        """Whether a value is given."""
        return self.values.get(name) is not None

    def text(self, name: str) -> str:
        """A string."""
        return self._typed(name, str, "text")

    def switch(self, name: str) -> bool:
        """True or false, and false if absent."""
        return self.has(name) and self._typed(name, bool, "true or false")

    def whole(self, name: str, lowest: int = 0, highest: int = 2**53) -> int:
        """A whole number within these bounds."""
        value = self._typed(name, int, "a whole number")
        if not lowest <= value <= highest:
            raise BadInputError(f"{quoted(name)} must be {lowest} to {highest}")
        return value

    def part(self, name: str) -> "Request":
        """An object inside this one, empty if absent."""
        return Request(self._typed(name, dict, "an object") if self.has(name) else {})

    def parts(self, name: str) -> list["Request"]:
        """A list of objects."""
        return [Request(values) for values in self._typed(name, list, "a list")]

    def wholes(self, name: str) -> list[int]:
        """A list of whole numbers."""
        return [Request({name: value}).whole(name) for value in self._typed(name, list, "a list")]

    def fraction(self, name: str) -> float:
        """A number from 0 to 1."""
        value = self.values.get(name)
        if not isinstance(value, int | float) or not 0 <= value <= 1:
            raise BadInputError(f"{quoted(name)} must be a number from 0 to 1")
        return value

    def now(self) -> int:
        """The page's time of day, in milliseconds since 1970 began."""
        return self.whole("now", 0, _LATEST_MS) if self.has("now") else 0

    def seed(self) -> int:
        """128 random bits, written in hex."""
        seed = self.text("seed")
        if not re.fullmatch("[0-9a-f]{32}", seed):
            raise BadInputError("the seed must be 32 hex digits")
        return int(seed, 16)

    def _typed(self, name: str, kind: type[T], wanted: str) -> T:
        value = self.values.get(name)
        if type(value) is not kind:
            raise BadInputError(f"{quoted(name)} must be {wanted}")
        return value
