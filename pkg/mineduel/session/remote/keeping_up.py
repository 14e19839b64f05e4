"""What every request does while a tab has a match or an invitation."""

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.invitation import Invitation
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.messages import say
from mineduel.session.events import Notice
from mineduel.session.remote import drawing, inviting
from mineduel.session.remote.attendance import DAYS_KEPT, Attendance, attended, turn_away
from mineduel.session.remote.playing import conclude
from mineduel.session.request import Request
from mineduel.session.screen import Friend
from mineduel.session.tab import Meeting, Tab, tell
from mineduel.session.wire import Wire

LINGER_MS = 600_000
"""A tab that has gone on to other things listens so long for a rematch."""


def keep_up(
    request: Request, tab: Tab, meeting: Meeting
) -> tuple[Friend | None, Notice | None, Wire | None]:
    """Act on the time, and give the parts of a reply that a match decides."""
    invitation = _on_offer(request, tab, meeting)
    offered: Friend | None = invitation and {"sheet": drawing.invited(invitation), "alert": None}
    attendance = attended(request, tab)
    if attendance and attendance.holds:
        _act(attendance)
    if not attendance or _is_done(attendance):
        turn_away(tab)
        if not attendance and meeting["match"]:
            tell(tab, "refusal", say("match-needs-storage"))
        tab["meeting"] = {**meeting, "match": ""} if invitation else None
        return offered, None, None
    for time in (attendance.next_post, attendance.silent_from, attendance.meeting["resigning"]):
        request.wake_at(time)
    return (
        offered or drawing.friend_of(attendance),
        drawing.notice_of(attendance),
        attendance.wire(),
    )


def _on_offer(request: Request, tab: Tab, meeting: Meeting) -> Invitation | None:
    try:
        return inviting.consider(request, tab, link) if (link := meeting["invitation"]) else None
    except (BadInputError, IllegalMoveError) as error:
        meeting["invitation"] = ""
        tell(tab, "refusal", error.message)
        return None


def _act(attendance: Attendance) -> None:
    request, meeting, match = attendance.request, attendance.meeting, attendance.match
    if request.store.lost_match:
        tell(attendance.tab, "refusal", say("match-needs-storage"))
        return
    if protocol.is_live(match) and not match["peer"]:
        match["name"] = request.settings["ownName"].strip()
    if 0 < meeting["resigning"] <= request.now:
        games.give_up(protocol.current(match), "resigned")
    if not protocol.is_live(match):
        meeting["resigning"] = 0
    if not match["peer"] and request.today > match["day"] + DAYS_KEPT:
        protocol.close(match)
    due = attendance.next_post
    conclude(attendance, repeat=bool(due and due <= request.now and meeting["relays"] == "up"))


def _is_done(attendance: Attendance) -> bool:
    last = attendance.stored["sent" if attendance.match["closed"] else "changed"]
    wanted = any(each["kind"] == "match" for each in attendance.tab["stack"])
    idle = attendance.request.now > last + LINGER_MS
    return idle and not (wanted or protocol.is_live(attendance.match))
