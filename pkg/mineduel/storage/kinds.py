"""Every stored type, with its version and its chain of steps."""

from typing import Any, TypedDict

from mineduel.schema import Json, checked, parsed
from mineduel.storage import (
    dailies,
    ladder,
    learning,
    merging,
    series,
    settings,
    version1,
    version2,
    worth,
)
from mineduel.storage.games import SavedGame, further
from mineduel.storage.profile import EMPTY, ID_LENGTH, Profile
from mineduel.storage.store import MATCH, Kind, Store

CLOCK = "clock."
"""Written by a page that is closing, which has no time to ask the engine."""
RECENT = "recent."
"""Where version 1 kept its finished games."""


class Listed(TypedDict):
    """What a visit needs to know of a stored match."""

    changed: int
    """When its game last moved on."""
    faced: bool
    """Whether it is what the player was last doing."""


def unchanged(_store: Store, _name: str, value: Json) -> Json:
    """The step to a version that only adds a field, which an older tab would drop."""
    return value


def _match_2(_store: Store, _name: str, value: Json) -> Json:
    return value | {"faced": value.get("live")}


def _profile_1(store: Store, _: str, value: Json) -> Json:
    return version1.profile(value, {name[:ID_LENGTH] for name in store.sizes(GAME.key)})


def _game_1(store: Store, name: str, value: Json) -> Json:
    """Every game was shown with the names in the settings."""
    options = settings.in_force(store.get(SETTINGS))
    return version1.game(name, value, [options[each] for each in settings.PAIR])


def _profile_2(store: Store, _: str, value: Json) -> Json:
    games = [parsed(store.text(GAME.key + name)) for name in store.names(GAME.key)]
    old = checked(Profile, value)
    profile, days, pairs, options = version2.profile(value, games)
    store.put(DAILIES, dailies.merged(store.get(DAILIES), days))
    store.put(SERIES, series.merged(store.get(SERIES), pairs))
    games += [parsed(store.text(RECENT + name)) for name in store.names(RECENT)]
    store.put(LADDER, ladder.merged(store.get(LADDER), version2.stars(old, games)))
    store.put(SETTINGS, settings.merged(store.get(SETTINGS), options))
    return profile


def _game_2(store: Store, _: str, value: Json) -> Json:
    return version2.game(value, store.get(PROFILE)["cleared"]["value"])


SETTINGS = Kind(
    "settings",
    settings.Chosen,
    3,
    {1: lambda _, __, old: version1.settings(old), 2: lambda _, __, old: version2.settings(old)},
    settings.merged,
    settings.NONE_CHOSEN,
)
LADDER = Kind("ladder", ladder.Ladder, 1, {}, ladder.merged, ladder.UNCLIMBED)
SERIES = Kind("series", series.Series, 1, {}, series.merged, series.NO_SERIES, LADDER.key)
DAILIES = Kind("dailies", dailies.Dailies, 1, {}, dailies.merged, dailies.NO_DAILIES, SERIES.key)
PROFILE = Kind(
    "profile", Profile, 3, {1: _profile_1, 2: _profile_2}, merging.merged, EMPTY
)._replace(after=DAILIES.key, is_news=worth.has_new_results)
LEARNING = Kind(
    "learning", learning.Learning, 3, {2: unchanged}, learning.merged, learning.NOTHING_LEARNT
)._replace(is_news=worth.has_new_learning)
GAME = Kind("game.", SavedGame, 3, {1: _game_1, 2: _game_2}, further)
"""Unfinished, or yet to be counted."""
PAST = GAME._replace(key="past.", after=PROFILE.key)
"""Finished and counted. The page sends these only when asked."""
LISTED = Kind(MATCH, Listed, 3, {2: _match_2})

VALUES: list[Kind[Any]] = [SETTINGS, LADDER, SERIES, DAILIES, PROFILE, LEARNING]
KINDS = [*VALUES, GAME, PAST, GAME._replace(key=RECENT)]
"""All that can be exported."""
