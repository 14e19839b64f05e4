"""A start and a move that come to nothing, so that a snapshot has what they import and build."""

from typing import cast

from mineduel.api import respond
from mineduel.schema import Json, dumped


def rehearse() -> None:
    """For each of the two games. Storage is empty, and what would be written is dropped."""
    tap = {"gesture": "tap", "square": 0}
    for game in ("duel", "classic"):
        tab = _asked("start", {"link": ""}, game, None)["tab"]
        _asked("foresee", {"tab": tab, **tap}, game, tab)
        _asked("move", tap, game, tab)


def _asked(op: str, args: Json, game: str, tab: object) -> Json:
    page: Json = {"tab": tab, "parameters": {"game": game}, "embedded": False, "relays": ""}
    page |= {"stored": {}, "unsaved": {}, "held": [], "holds": []}
    page |= {"now": 0, "clock": 0, "seed": "1" * 32, "secret": "1" * 64}
    return cast(Json, respond(dumped({"op": op, "args": args, "page": page})))
