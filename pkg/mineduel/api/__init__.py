"""The page's only door: a JSON request in, a JSON reply out.

The page holds each game as a record and sends it with every request, so nothing here matters
after a call returns.
"""

import json
from collections.abc import Callable
from importlib import import_module

from mineduel.api import playing, profile  # noqa: F401 so that a snapshot holds both
from mineduel.api.request import Json, Request
from mineduel.bots import DEFAULT_LEVEL, LEVELS
from mineduel.errors import (
    BadInputError,
    IllegalMoveError,
    MineDuelError,
    NewerVersionError,
    TooDenseError,
    quoted,
)
from mineduel.fields import DAILY, FIELDS, MIN_DEALT_SIDE, default_field
from mineduel.grid import MAX_SIDE
from mineduel.referee.daily import DAILY_FIELD, DAILY_LEVEL

__all__ = ["catalog", "handle"]

_OPERATIONS = {
    "playing": ("deal", "custom", "resume", "act", "reach", "computer"),
    "profile": ("standing", "settle", "merge", "overview", "clear"),
    "coaching": ("hint", "chances"),
    "reviewing": ("position", "review", "summary", "retry"),
    "sharing": ("share", "follow"),
    "importing": ("load",),
}
"""Functions by module. Those that a first move does not need are imported on first use."""

_ERROR_KINDS: dict[type[MineDuelError], str] = {
    IllegalMoveError: "illegal",
    NewerVersionError: "newer",
    TooDenseError: "dense",
    profile.DamagedProfileError: "profile",
}


def handle(text: str) -> str:
    """Answer one request. A refusal is `{"error": {"kind": ..., "message": ...}}`."""
    try:
        request = Request.parse(text)
        reply = _operation(request.text("op"))(request)
    except MineDuelError as error:
        reply = {"error": {"kind": _ERROR_KINDS.get(type(error), "input"), "message": str(error)}}
    except ModuleNotFoundError as error:
        if error.name != "numpy":
            raise
        reply = {"error": {"kind": "numpy", "message": "numpy is not loaded yet"}}
    return json.dumps(reply, separators=(",", ":"))


def _operation(name: str) -> Callable[[Request], Json]:
    for module, names in _OPERATIONS.items():
        if name in names:
            found: Callable[[Request], Json] = getattr(import_module(f"{__name__}.{module}"), name)
            return found
    raise BadInputError(f"there is no operation {quoted(name)}")


def catalog() -> Json:
    """What the page needs to draw before Python is up. The build writes it out."""
    return {
        "fields": {
            game: {
                name: field._asdict() | {"needed": field.needed} for name, field in named.items()
            }
            for game, named in FIELDS.items()
        },
        "defaultFields": {
            f"{game}-{players}": default_field(game, players)
            for game in FIELDS
            for players in (1, 2)
        },
        "daily": {"name": DAILY, "field": DAILY_FIELD, "level": DAILY_LEVEL},
        "sides": (MIN_DEALT_SIDE, MAX_SIDE),
        "levels": LEVELS,
        "defaultLevel": DEFAULT_LEVEL,
    }
