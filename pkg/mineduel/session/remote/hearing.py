"""What the page reports of its relays and locks."""

from mineduel.distance import match as protocol
from mineduel.distance.game import FaultError
from mineduel.distance.match import GUEST, Account
from mineduel.messages import say
from mineduel.schema import copied
from mineduel.session.circle import Connection
from mineduel.session.remote import pacing, presence
from mineduel.session.remote.attendance import Attendance, attended, looked_at, turn_away
from mineduel.session.remote.commentary import conclude
from mineduel.session.request import Request
from mineduel.session.tab import Tab, circle_of, tell

_KNOCKS_MS = 700
"""For any other guest's stored message to come."""


def connection(request: Request, tab: Tab, matches: list[str], relay: str, refusal: str) -> None:
    """A relay is serving these matches, or this is why not."""
    state: Connection = "down" if refusal else "up"
    for attendance in filter(None, (_through(request, tab, name, relay) for name in matches)):
        was_up, meeting = attendance.is_up, attendance.meeting
        if (route := attendance.routes[relay])["state"] != state or refusal:
            route.update({"state": state, "refusal": refusal[:200], "refusals": 0, "sent": 0})
        if attendance.is_up != was_up:
            meeting.update({"since": request.now, "heard": 0, "asked": 0, "greeted": False})


def receipt(request: Request, tab: Tab, match: str, relay: str, serial: int, refusal: str) -> None:
    """A relay has taken a message, or says why not."""
    if attendance := _through(request, tab, match, relay):
        pacing.note_receipt(attendance.routes[relay], serial, refusal[:200], request.now)
        kept, routes = attendance.kept, attendance.routes.values()
        if not refusal and serial >= kept["news"]:
            kept["told"] = kept["told"] or request.now
            attendance.save()
        elif refusal and all(route["sent"] != serial for route in routes):
            attendance.meeting["asked"] = 0


def reconnect(tab: Tab) -> None:
    """Try the relays again."""
    circle = circle_of(tab)
    circle["attempt"] += 1
    if proof := circle["proof"]:
        proof.update({"attempt": circle["attempt"], "refusals": {}, "due": 0})
    for meeting in circle["meetings"].values():
        meeting["due"] = 0
        for route in meeting["routes"].values():
            route["ready"] *= pacing.is_usable(route)


def play_here(request: Request, tab: Tab, match: str) -> None:
    """Take a match from the tab that has it."""
    attendance = attended(request, tab, match)
    attendance.meeting["seizures"] += not attendance.holds


def hear(
    request: Request, tab: Tab, match: str, relay: str, sender: str, text: str | None, live: bool
) -> None:
    """A signed message: None if it is sealed for somebody else, and live if it was just sent."""
    if not (attendance := _through(request, tab, match, relay)):
        return
    if text is None:
        own = attendance.match
        if sender == own["peer"] and own["seat"] == GUEST and not own["heard"]:
            _lose_seat(attendance)
    elif told := _read(attendance, sender, text):
        route = attendance.routes[relay]
        route["heard"] = max(route["heard"], told["serial"])
        if attendance.match["peer"] or (live and not attendance.meeting["knock"]):
            _take(attendance, sender, told, live)
        elif told["status"] not in ("closed", "away"):
            _knock(attendance, sender, text, told)


def seat_earliest(attendance: Attendance) -> None:
    """Of the guests who asked while the host was away, once all have been heard."""
    if (knock := attendance.meeting["knock"]) and knock["until"] <= attendance.request.now:
        attendance.meeting["knock"] = None
        if told := _read(attendance, knock["sender"], knock["text"]):
            _take(attendance, knock["sender"], told, live=False)


def _through(request: Request, tab: Tab, match: str, relay: str) -> Attendance | None:
    """A report may come late, when the match has gone or is another tab's."""
    is_ours = match in request.holds and match in circle_of(tab)["meetings"]
    found = looked_at(request, tab, match) if is_ours else None
    if not (found and relay in found.routes):
        return None
    found.meeting["due"] = 0
    return found


def _read(attendance: Attendance, sender: str, text: str) -> Account | None:
    try:
        return protocol.read_account(attendance.match, sender, text)
    except FaultError as fault:
        _complain(attendance, fault)
        return None


def _complain(attendance: Attendance, fault: FaultError) -> None:
    if attendance.meeting["faced"]:
        tell(attendance.tab, "fault", say("fault-ignored", cause=fault.message))


def _knock(attendance: Attendance, sender: str, text: str, told: Account) -> None:
    # Version 1 gives no time, but there an earlier guest has repeated itself more often.
    rank, until = (
        [told["joined"], 10**9 // (told["serial"] + 1)],
        attendance.request.now + _KNOCKS_MS,
    )
    if (best := attendance.meeting["knock"]) and best["rank"] <= rank:
        best["until"] = until
    else:
        attendance.meeting["knock"] = {"sender": sender, "text": text, "rank": rank, "until": until}


def _take(attendance: Attendance, sender: str, told: Account, live: bool) -> None:
    match, before = attendance.match, attendance.stored["match"]
    try:
        protocol.hear(match, sender, told)
    except FaultError as fault:
        match.update(copied(before))
        _complain(attendance, fault)
        return
    if live and match["peer"]:
        presence.note(attendance, told)
    if match["rivalReactions"] > before["rivalReactions"] and attendance.facing:
        words = say(f"reaction-{told['reaction']}")
        tell(attendance.tab, "reaction", say("reacted", name=attendance.rival, words=words))
    is_new = match["heard"] > before["heard"]
    # A rival who has closed cannot ask, and listens only until it is answered.
    is_wanted = told["status"] == "asking" or match["rivalClosed"] > before["rivalClosed"]
    conclude(attendance, repeat=is_new and is_wanted, asking=match["peer"] != before["peer"])


def _lose_seat(attendance: Attendance) -> None:
    match, was_open = attendance.match, not attendance.match["closed"]
    match["closed"] = match["rivalClosed"] = True
    attendance.save()
    turn_away(attendance.tab, attendance.name)
    if was_open:
        tell(attendance.tab, "refusal", say("invitation-used"))
