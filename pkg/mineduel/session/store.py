"""The page's storage, as one request sees it.

The page sends what is stored, and what it could not store: because storage was full or blocked,
or because another tab had written there meanwhile. Each of those is merged in and written again.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypedDict, TypeVar, cast

from mineduel.errors import BadInputError, NewerVersionError
from mineduel.messages import say
from mineduel.profile import learning, merging, settings, version1
from mineduel.profile.model import ID_LENGTH, Profile
from mineduel.schema import Json, checked, dumped, fits, parsed
from mineduel.session.saved import SavedGame, further, upgraded_game

T = TypeVar("T")

FAMILY = "mineduel."
PREFIX = f"{FAMILY}v1."
"""Starts every key. The version is in each value, so that an older tab leaves a newer one alone."""
VERSION = 2
SETTINGS, PROFILE, GAME, CLOCK, DAMAGED = "settings", "profile", "game.", "clock.", "damaged."
LEARNING = "learning"
MATCH = "match."
"""A duel at a distance. An old copy would reopen a draw, so none is merged or exported."""
RECENT = "recent."
"""Where version 1 kept its finished games."""


class Write(TypedDict):
    """A change for the page to make."""

    key: str
    text: str | None
    """None removes the key. A removal that fails is not remembered, but decided afresh."""
    after: list[str]
    """Keys that must have been written first, lest something be lost."""


class Listed(TypedDict):
    """What a list needs of a stored match."""

    rival: str
    live: bool
    changed: int


class Kind(NamedTuple, Generic[T]):
    """How one sort of value is read and merged."""

    shape: type[T]
    upgraded: Callable[["Store", str, Json], T]
    merged: Callable[[T, T], T]


class Store:
    """Keys are given without the prefix."""

    def __init__(self, stored: dict[str, str], unsaved: dict[str, str]) -> None:
        self.stored = stored
        self.damaged: set[str] = set()
        self.newer: set[str] = set()
        self.lost_match = any(key.startswith(PREFIX + MATCH) for key in unsaved)
        self._changes: dict[str, str | None] = {}
        for key, text in unsaved.items():
            self._retry(key, text)

    def keys(self, start: str) -> list[str]:
        """The keys that begin so."""
        whole = (key for key in self.stored | self._changes if key.startswith(PREFIX + start))
        return [key.removeprefix(PREFIX) for key in whole if self._text(key) is not None]

    def read(self, key: str, kind: Kind[T]) -> T | None:
        """A value, or None if there is none that can be used."""
        text = self._text(PREFIX + key)
        try:
            return None if text is None else self.decode(key, text, kind)
        except BadInputError as error:
            self.give_up(key, error)
            return None

    def decode(self, key: str, text: str, kind: Kind[T]) -> T:
        """The value that this text holds, in today's shape."""
        version, value = _opened(text, cast(Any, kind.shape))
        found: T = kind.upgraded(self, key, value) if version < VERSION else value
        return found

    def is_outdated(self, key: str) -> bool:
        """Whether a value still has version 1's shape."""
        return version_of(self._text(PREFIX + key) or "") == 1

    def write(self, key: str, value: Any) -> None:  # noqa: ANN401
        """Store a value of one of the kinds."""
        self._changes[PREFIX + key] = dumped(value | {"version": VERSION})

    def restore(self, whole_key: str, text: str) -> None:
        """Store text that is not ours to read, unless something is there."""
        if self._text(whole_key) is None:
            self._changes[whole_key] = text

    def remove(self, key: str) -> None:
        """Remove a value, once all that is being written is safely stored."""
        if self._text(PREFIX + key) is not None:
            self._changes[PREFIX + key] = None

    def give_up(self, key: str, error: BadInputError) -> None:
        """Leave a newer version's value alone, and set a damaged one aside."""
        text = self._text(PREFIX + key)
        if isinstance(error, NewerVersionError):
            self.newer.add(key)
        elif text is not None and key.startswith(MATCH):
            self.remove(key)  # a copy would go into exports, keys and all
        elif text is not None:
            self._changes |= {PREFIX + DAMAGED + key: text, PREFIX + key: None}
            self.damaged.add(key)

    def writes(self) -> tuple[list[Write], dict[str, str]]:
        """What the page should store, in order, and what it must only remember."""
        changes = {key: text for key, text in self._changes.items() if text != self.stored.get(key)}
        withheld = {
            key: text
            for key, text in changes.items()
            if text is not None and version_of(self.stored.get(key, "")) > VERSION
        }
        copies = [key for key in changes if key.startswith(PREFIX + DAMAGED)]
        values = [k for k in changes if changes[k] is not None and k not in (*copies, *withheld)]
        writes: list[Write] = []
        for key in (*copies, *values, *(key for key in changes if changes[key] is None)):
            after = values if changes[key] is None else []
            if key.removeprefix(PREFIX) in self.damaged:
                after = [PREFIX + DAMAGED + key.removeprefix(PREFIX)]
            writes.append({"key": key, "text": changes[key], "after": after})
        return writes, withheld

    def _text(self, whole_key: str) -> str | None:
        return self._changes.get(whole_key, self.stored.get(whole_key))

    def _retry(self, whole_key: str, text: str) -> None:
        key = whole_key.removeprefix(PREFIX)
        if key.startswith(MATCH):
            return
        kind = kind_at(key)
        if not kind:
            self._changes[whole_key] = text
            return
        there = self.read(key, kind)
        try:
            ours = self.decode(key, text, kind)
            self.write(key, kind.merged(there, ours) if there else ours)
        except BadInputError:
            self._changes[whole_key] = text


def version_of(text: str) -> int:
    """A stored value's version, or 0 if it has none."""
    value = _parsed(text)
    return value["version"] if isinstance(value, dict) and fits(int, value.get("version")) else 0


_parsed = lru_cache(maxsize=128)(parsed)


@lru_cache(maxsize=128)  # the profile comes with every move, and seldom differs
def _opened(text: str, shape: type) -> tuple[int, Any]:
    version, value = version_of(text), _parsed(text)
    if version > VERSION:
        raise NewerVersionError(say("storage-newer"))
    if not version:
        raise BadInputError(say("refused-bad-value", name="'version'"))
    return version, checked(shape, value) if version == VERSION else value


def _upgraded_profile(store: Store, _key: str, value: Json) -> Profile:
    ids = {key.removeprefix(GAME)[:ID_LENGTH] for key in store.keys(GAME)}
    return version1.upgraded_profile(value, ids)


def _upgraded_game(store: Store, key: str, value: Json) -> SavedGame:
    """Version 1 showed every game with the names in the settings."""
    options = settings.in_force(store.read(SETTINGS, CHOSEN) or settings.NONE_CHOSEN)
    return upgraded_game(key.partition(".")[2], value, [options[name] for name in settings.NAMES])


CHOSEN = Kind(settings.Chosen, lambda _, __, old: version1.upgraded_settings(old), settings.merged)
PROFILES = Kind(Profile, _upgraded_profile, merging.merged)
GAMES = Kind(SavedGame, _upgraded_game, further)
LEARNT = Kind(learning.Learning, lambda *_: learning.NOTHING_LEARNT, learning.merged)
LISTED = Kind(Listed, lambda _, __, value: checked(Listed, value), lambda stored, _: stored)


def kind_at(key: str) -> Kind[Any] | None:
    """What a key holds, if it is ours to read."""
    kinds: dict[str, Kind[Any]] = {SETTINGS: CHOSEN, PROFILE: PROFILES, GAME: GAMES, RECENT: GAMES}
    kinds[LEARNING] = LEARNT
    return kinds.get("".join(key.partition(".")[:2]))
