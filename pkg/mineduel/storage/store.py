"""The page's storage, as one request sees it.

The page sends the values that the last reply read, and more when `UnsentError` asks. It also sends
what it could not store: because storage was full or blocked, or because another tab had written
there meanwhile. Each of those is merged in and written again.
"""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypedDict, TypeVar, cast

from mineduel.errors import BadInputError, NewerVersionError
from mineduel.messages import say
from mineduel.schema import Json, checked, dumped, fits, parsed

T = TypeVar("T")

FAMILY = "mineduel."
PREFIX = f"{FAMILY}v1."
"""Starts every key. The version is in each value, so that an older tab leaves a newer one alone."""
DAMAGED = "damaged."
MATCH = "match."
"""A duel at a distance. An old copy would reopen a draw, so none is merged or exported."""


class Write(TypedDict):
    """A change for the page to make."""

    key: str
    text: str | None
    """None removes the key. A removal that fails is not remembered, but decided afresh."""
    after: list[str]
    """Keys that must have been written first, lest something be lost."""


class Wanted(TypedDict):
    """What the page must add to a request."""

    keys: list[str]
    survey: bool
    """Every key, and the locks of other pages."""


class UnsentError(Exception):
    """The request needs more than the page sent. It has changed nothing."""

    def __init__(self, *keys: str) -> None:
        self.wanted: Wanted = {"keys": list(keys), "survey": not keys}


class Kind(NamedTuple, Generic[T]):
    """One stored type."""

    key: str
    """One that ends in a dot is followed by each value's name."""
    shape: type[T]
    version: int
    steps: dict[int, Callable[["Store", str, Json], Json]]
    """Each takes a named value from its version to the next."""
    merged: Callable[[T, T], T] = lambda stored, _: stored
    empty: T | None = None
    after: str = ""
    """The key that must be written first."""
    is_news: Callable[[T, T], bool] = lambda *_: False
    """Whether a change is a reason to ask the browser not to erase what is stored."""


