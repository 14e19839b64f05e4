"""Operations in a match. Those named like the table's stand in for them while it is on show."""

from typing import Literal

from mineduel.distance.attendance import Attendance, attended, held
from mineduel.distance.commentary import narrate
from mineduel.distance.protocol import game as games
from mineduel.distance.protocol import match as protocol
from mineduel.distance.protocol.game import FaultError
from mineduel.distance.protocol.match import GUEST, Account, Reaction
from mineduel.distance.results import as_saved, keep_result
from mineduel.errors import IllegalMoveError
from mineduel.messages import say
from mineduel.session import looking, sharing
from mineduel.session.context import Session
from mineduel.session.looking import begin_review
from mineduel.session.moves import Gesture
from mineduel.session.saved import SavedGame
from mineduel.session.sharing import Share

RESIGNING_MS = 4000
"""A resignation waits so long, in case it was a slip of the finger."""


def move(session: Session, gesture: Gesture, square: int) -> None:
    """Play a square."""
    attendance = held(session)
    if gesture not in ("tap", "dig"):
        raise IllegalMoveError(say("refused-duel-flags"))
    games.move(protocol.current(attendance.match), square)
    attendance.meeting["resigning"] = 0
    conclude(attendance)


def review(session: Session, game: str | None) -> None:
    """Review the game that has just ended, or one of the past ones."""
    if game:
        looking.review(session, game)
    else:
        begin_review(session, _finished(session))


def share(session: Session) -> list[Share]:
    """The links for the game that has just ended."""
    return sharing.shares_of(session, _finished(session))


def rematch(session: Session) -> None:
    """Ask for another game, or agree to one."""
    attendance = held(session)
    protocol.rematch(attendance.match, session.secret)
    attendance.save()


def resign(session: Session, meant: bool) -> None:
    """Begin to resign, or think better of it."""
    held(session).meeting["resigning"] = session.now + RESIGNING_MS if meant else 0


def react(session: Session, reaction: Reaction) -> None:
    """Send one of the fixed reactions."""
    attendance = held(session)
    attendance.match["reactions"] += 1
    attendance.match["reaction"] = reaction
    attendance.save()
    session.tell(
        "reaction", say("reacted", name=say("name-you"), words=say(f"reaction-{reaction}"))
    )


def connection(session: Session, relays: Literal["connecting", "up", "down"]) -> None:
    """The page has reached a relay, or has lost them all."""
    if attendance := attended(session):
        attendance.meeting.update({"relays": relays, "since": session.now, "heard": 0})
        if relays == "up" and attendance.holds and attendance.next_post:
            attendance.save(repeat=True, asking=True)


def reconnect(session: Session) -> None:
    """Try the relays again."""
    if meeting := session.tab["meeting"]:
        meeting.update({"relays": "connecting", "attempt": meeting["attempt"] + 1})


def hear(session: Session, sender: str, text: str | None, live: bool) -> None:
    """A signed message: None if it is sealed for somebody else, and live if it was just sent."""
    if not ((attendance := attended(session)) and attendance.holds):
        return
    match = attendance.match
    if text is None:
        if sender == match["peer"] and match["seat"] == GUEST and not match["heard"]:
            _lose_seat(attendance)
        return
    try:
        if not (told := protocol.read_account(match, sender, text)):
            return
        protocol.hear(match, sender, told)
    except FaultError as fault:
        session.tell("fault", say("fault-ignored", cause=fault.message))
        return
    before = attendance.stored["match"]
    if live and match["peer"]:
        _note_presence(attendance, told)
    if match["rivalReactions"] > before["rivalReactions"]:
        words = say(f"reaction-{told['reaction']}")
        session.tell("reaction", say("reacted", name=attendance.rival, words=words))
    conclude(attendance, repeat=told["status"] == "asking" and match["heard"] > before["heard"])


def conclude(attendance: Attendance, repeat: bool = False) -> None:
    """Shelve, tell and store whatever has changed."""
    keep_result(attendance)
    narrate(attendance)
    attendance.save(repeat)


def _note_presence(attendance: Attendance, told: Account) -> None:
    meeting = attendance.meeting
    if told["serial"] < attendance.match["heard"]:
        return
    if told["status"] == "away":
        meeting.update({"away": told["serial"], "heard": 0, "since": attendance.session.now})
    elif told["serial"] > meeting["away"]:  # a slower relay may still bring the one before
        meeting["heard"] = attendance.session.now


def _lose_seat(attendance: Attendance) -> None:
    attendance.match["closed"], attendance.meeting["facing"] = True, False
    attendance.save()
    attendance.session.tell("refusal", say("invitation-used"))


def _finished(session: Session) -> SavedGame:
    if attendance := attended(session):
        game = protocol.current(attendance.match)
        if (played := games.standing(game)) and played.state.over:
            return as_saved(attendance, game, played)
    raise IllegalMoveError(say("refused-not-now"))
