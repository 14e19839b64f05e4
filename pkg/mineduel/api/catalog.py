"""What the page needs before Python is up. The build writes it out."""

from itertools import product
from typing import TypedDict

from mineduel.api.operations import QUICK
from mineduel.bots import DEFAULT_LEVEL, LEVELS
from mineduel.fields import DAILY, FIELDS, default_field
from mineduel.formats.boards import MAX_BYTES
from mineduel.formats.links import LONGEST_NAME
from mineduel.messages import say
from mineduel.profile.settings import DEFAULTS, Settings
from mineduel.session import dealing
from mineduel.session.choices import PARTS, completed, wishes_of
from mineduel.session.context import Session
from mineduel.session.drawing import screen_of
from mineduel.session.files import EXPORT_FORMAT, LARGEST_EXPORT
from mineduel.session.menus import CUSTOM, Menu, menus
from mineduel.session.screen import Screen
from mineduel.session.store import CLOCK, FAMILY, GAME, MATCH, PREFIX, SETTINGS, VERSION, Store


class Blank(TypedDict):
    """What to draw, with every square closed, until a game of this kind is dealt."""

    wishes: dict[str, str]
    screen: Screen


class Keys(TypedDict):
    """Names in storage, or how they begin."""

    family: str
    prefix: str
    settings: str
    game: str
    clock: str
    match: str


class Catalog(TypedDict):
    """The engine's tables."""

    blanks: list[Blank]
    """The defaults come first."""
    parts: list[str]
    addressed: list[str]
    """The parameters that follow the game on the table."""
    menus: list[Menu]
    custom: str
    relays: str
    levels: list[str]
    settings: Settings
    quick: list[str]
    keys: Keys
    version: int
    exportFormat: str
    largestExport: int
    largestBoard: int
    longestName: int


def catalog(relays: str = "") -> Catalog:
    """The tables, for a site with these relays."""
    return {
        "blanks": [_blank(wishes, relays) for wishes in _kinds()],
        "parts": list(PARTS),
        "addressed": [*PARTS, dealing.BOARD, dealing.PUZZLE, dealing.KIND],
        "menus": menus(),
        "custom": CUSTOM,
        "relays": relays,
        "levels": list(LEVELS),
        "settings": DEFAULTS,
        "quick": list(QUICK),
        "keys": {
            "family": FAMILY,
            "prefix": PREFIX,
            "settings": PREFIX + SETTINGS,
            "game": PREFIX + GAME,
            "clock": PREFIX + CLOCK,
            "match": PREFIX + MATCH,
        },
        "version": VERSION,
        "exportFormat": EXPORT_FORMAT,
        "largestExport": LARGEST_EXPORT,
        "largestBoard": MAX_BYTES,
        "longestName": LONGEST_NAME,
    }


def _kinds() -> list[dict[str, str]]:
    kinds = []
    for game, players in product(FIELDS, (1, 2)):
        fields = [default_field(game, players), *FIELDS[game], DAILY]
        for field, level in product(fields, [DEFAULT_LEVEL, *LEVELS]):
            wishes = {"game": game, "players": str(players), "field": field, "level": level}
            if (kind := wishes_of(completed(wishes))) not in kinds:
                kinds.append(kind)
    return kinds


def _blank(wishes: dict[str, str], relays: str) -> Blank:
    session = Session(Store({}, {}), now=0, seed=0, held=[], framed=False)
    session.parameters, session.site_relays = wishes, relays
    dealing.start(session)
    screen = screen_of(session)
    # A daily attempt is too dear to begin with a tap made before its open squares are shown.
    may = [a for a in screen["may"] if a in ("choose", "invite") or wishes["field"] != DAILY]
    may = [action for action in may if action not in ("hint", "share")]
    screen |= {"id": "", "cells": "", "satisfied": "", "last": [], "may": may, "question": None}
    screen["clock"]["running"] = False
    screen["daily"] = {"label": say("daily"), "played": False}
    if wishes["field"] == DAILY:
        screen["chip"][0] = say("daily")
    return {"wishes": wishes, "screen": screen}
