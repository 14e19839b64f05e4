"""The page's only door: a JSON request in, a JSON reply out.

The page holds each game as a record and sends it with every request, so nothing here matters
after a call returns.
"""

import json
from collections.abc import Callable

from mineduel.api import playing, profile
from mineduel.api.request import Json, Request
from mineduel.bots import DEFAULT_LEVEL, LEVELS
from mineduel.errors import (
    BadInputError,
    IllegalMoveError,
    MineDuelError,
    NewerVersionError,
    quoted,
)
from mineduel.fields import FIELDS, default_field

__all__ = ["catalog", "handle"]

_OPERATIONS: dict[str, Callable[[Request], Json]] = {
    "deal": playing.deal,
    "resume": playing.resume,
    "act": playing.act,
    "computer": playing.computer,
    "standing": profile.standing,
    "settle": profile.settle,
    "merge": profile.merge,
}

_ERROR_KINDS: dict[type[MineDuelError], str] = {
    IllegalMoveError: "illegal",
    NewerVersionError: "newer",
    profile.DamagedProfileError: "profile",
}


def handle(text: str) -> str:
    """Answer one request. A refusal is `{"error": {"kind": ..., "message": ...}}`."""
    try:
        request = Request.parse(text)
        name = request.text("op")
        if name not in _OPERATIONS:
            raise BadInputError(f"there is no operation {quoted(name)}")
        reply = _OPERATIONS[name](request)
    except MineDuelError as error:
        reply = {"error": {"kind": _ERROR_KINDS.get(type(error), "input"), "message": str(error)}}
    return json.dumps(reply, separators=(",", ":"))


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
        "levels": LEVELS,
        "defaultLevel": DEFAULT_LEVEL,
    }
