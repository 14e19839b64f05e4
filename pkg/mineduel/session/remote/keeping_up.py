"""What every request does while a tab has matches or an invitation."""

from mineduel.distance import KINDS
from mineduel.distance import match as protocol
from mineduel.distance.invitation import Invitation
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.messages import say
from mineduel.schema import checked, dumped
from mineduel.session.circle import Circle, Meeting
from mineduel.session.events import Notice
from mineduel.session.present.seats import friend_named
from mineduel.session.remote import ending, inviting, notices, pacing, presence, proving, sheets
from mineduel.session.remote.attendance import DAYS_KEPT, Attendance, looked_at, turn_away
from mineduel.session.remote.hearing import seat_earliest
from mineduel.session.request import DAY_MS, Request
from mineduel.session.screen import Friends, Summons
from mineduel.session.tab import Tab, tell
from mineduel.session.wire import Post, Wire, Wiring
from mineduel.storage.store import MATCH, PREFIX

_UNSTORED_MS = 5000
"""Before trying again to store a match."""


def keep_up(request: Request, tab: Tab, circle: Circle) -> tuple[Friends, Notice | None, Wiring]:
    """Act on the time, and give the parts of a reply that the matches decide."""
    if not request.host.relays:
        circle.update({"meetings": {}, "sheet": "", "proof": None})
        tab["stack"] = [each for each in tab["stack"] if each["kind"] != "match"]
    invitation = _on_offer(request, tab, circle)
    trial = proving.go_on(request, tab, circle["proof"]) if circle["proof"] else None
    if request.store.lost_match:
        tell(tab, "refusal", say("match-needs-storage"))
    wires, meetings = [], circle["meetings"]
    for name in _in_view(tab, circle) - meetings.keys():
        meetings[name] = checked(Meeting, {})
    for name, meeting in [*meetings.items()]:
        if request.store.lost_match or request.now < circle["now"] - 1000:
            _start_afresh(meeting, request.now)
        is_same = (meeting["held"], meeting["faced"]) == (name in request.holds, False)
        if not is_same or meeting["due"] <= request.now or name in _in_view(tab, circle):
            wires += _look_after(request, tab, circle, name)
        request.wake_at(meeting["due"])
    circle["now"] = request.now
    turns: list[Summons] = [
        {"match": name, "text": say("match-waits", name=friend_named(meeting["rival"]))}
        for name, meeting in meetings.items()
        if meeting["turn"]
    ]
    friends: Friends = {
        "sheet": sheets.invited(invitation) if invitation else sheets.inviting(request, tab),
        "waiting": [name for name, meeting in meetings.items() if meeting["waits"]],
        "turns": turns,
    }
    attempt = circle["attempt"]
    wiring: Wiring = {"matches": [*meetings], "wires": wires, "trial": trial, "attempt": attempt}
    return friends, notices.of_match_in_view(request, tab, turns), wiring


def _on_offer(request: Request, tab: Tab, circle: Circle) -> Invitation | None:
    try:
        return inviting.consider(request, tab, link) if (link := circle["invitation"]) else None
    except (BadInputError, IllegalMoveError) as error:
        circle["invitation"] = ""
        tell(tab, "refusal", error.message)
        return None


def _in_view(tab: Tab, circle: Circle) -> set[str]:
    faced = {each["match"] for each in tab["stack"] if each["kind"] == "match"}
    return (faced | {circle["sheet"]}) - {""}


def _start_afresh(meeting: Meeting, now: int) -> None:
    """What it remembers is of a message that was never stored, or of a clock that was fast."""
    meeting.update(
        {"held": False, "due": 0, "since": 0, "wired": "", "rereading": now + _UNSTORED_MS}
    )
    for route in meeting["routes"].values():
        route.update({"sent": 0, "used": 0, "ready": 0, "limited": 0})


def _look_after(request: Request, tab: Tab, circle: Circle, name: str) -> list[Wire]:
    """Gives its wire, if the page needs telling."""
    attendance, meeting, now = looked_at(request, tab, name), circle["meetings"][name], request.now
    if attendance:
        _note_changes(attendance, name in _in_view(tab, circle))
        if attendance.holds and not request.store.lost_match:
            _act(attendance)
    if not attendance or attendance.match["closed"]:
        turn_away(tab, name)
    if not attendance or attendance.is_done:
        del circle["meetings"][name]
        return []
    via, more = _send(attendance)
    knock, quitting = meeting["knock"], attendance.kept["quitting"]
    times = [more, presence.next_asking(attendance), presence.claim_from(attendance)]
    times += [meeting["since"] + presence.CATCHING_UP_MS * (not attendance.match["peer"])]
    times += [knock["until"] if knock else None, quitting["at"] if quitting else None]
    times += [meeting["rereading"], *notices.times_of(attendance)]
    meeting["due"] = min((time for time in times if time and time > now), default=now + DAY_MS)
    meeting["expected"] = meeting["due"]
    meeting.update({"waits": attendance.waits, "turn": attendance.is_turn})
    meeting["rival"], wire = attendance.match["rival"], _wire(attendance, via)
    post = (it["serial"], it["urgent"], bool(it["farewell"])) if (it := wire["post"]) else ()
    wired = f"{wire['peer'][:8]} {wire['seizures']} {wire['rereads']} {post}"
    is_news, meeting["wired"] = wired != meeting["wired"], wired
    return [wire] if via or is_news else []


