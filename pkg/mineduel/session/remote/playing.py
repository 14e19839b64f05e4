"""Operations in a match."""

from typing import Literal

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.game import FaultError
from mineduel.distance.match import GUEST, Account, Reaction
from mineduel.errors import IllegalMoveError
from mineduel.messages import say
from mineduel.playthrough import read_playthrough
from mineduel.session.activity import reviewing
from mineduel.session.events import Gesture
from mineduel.session.present.shares import Share, shares_of
from mineduel.session.remote.attendance import Attendance, attended, held, turn_away
from mineduel.session.remote.commentary import narrate
from mineduel.session.remote.results import as_saved, keep_result
from mineduel.session.request import Request
from mineduel.session.tab import Tab, push, tell
from mineduel.storage.games import SavedGame

RESIGNING_MS = 4000
"""A resignation waits so long, in case it was a slip of the finger."""


def move(request: Request, tab: Tab, gesture: Gesture, square: int) -> None:
    """Play a square."""
    attendance = held(request, tab)
    if gesture not in ("tap", "dig"):
        raise IllegalMoveError(say("refused-duel-flags"))
    games.move(protocol.current(attendance.match), square)
    attendance.meeting["resigning"] = 0
    conclude(attendance)


def review(request: Request, tab: Tab) -> None:
    """Review the game that has just ended."""
    push(tab, reviewing(_finished(request, tab)))


def share(request: Request, tab: Tab) -> list[Share]:
    """Its links."""
    game = _finished(request, tab)
    return shares_of(request, game, read_playthrough(game["record"]).state)


def rematch(request: Request, tab: Tab) -> None:
    """Ask for another game, or agree to one."""
    attendance = _begun(request, tab)
    protocol.rematch(attendance.match, request.secret)
    attendance.save()


def resign(request: Request, tab: Tab, meant: bool) -> None:
    """Begin to resign, or think better of it."""
    _begun(request, tab).meeting["resigning"] = request.now + RESIGNING_MS if meant else 0


def react(request: Request, tab: Tab, reaction: Reaction) -> None:
    """Send one of the fixed reactions."""
    attendance = _begun(request, tab)
    attendance.match["reactions"] += 1
    attendance.match["reaction"] = reaction
    attendance.save()
    tell(tab, "reaction", say("reacted", name=say("name-you"), words=say(f"reaction-{reaction}")))


def connection(request: Request, tab: Tab, relays: Literal["connecting", "up", "down"]) -> None:
    """The page has reached a relay, or has lost them all."""
    if attendance := attended(request, tab):
        attendance.meeting.update({"relays": relays, "since": request.now, "heard": 0})
        if relays == "up" and attendance.holds and attendance.next_post:
            attendance.save(repeat=True, asking=True)


def reconnect(tab: Tab) -> None:
    """Try the relays again."""
    if meeting := tab["meeting"]:
        meeting.update({"relays": "connecting", "attempt": meeting["attempt"] + 1})


def hear(request: Request, tab: Tab, sender: str, text: str | None, live: bool) -> None:
    """A signed message: None if it is sealed for somebody else, and live if it was just sent."""
    if not ((attendance := attended(request, tab)) and attendance.holds):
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
        tell(tab, "fault", say("fault-ignored", cause=fault.message))
        return
    before = attendance.stored["match"]
    if live and match["peer"]:
        _note_presence(attendance, told)
    if match["rivalReactions"] > before["rivalReactions"]:
        words = say(f"reaction-{told['reaction']}")
        tell(tab, "reaction", say("reacted", name=attendance.rival, words=words))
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
        meeting.update({"away": told["serial"], "heard": 0, "since": attendance.request.now})
    elif told["serial"] > meeting["away"]:  # a slower relay may still bring the one before
        meeting["heard"] = attendance.request.now


def _lose_seat(attendance: Attendance) -> None:
    attendance.match["closed"] = True
    attendance.save()
    turn_away(attendance.tab)
    tell(attendance.tab, "refusal", say("invitation-used"))


def _begun(request: Request, tab: Tab) -> Attendance:
    if not protocol.current((attendance := held(request, tab)).match)["record"]:
        raise IllegalMoveError(say("refused-not-now"))
    return attendance


def _finished(request: Request, tab: Tab) -> SavedGame:
    if attendance := attended(request, tab):
        game = protocol.current(attendance.match)
        if (played := games.standing(game)) and played.state.over:
            return as_saved(attendance, game, played)
    raise IllegalMoveError(say("refused-not-now"))
