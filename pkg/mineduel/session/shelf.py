"""The stored games. Each that was begun stays here until it has been counted."""

from collections.abc import Iterator
from contextlib import contextmanager

from mineduel.errors import BadInputError
from mineduel.formats.record import Record, read_record
from mineduel.profile import results
from mineduel.schema import fits, parsed
from mineduel.session.context import Session
from mineduel.session.counting import count, note_attempt
from mineduel.session.playthrough import read_playthrough
from mineduel.session.saved import SavedGame, outcome_of
from mineduel.session.store import CLOCK, GAME, GAMES, PREFIX, PROFILE, RECENT, SETTINGS, kind_at

MOST_UNFINISHED = 20
MOST_FINISHED = 30


def load(session: Session, game_id: str) -> SavedGame | None:
    """A stored game, with the clock that its page left."""
    game = session.store.read(GAME + game_id, GAMES)
    if not game:
        return None
    left = parsed(session.store.stored.get(PREFIX + CLOCK + game_id, ""))
    clock = left["ms"] if isinstance(left, dict) and fits(int, left.get("ms")) else 0
    return {**game, "id": game_id, "clock": max(game["clock"], clock)}


def playable(session: Session, game_id: str) -> SavedGame | None:
    """The same, once its moves have been found sound."""
    if game := load(session, game_id):
        with readable(session, game):
            return {**game, "outcome": outcome_of(read_playthrough(game["record"]))}
    return None


def save(session: Session, game: SavedGame) -> None:
    """Store a game."""
    session.store.write(GAME + game["id"], game)


def remove(session: Session, game_id: str) -> None:
    """Forget a game."""
    for start in (GAME, CLOCK):
        session.store.remove(start + game_id)


def games(session: Session) -> list[SavedGame]:
    """All that are stored, latest first."""
    found = (load(session, key.removeprefix(GAME)) for key in session.store.keys(GAME))
    return sorted(filter(None, found), key=lambda game: -game["savedAt"])


def unfinished(session: Session) -> list[tuple[SavedGame, Record]]:
    """Those that can be played on, latest first."""
    found = []
    for game in games(session):
        if not game["outcome"] and not results.has_ended(session.profile, game["id"]):
            with readable(session, game):
                found.append((game, read_record(game["record"])))
    return found


@contextmanager
def readable(session: Session, game: SavedGame) -> Iterator[None]:
    """Leave the block, and give the game up, if its record cannot be read."""
    try:
        yield
    except BadInputError as error:
        session.store.give_up(GAME + game["id"], error)


def upgrade(session: Session) -> None:
    """Store version 1's data in today's shape, but for the games that an older tab is playing."""
    store = session.store
    for key in (SETTINGS, PROFILE):
        if store.is_outdated(key) and (kind := kind_at(key)) and (value := store.read(key, kind)):
            store.write(key, value)
    for key in [*store.keys(GAME), *store.keys(RECENT)]:
        game_id = key.partition(".")[2]
        if not store.is_outdated(key) or (game_id in session.held and key.startswith(GAME)):
            continue
        if _is_undealt(store.stored.get(PREFIX + key, "")):
            store.remove(key)
        elif game := store.read(key, GAMES):
            twin = load(session, game_id) if key.startswith(RECENT) else None
            store.remove(key)
            if is_worth_keeping(game):
                save(session, twin if twin and twin["outcome"] else game)


def is_worth_keeping(game: SavedGame) -> bool:
    """Whether a person has played in it, or was given its field."""
    played = read_playthrough(game["record"])
    return played.under_way or played.state.over or game["origin"] in ("challenge", "board")


def tidy(session: Session) -> None:
    """Count what a closed page or a failed write left uncounted, and keep within the limits."""
    in_use = session.held | {session.game["id"], session.game["previous"]}
    stored = games(session)
    finished = [game for game in stored if game["outcome"]]
    for game in finished:
        if game["tallied"] != "result" and game["savedAt"] > results.horizon(session.profile):
            with readable(session, game):
                count(session, game)
    ended = [g for g in stored if not g["outcome"] and results.has_ended(session.profile, g["id"])]
    for game in [*ended, *finished[MOST_FINISHED:]]:
        if game["id"] not in in_use and not _is_todays(session, game):
            remove(session, game["id"])

    begun = unfinished(session)
    for game, record in begun:
        if record.unaided:
            with readable(session, game):
                note_attempt(session, game)
    spare = [(g, r) for g, r in begun if g["id"] not in in_use and not _is_todays(session, g)]
    spare.sort(key=lambda pair: (len(pair[1].moves), pair[0]["savedAt"]))
    for game, _ in spare[: max(len(begun) - MOST_UNFINISHED, 0)]:
        with readable(session, game):
            count(session, game)
            remove(session, game["id"])

    kept = {game["id"] for game in stored} | in_use
    for key in session.store.keys(CLOCK):
        if key.removeprefix(CLOCK) not in kept:
            session.store.remove(key)


def _is_todays(session: Session, game: SavedGame) -> bool:
    attempts = session.profile["attempts"].items()
    return any(a["id"] == game["id"] and name.endswith(f" {session.today}") for name, a in attempts)


def _is_undealt(text: str) -> bool:
    """Version 1 stored a game even before the engine had dealt it."""
    value = parsed(text)
    screen = value.get("screen") if isinstance(value, dict) else None
    return isinstance(screen, dict) and screen.get("record") == ""