def _note_changes(attendance: Attendance, faced: bool) -> None:
    meeting, now = attendance.meeting, attendance.request.now
    if meeting["held"] != attendance.holds or not meeting["since"]:
        meeting.update({"since": now, "heard": 0, "asked": 0, "sending": 0, "greeted": False})
        meeting.update({"held": attendance.holds, "knock": None})
        for route in attendance.routes.values() if not attendance.holds else ():
            route.update({"state": "connecting", "sent": 0})
    if 0 < meeting["expected"] < now - presence.OVERSLEPT_MS:
        meeting["since"] = now
    if 0 < meeting["rereading"] <= now:
        meeting["rereads"], meeting["rereading"] = meeting["rereads"] + 1, 0
    if faced > meeting["faced"] and not presence.is_here(attendance):
        meeting["greeted"] = False
    meeting["faced"] = faced


def _act(attendance: Attendance) -> None:
    request, meeting = attendance.request, attendance.meeting
    match, kept = attendance.match, attendance.kept
    seat_earliest(attendance)
    ending.carry_out(attendance)
    if protocol.is_live(match) and not match["peer"]:
        match["name"] = request.settings["ownName"].strip()
        is_expired = request.today > match["day"] + DAYS_KEPT
        match["closed"] = is_expired and presence.is_caught_up(attendance) and not meeting["knock"]
    kept["faced"] = meeting["faced"] and protocol.is_live(match)
    kept["unseen"] &= not attendance.facing
    kept["told"] = min(kept["told"], request.now)
    due, greets = presence.next_asking(attendance), False
    if attendance.is_up and not meeting["greeted"]:
        is_recent = request.now < kept["changed"] + (DAYS_KEPT + 1) * DAY_MS
        is_owed = not attendance.is_acknowledged and (
            is_recent or match["closed"] or protocol.is_live(match)
        )
        meeting["greeted"], greets = True, meeting["faced"] or is_owed
    asking = greets or attendance.is_misdated or (due is not None and due <= request.now)
    attendance.save(asking=asking and bool(_addressee(attendance)))


def _addressee(attendance: Attendance) -> str:
    """Addressed to its own host, a withdrawn invitation tells any guest that it is too late."""
    match = attendance.match
    return match["peer"] or match["keys"]["public"] * match["closed"]


def _send(attendance: Attendance) -> tuple[list[str], int | None]:
    meeting, match, now = attendance.meeting, attendance.match, attendance.request.now
    if not (attendance.holds and meeting["sending"] and _addressee(attendance)):
        return [], None
    hurried, wide = (
        presence.awaits_answer(attendance),
        meeting["wide"] or not presence.is_here(attendance),
    )
    via, more = pacing.dispatch(
        attendance.routes, match["serial"], meeting["sending"], now, wide=wide, hurried=hurried
    )
    if via and (hurried or match["asking"]) and meeting["heard"] <= meeting["sending"]:
        meeting["asked"] = meeting["asked"] or now
    return via, more


def _wire(attendance: Attendance, via: list[str]) -> Wire:
    match, kept, meeting = attendance.match, attendance.kept, attendance.meeting
    account, to = protocol.account(match), _addressee(attendance)
    post: Post = {
        "serial": match["serial"],
        "to": to,
        "text": dumped(account),
        "topic": f"mineduel{kept['topic'] or ''}",
        "at": kept["stamp"],
        "expires": kept["stamp"] + (DAYS_KEPT + 1) * DAY_MS // 1000,
        "via": via,
        "urgent": bool(meeting["sending"]) and not attendance.is_acknowledged,
        "farewell": dumped({**account, "status": "away"}) * presence.is_here(attendance),
    }
    return {
        "match": attendance.name,
        "seizures": meeting["seizures"],
        "rereads": meeting["rereads"],
        "kind": KINDS[match["version"]],
        "relays": match["relays"],
        "secret": match["keys"]["secret"],
        "public": match["keys"]["public"],
        "peer": match["peer"],
        "post": post if to and attendance.holds else None,
        "after": PREFIX + MATCH + attendance.name,
    }
