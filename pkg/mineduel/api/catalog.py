"""What the page needs before Python is up. The build writes it out."""

from itertools import product
from typing import TypedDict

from mineduel.api import sessions
from mineduel.api.protocol import Page
from mineduel.bots import DEFAULT_LEVEL, LEVELS
from mineduel.fields import DAILY, FIELDS, default_field
from mineduel.formats.boards.signatures import MAX_REPLAY_BYTES
from mineduel.formats.links import LONGEST_NAME
from mineduel.messages import say
from mineduel.session.choices import BOARD, KIND, PARTS, PUZZLE, completed, wishes_of
from mineduel.session.present.menus import CUSTOM, Menu, menus
from mineduel.session.screen import Screen
from mineduel.storage.importing import EXPORT_FORMAT, EXPORT_VERSION, LARGEST_EXPORT
from mineduel.storage.kinds import CLOCK, GAME, PAST, SETTINGS
from mineduel.storage.settings import DEFAULTS, Settings
from mineduel.storage.store import FAMILY, MATCH, PREFIX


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
    past: str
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
    keys: Keys
    exportVersion: int
    exportFormat: str
    largestExport: int
    largestBoard: int
    longestName: int


def catalog(relays: str = "") -> Catalog:
    """The tables, for a site with these relays."""
    return {
        "blanks": [_blank(wishes, relays) for wishes in _kinds()],
        "parts": list(PARTS),
        "addressed": [*PARTS, BOARD, PUZZLE, KIND],
        "menus": menus(),
        "custom": CUSTOM,
        "relays": relays,
        "levels": list(LEVELS),
        "settings": DEFAULTS,
        "keys": {
            "family": FAMILY,
            "prefix": PREFIX,
            "settings": PREFIX + SETTINGS.key,
            "game": PREFIX + GAME.key,
            "past": PREFIX + PAST.key,
            "clock": PREFIX + CLOCK,
            "match": PREFIX + MATCH,
        },
        "exportVersion": EXPORT_VERSION,
        "exportFormat": EXPORT_FORMAT,
        "largestExport": LARGEST_EXPORT,
        "largestBoard": MAX_REPLAY_BYTES,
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
    page: Page = {
        "tab": None,
        "stored": {},
        "unsaved": {},
        "held": [],
        "embedded": False,
        "parameters": wishes,
        "relays": relays,
        "holds": [],
        "now": 0,
        "clock": 0,
        "seed": "0" * 32,
        "secret": "0" * 64,
    }
    screen, is_daily = (
        sessions.answer(page, "start", {"link": ""})["screen"],
        wishes["field"] == DAILY,
    )
    # A daily attempt is too dear to begin with a tap made before its open squares are shown.
    early = ("choose", "invite", *(() if is_daily else ("move", "flag", "chord")))
    screen |= {"id": "", "may": [each for each in screen["may"] if each in early], "question": None}
    screen["board"] |= {"cells": "", "satisfied": "", "last": []}
    screen["bar"]["clock"]["running"], screen["home"]["daily"] = False, say("daily")
    if is_daily:
        screen["chip"][0], screen["bar"]["seats"] = say("daily"), []
    return {"wishes": wishes, "screen": screen}
