"""The daily boards. A day has one attempt, which every tab shares; after it comes practice."""

from mineduel.errors import IllegalMoveError
from mineduel.fields import Game
from mineduel.formats.record import KNOWN, NO_GUESS, Record
from mineduel.messages import Message, say
from mineduel.profile.dailies import attempt_on
from mineduel.referee.daily import DAILY_LEVEL, daily_setup
from mineduel.session import shelf, table
from mineduel.session.context import Session
from mineduel.session.events import Notice, Offer, call, notice
from mineduel.session.saved import SavedGame


def todays_game(session: Session, game: Game) -> tuple[SavedGame, list[Message]]:
    """The attempt if it is still to be made or finished, or else practice; and what to say."""
    day = session.today
    attempt = attempt_on(session.profile, game, day)
    # The same id everywhere, so that two tabs or two devices cannot make two attempts.
    game_id = attempt["id"] if attempt else f"{game[0]}{day}"
    stored = shelf.playable(session, game_id)
    over = bool(attempt and attempt["over"]) or bool(stored and stored["outcome"])
    if stored and not over:
        return stored, []
    if attempt and not over and game_id in session.held:
        raise IllegalMoveError(say("daily-elsewhere"))
    record = Record(daily_setup(game, day), DAILY_LEVEL if game == "duel" else None).dated(day)
    record = record.marked(NO_GUESS) if game == "classic" else record
    if attempt or over:
        return table.fresh(session, record.marked(KNOWN), "daily"), [say("daily-practice")]
    return {**table.fresh(session, record, "daily"), "id": game_id}, []


def todays_result(session: Session, game: Game) -> SavedGame | None:
    """Today's attempt, if it has been finished here."""
    attempt = attempt_on(session.profile, game, session.today)
    stored = shelf.playable(session, attempt["id"]) if attempt else None
    return stored if stored and stored["outcome"] else None


def turn_over(session: Session) -> None:
    """An untouched board gives way to the new day's."""
    record = session.played.record
    if record.unaided and record.day != session.today and not record.moves:
        game, news = todays_game(session, record.setup.game)
        looking = session.tab["review"], session.tab["study"], session.tab["meeting"]
        table.replace(session, game, *news or [say("daily-turned")])
        session.tab["review"], session.tab["study"], session.tab["meeting"] = looking
        session.overtaken = True


def stale_notice(session: Session) -> Notice | None:
    """Another day's board says so, and offers today's."""
    day = session.played.record.day
    if day is None or day == session.today:
        return None
    offer: Offer = {"label": say("daily-todays"), "call": call("daily", game=None)}
    return notice("daily", say("daily-stale", day=day), offer=offer)
