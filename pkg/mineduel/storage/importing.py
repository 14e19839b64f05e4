"""Adding an export to what is here. Nothing is removed, and doing it again changes nothing."""

import zlib
from itertools import takewhile

from mineduel.errors import BadInputError, NewerVersionError
from mineduel.formats.links import LONGEST_NAME
from mineduel.formats.record import read_record, write_record
from mineduel.formats.text import decode
from mineduel.messages import say
from mineduel.schema import fits, parsed
from mineduel.storage import merging, results, settings
from mineduel.storage.games import SavedGame, further
from mineduel.storage.kinds import CLOCK, GAME, KINDS, PAST, PROFILE, SETTINGS, VALUES
from mineduel.storage.shelf import Shelf
from mineduel.storage.store import FAMILY, MATCH, PREFIX, Store, kind_at

EXPORT_FORMAT, EXPORT_VERSION = "mineduel-data", 3
LARGEST_EXPORT = 6_000_000
"""Bytes. A browser stores about five million characters for a site."""
_MOST_ENTRIES = 2000


def import_file(shelf: Shelf, data: bytes) -> None:
    """The shelf must have been put away."""
    store, here = shelf.store, {game["id"]: game for game in _games(shelf)}
    entries = _entries(data)
    # The file is read as a device of its own, which upgrades it just as it would be at home.
    there = Shelf(Store({**entries}, surveyed=True), shelf.now, zlib.crc32(data), [])
    there.upgrade()
    there.put_away(set())
    file, games = there.store, _games(there)
    ours, theirs = store.get(PROFILE), file.get(PROFILE)
    store.put(SETTINGS, settings.with_import(store.get(SETTINGS), file.get(SETTINGS)))
    for kind in (each for each in VALUES if each not in (SETTINGS, PROFILE)):
        store.put(kind, kind.merged(store.get(kind), file.get(kind)))
    store.put(PROFILE, merging.with_import(ours, theirs, shelf.now))

    # A game from a device that was met before may have ended here so long ago that it is forgotten.
    met = {"", ours["device"], *ours["folded"], *(r["device"] for r in ours["results"].values())}
    horizon = results.horizon(ours) if theirs["device"] in met else -1
    both = dict(here)
    for game in games:
        if game != here.get(game["id"]):
            with there.readable(game):
                read_record(game["record"])
                stale = game["id"] not in here and game["savedAt"] <= horizon
                _add(both, _clipped(_apart(game) if stale and not game["outcome"] else game))
    if file.damaged:
        raise BadInputError(say("refused-import-damaged", name=min(file.damaged)[:60]))
    for game in [g for g in both.values() if not g["outcome"] and shelf.has_ended(g["id"])]:
        _add(both, _apart(both.pop(game["id"])))
    for name, game in both.items():
        if game != here.get(name):
            store.write(PAST if game["outcome"] else GAME, game, name)
    for whole_key, text in entries.items():
        key = whole_key.removeprefix(PREFIX)
        if key in file.newer or not (kind_at(key, KINDS) or key.startswith((MATCH, CLOCK))):
            store.restore(whole_key, text)


def _games(shelf: Shelf) -> list[SavedGame]:
    return [game for game, _ in shelf.unfinished()] + shelf.past()


def _add(games: dict[str, SavedGame], game: SavedGame) -> None:
    """Of two copies that went different ways both stay. Either device ranks them alike."""
    if not (twin := games.get(game["id"])):
        games[game["id"]] = game
        return
    lesser, greater = sorted([twin, game], key=_rank)
    moves, others = (read_record(each["record"]).moves for each in (lesser, greater))
    shared = len([*takewhile(lambda pair: pair[0] == pair[1], zip(moves, others, strict=False))])
    is_same_ending = lesser["savedAt"] == greater["savedAt"] and moves == others
    if is_same_ending if lesser["outcome"] else shared == len(moves):
        games[game["id"]] = twin if twin["outcome"] else further(greater, lesser)
    else:
        games[game["id"]] = greater
        _add(games, _apart(lesser, shared + 1))


def _rank(game: SavedGame) -> tuple[bool, bool, int, str]:
    if outcome := game["outcome"]:
        return True, outcome["winner"] == (game["seat"] or 0), -game["savedAt"], game["record"]
    return False, False, len(read_record(game["record"]).moves), game["record"]


def _apart(game: SavedGame, telling: int = 1) -> SavedGame:
    """Under an id of its own, made from so many moves. If it is to go on, it does as practice."""
    record = read_record(game["record"])
    mark = game["savedAt"] if game["outcome"] else record.moves[:telling]
    game = {**game, "id": f"f{zlib.crc32(repr((game['id'], mark)).encode()):08x}"}
    if game["outcome"]:
        return game
    return {**game, "record": write_record(record.again()), "origin": "retry", "shelved": True}


def _clipped(game: SavedGame) -> SavedGame:
    return {**game, "names": [name[:LONGEST_NAME] for name in game["names"][:2]]}


def _entries(data: bytes) -> dict[str, str]:
    try:
        text = decode(data)
    except BadInputError:
        text = ""
    # Parsing can take a hundred times a file's size, so a glance comes first.
    if text.count("[") + text.count("{") > len(text) // 8 + _MOST_ENTRIES:
        text = ""
    file = parsed(text) if EXPORT_FORMAT in text else None
    if not isinstance(file, dict) or file.get("format") != EXPORT_FORMAT:
        raise BadInputError(say("refused-import-foreign"))
    if fits(int, file.get("version")) and file["version"] > EXPORT_VERSION:
        raise NewerVersionError(say("refused-import-newer"))
    if not isinstance(entries := file.get("entries"), dict):
        raise BadInputError(say("refused-import-foreign"))
    if len(entries) > _MOST_ENTRIES:
        raise BadInputError(say("refused-import-large"))
    for key, value in entries.items():
        if not key.startswith(FAMILY) or not isinstance(value, str):
            raise BadInputError(say("refused-import-damaged", name=key[:60]))
    return entries
