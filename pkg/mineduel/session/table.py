"""Putting a game on the table, keeping it stored, and keeping up with other tabs."""

from mineduel.formats.record import Record
from mineduel.messages import Message, say
from mineduel.profile import results
from mineduel.profile.settings import NAMES
from mineduel.session import counting, shelf
from mineduel.session.context import Session
from mineduel.session.events import Offer, call
from mineduel.session.playthrough import Playthrough, played_through, read_playthrough
from mineduel.session.saved import Origin, SavedGame, further, new_game, outcome_of, series_after


def fresh(session: Session, record: Record, origin: Origin) -> SavedGame:
    """A game that is not on the table yet."""
    return new_game(session.fresh_id(), played_through(record), origin, session.now)


def seat(session: Session, game: SavedGame, address: dict[str, str]) -> None:
    """Put a game on a table that has none, or whose game has been seen to."""
    game = {**game, "shelved": False}
    meeting = session.tab["meeting"] if hasattr(session, "tab") else None
    session.tab = {
        "game": game,
        "address": address,
        "review": None,
        "study": None,
        "search": None,
        "tips": [],
        "meeting": {**meeting, "facing": False} if meeting else None,
    }
    name_seats(session)
    if not game["outcome"]:
        keep(session)


def replace(session: Session, game: SavedGame, *news: Message) -> None:
    """Put a game on the table, and the one that was there aside."""
    old, previous = session.game, session.game["previous"]
    set_aside = old["id"] != game["id"] and not old["outcome"] and shelf.is_worth_keeping(old)
    if set_aside:
        previous = old["id"]
        if old["id"] not in session.held:
            shelf.save(session, {**old, "shelved": True, "previous": None})
    previous = None if previous == game["id"] else previous
    if _is_rematch(session, game):
        game = {**game, "series": series_after(old)}
    seat(session, {**game, "previous": previous}, session.tab["address"])
    shelf.tidy(session)
    if news:
        back: Offer = {"label": say("bring-back"), "call": call("resume", game=previous)}
        session.tell("game", *news, offer=back if set_aside else None)


def advance(session: Session, played: Playthrough) -> None:
    """Let the game on the table stand so, and count as much of it as now counts."""
    started = session.played.state.started
    session.tab["game"] = {**session.game, "record": played.text(), "outcome": outcome_of(played)}
    keep(session)
    if played.state.started and not started:
        counting.swap_start(session, session.game)
    counting.note_attempt(session, session.game)
    if played.state.over:
        counting.count(session, session.game)


def keep(session: Session) -> None:
    """Store the game on the table. One that nobody has played in lives only in its tab."""
    session.tab["game"] = {**session.game, "savedAt": max(session.now, session.game["savedAt"])}
    if shelf.is_worth_keeping(session.game):
        shelf.save(session, session.game)


def name_seats(session: Session) -> None:
    """The names follow the settings until the game ends, and then stay."""
    if not session.game["outcome"] and session.played.record.setup.players == 2:
        session.tab["game"] = {**session.game, "names": _names(session)}


def catch_up(session: Session) -> None:
    """Follow the game if another tab or an import has taken it further."""
    own = session.game
    if own["outcome"]:
        return
    stored = shelf.playable(session, own["id"])
    ahead = further(stored, own) if stored else own
    if ahead["record"] != own["record"]:
        session.tab["game"] = {**ahead, "previous": own["previous"], "shelved": False}
        session.tab["search"], session.overtaken = None, True
    if not session.game["outcome"] and results.has_ended(session.profile, own["id"]):
        practice = fresh(session, session.played.record.again(), "retry")
        seat(session, {**practice, "clock": own["clock"]}, session.tab["address"])
        session.tell("game", say("ended-elsewhere"))
        session.overtaken = True


def _names(session: Session) -> list[str]:
    return [session.settings[name].strip() for name in NAMES]


def _is_rematch(session: Session, game: SavedGame) -> bool:
    """Whether the same two people are beginning another game of the same kind."""
    old, new = session.played.record, read_playthrough(game["record"]).record
    same = old.setup.game == new.setup.game and session.game["names"] == _names(session)
    return same and old.setup.players == new.setup.players == 2 and not new.moves
