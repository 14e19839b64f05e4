"""Operations that read a person's file, which the page sends in base 64."""

from binascii import a2b_base64

from mineduel.errors import BadInputError, NewerVersionError
from mineduel.formats.boards import Position, read_boards
from mineduel.formats.text import decode
from mineduel.messages import say
from mineduel.profile import learning, merging, results, settings
from mineduel.schema import fits, parsed
from mineduel.session import boards, dealing, shelf, table
from mineduel.session.context import Session
from mineduel.session.playthrough import read_playthrough
from mineduel.session.saved import SavedGame, further
from mineduel.session.store import (
    CHOSEN,
    FAMILY,
    MATCH,
    PREFIX,
    PROFILE,
    PROFILES,
    SETTINGS,
    VERSION,
    Store,
    kind_at,
)

EXPORT_FORMAT = "mineduel-data"
LARGEST_EXPORT = 12_000_000


def open_board(session: Session, content: str) -> None:
    """Play another program's board, or study its position."""
    board, *more = read_boards(_bytes(content))
    if more:
        raise BadInputError(say("refused-boards-many", count=len(more) + 1))
    if isinstance(board := boards.playable(board), Position):
        boards.study(session, board)
    else:
        game = table.fresh(session, boards.record_of(board), "board")
        table.replace(session, game, say("board-opened"))


def import_data(session: Session, content: str) -> None:
    """Add an export to what is here. Nothing is removed, and doing it again changes nothing."""
    entries = _entries(_bytes(content))
    # The file is read as a device of its own, which upgrades it just as it would be at home.
    theirs = Session(Store(entries, {}), session.now, session.seed, [], framed=False)
    shelf.upgrade(theirs)
    profile, chosen = theirs.store.read(PROFILE, PROFILES), theirs.store.read(SETTINGS, CHOSEN)
    games = [shelf.playable(theirs, game["id"]) for game in shelf.games(theirs)]
    learnt = theirs.learning
    if damaged := theirs.store.damaged:
        raise BadInputError(say("refused-import-damaged", name=min(damaged)[:60]))

    for game in filter(None, games):
        _take_in(session, game)
    if profile:
        session.profile = merging.with_import(session.profile, profile, session.now)
    session.learning = learning.merged(session.learning, learnt)
    if chosen:
        session.store.write(SETTINGS, settings.with_import(session.chosen, chosen))
    for key, text in entries.items():
        if key.startswith(PREFIX + MATCH):
            continue
        if not kind_at(key.removeprefix(PREFIX)) or key.removeprefix(PREFIX) in theirs.store.newer:
            session.store.restore(key, text)
    table.catch_up(session)
    table.name_seats(session)
    if not shelf.is_worth_keeping(session.game) and (begun := dealing.begun_game(session, {})):
        table.replace(session, begun)
    shelf.tidy(session)


def _take_in(session: Session, game: SavedGame) -> None:
    if here := shelf.playable(session, game["id"]):
        shelf.save(session, further(here, game))
    elif game["outcome"]:
        shelf.save(session, game)
    elif not results.has_ended(session.profile, game["id"]):
        if game["savedAt"] <= results.horizon(session.profile):
            # It may have been lost here so long ago that its id is forgotten.
            played = read_playthrough(game["record"])
            text = played._replace(record=played.record.again()).text()
            game = {**game, "record": text, "origin": "retry", "shelved": True}
        shelf.save(session, game)


def _entries(data: bytes) -> dict[str, str]:
    if len(data) > LARGEST_EXPORT:
        raise BadInputError(say("refused-import-large"))
    try:
        text = decode(data)
    except BadInputError:
        text = ""
    file = parsed(text)
    if not isinstance(file, dict) or file.get("format") != EXPORT_FORMAT:
        raise BadInputError(say("refused-import-foreign"))
    if fits(int, file.get("version")) and file["version"] > VERSION:
        raise NewerVersionError(say("refused-import-newer"))
    if not isinstance(entries := file.get("entries"), dict):
        raise BadInputError(say("refused-import-foreign"))
    for key, value in entries.items():
        if not key.startswith(FAMILY) or not isinstance(value, str):
            raise BadInputError(say("refused-import-damaged", name=key[:60]))
    return entries


def _bytes(content: str) -> bytes:
    try:
        return a2b_base64(content)
    except ValueError:
        raise BadInputError(say("refused-bad-value", name="'content'")) from None
