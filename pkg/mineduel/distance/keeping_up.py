"""What every request does while a tab has a match or an invitation."""

from typing import NamedTuple

from mineduel.distance import drawing, inviting
from mineduel.distance.attendance import DAYS_KEPT, Attendance, attended
from mineduel.distance.playing import conclude
from mineduel.distance.protocol import game as games
from mineduel.distance.protocol import match as protocol
from mineduel.distance.protocol.invitation import Invitation
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.messages import say
from mineduel.session.context import DAY_MS, Meeting, Session
from mineduel.session.drawing import screen_of
from mineduel.session.screen import Screen
from mineduel.session.wire import Wire

LINGER_MS = 600_000
"""A tab that has gone on to other things listens so long for a rematch."""


class Outlook(NamedTuple):
    """The parts of a reply that a match decides."""

    screen: Screen
    wire: Wire | None
    wake: int


def keep_up(session: Session, meeting: Meeting) -> Outlook:
    """Act on the time, and draw."""
    invitation = _on_offer(session, meeting)
    attendance = attended(session)
    if attendance and not attendance.match["peer"]:
        attendance.meeting["facing"] = False  # an invitation has no game to show
    if attendance and attendance.holds:
        _act(attendance)
    if not attendance or _is_done(attendance):
        if not attendance and meeting["match"]:
            session.tell("refusal", say("match-needs-storage"))
        session.tab["meeting"] = {**meeting, "match": "", "facing": False} if invitation else None
        outlook = Outlook(screen_of(session), None, DAY_MS)
    else:
        times = [attendance.next_post, attendance.silent_from, attendance.meeting["resigning"]]
        wake = min((at - session.now for at in times if at and at > session.now), default=DAY_MS)
        outlook = Outlook(
            drawing.with_match(attendance, screen_of(session)), attendance.wire(), wake
        )
    if invitation:
        outlook.screen["remote"] = drawing.offered(invitation)
    return outlook


def _on_offer(session: Session, meeting: Meeting) -> Invitation | None:
    try:
        return inviting.consider(session, meeting["invitation"]) if meeting["invitation"] else None
    except (BadInputError, IllegalMoveError) as error:
        meeting["invitation"] = ""
        session.tell("refusal", error.message)
        return None


def _act(attendance: Attendance) -> None:
    session, meeting, match = attendance.session, attendance.meeting, attendance.match
    if session.store.lost_match:
        session.tell("refusal", say("match-needs-storage"))
        return
    if protocol.is_live(match):
        match["name"] = session.settings["firstName"].strip()
    if 0 < meeting["resigning"] <= session.now:
        games.give_up(protocol.current(match), "resigned")
    if not protocol.is_live(match):
        meeting["resigning"] = 0
    if not match["peer"] and session.today > match["day"] + DAYS_KEPT:
        protocol.close(match)
    due = attendance.next_post
    conclude(attendance, repeat=bool(due and due <= session.now and meeting["relays"] == "up"))


def _is_done(attendance: Attendance) -> bool:
    idle = (
        attendance.session.now
        > attendance.stored["sent" if attendance.match["closed"] else "changed"] + LINGER_MS
    )
    return idle and not (attendance.meeting["facing"] or protocol.is_live(attendance.match))