class Store:
    """Keys are given without the prefix."""

    def __init__(self, stored: dict[str, str | int], surveyed: bool) -> None:
        """An empty text is a key that is absent, and a number the length of one left unsent."""
        self.stored, self.surveyed = stored, surveyed
        self.damaged: set[str] = set()
        self.newer: set[str] = set()
        self.looked_at: set[str] = set()
        self.has_news = self.lost_match = False
        self._changes: dict[str, str | None] = {}
        self._after: dict[str, str] = {}

    def sizes(self, start: str) -> dict[str, int]:
        """The length of each value whose key begins so, by the rest of that key."""
        if not self.surveyed:
            raise UnsentError
        return {
            key.removeprefix(PREFIX + start): value if isinstance(value, int) else len(value)
            for key, value in (self.stored | self._changes).items()
            if value and key.startswith(PREFIX + start)
        }

    def names(self, start: str) -> list[str]:
        """The rests of those keys, whose values are then at hand."""
        names = list(self.sizes(start))
        if unsent := [PREFIX + start + name for name in names if not self.has(start + name)]:
            raise UnsentError(*unsent)
        return names

    def has(self, key: str) -> bool:
        """Whether it can be read without asking the page again."""
        sent = self.stored.get(PREFIX + key, "" if self.surveyed else 0)
        return isinstance(sent, str) or PREFIX + key in self._changes

    def text(self, key: str) -> str:
        """A value as it is stored, or nothing."""
        if not self.has(key):
            raise UnsentError(PREFIX + key)
        self.looked_at.add(key)
        return str(self._changes.get(PREFIX + key, self.stored.get(PREFIX + key)) or "")

    def read(self, kind: Kind[T], name: str = "") -> T | None:
        """A value, or None if there is none that can be used."""
        text = self.text(kind.key + name)
        try:
            return self.decode(kind, name, text) if text else None
        except BadInputError as error:
            self.give_up(kind.key + name, error)
            return None

    def get(self, kind: Kind[T]) -> T:
        """The one value of its kind, which is empty at first."""
        return cast(T, self.read(kind) or kind.empty)

    def put(self, kind: Kind[T], value: T) -> None:
        """Change that value."""
        if value != (before := self.get(kind)):
            self.has_news |= kind.is_news(before, value)
            self.write(kind, value)

    def decode(self, kind: Kind[T], name: str, text: str) -> T:
        """The value that this text holds, taken step by step to today's shape."""
        version, value = version_of(text), cast(Json, _parsed(text))
        if version > kind.version:
            raise NewerVersionError(say("storage-newer"))
        if version == kind.version:
            return cast(T, _checked(cast(Any, kind.shape), text))
        if version not in kind.steps:
            raise BadInputError(say("refused-bad-value", name="'version'"))
        for step in range(version, kind.version):
            value = kind.steps[step](self, name, value)
        return checked(kind.shape, value)

    def write(self, kind: Kind[T], value: T, name: str = "") -> None:
        """Store a value."""
        key = kind.key + name
        if version_of(self.text(key)) > kind.version:
            self.newer.add(key)
        self._changes[PREFIX + key] = dumped(cast(Json, value) | {"version": kind.version})
        self._after[PREFIX + key] = PREFIX + kind.after

    def merge(self, kind: Kind[T], value: T, name: str = "") -> None:
        """Store a value together with whatever is there."""
        there = self.read(kind, name)
        self.write(kind, kind.merged(there, value) if there else value, name)

    def retry(self, unsaved: dict[str, str], kinds: Iterable[Kind[Any]]) -> None:
        """Take in what the page could not store."""
        for whole_key, text in unsaved.items():
            key = whole_key.removeprefix(PREFIX)
            if key.startswith(MATCH):
                self.lost_match = True
                continue
            try:
                if kind := kind_at(key, kinds):
                    name = key.removeprefix(kind.key)
                    self.merge(kind, self.decode(kind, name, text), name)
                    continue
            except BadInputError:
                pass
            self._changes[whole_key] = text

    def restore(self, whole_key: str, text: str) -> None:
        """Store text that is not ours to read, unless something is there."""
        if not self._changes.get(whole_key, self.stored.get(whole_key)):
            self._changes[whole_key] = text

    def remove(self, key: str) -> None:
        """Remove a value, once all that is being written is safely stored."""
        if self.text(key):
            self._changes[PREFIX + key] = None

    def give_up(self, key: str, error: BadInputError) -> None:
        """Leave a newer version's value alone, and set a damaged one aside."""
        if isinstance(error, NewerVersionError):
            self.newer.add(key)
        elif key.startswith(MATCH):
            self.remove(key)  # a copy would go into exports, keys and all
        elif text := self.text(key):
            self.text(DAMAGED + key)
            self._changes |= {PREFIX + DAMAGED + key: text, PREFIX + key: None}
            self.damaged.add(key)

    def writes(self) -> tuple[list[Write], dict[str, str]]:
        """What the page should store, in order, and what it must only remember."""
        changes = {k: v for k, v in self._changes.items() if (v or "") != self.stored.get(k, "")}
        withheld = {
            key: text
            for key, text in changes.items()
            if text and self.stored.get(key) and key.removeprefix(PREFIX) in self.newer
        }
        values = [key for key, text in changes.items() if text and key not in withheld]
        values.sort(key=self._rank)
        writes: list[Write] = []
        for key in (*values, *(key for key in changes if changes[key] is None)):
            after = [each for each in values if not changes[key] or each == self._after.get(key)]
            if key.removeprefix(PREFIX) in self.damaged:
                after = [PREFIX + DAMAGED + key.removeprefix(PREFIX)]
            writes.append({"key": key, "text": changes[key], "after": after})
        return writes, withheld

    def _rank(self, whole_key: str) -> int:
        return 1 + self._rank(self._after[whole_key]) if whole_key in self._after else 0


def kind_at(key: str, kinds: Iterable[Kind[Any]]) -> Kind[Any] | None:
    """What a key holds, if it is ours to read."""
    return next((kind for kind in kinds if kind.key == "".join(key.partition(".")[:2])), None)


def version_of(text: str) -> int:
    """A stored value's version, or 0 if it has none."""
    value = _parsed(text)
    return value["version"] if isinstance(value, dict) and fits(int, value.get("version")) else 0


_parsed = lru_cache(maxsize=128)(parsed)


@lru_cache(maxsize=128)  # most values come again and again, unchanged
def _checked(shape: type, text: str) -> object:
    value: Json = checked(shape, _parsed(text))
    return {name: part for name, part in value.items() if name != "version"}
