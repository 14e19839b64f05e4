"""An invitation, as its host and its guest are shown it."""

from mineduel.distance import LIMITS
from mineduel.distance import match as protocol
from mineduel.distance.invitation import Invitation, write_invitation
from mineduel.distance.relays import host_of, read_relays, trouble_in
from mineduel.fields import FIELDS
from mineduel.messages import Message, say
from mineduel.session.choices import BOMBS
from mineduel.session.circle import Proof
from mineduel.session.events import offer
from mineduel.session.present.menus import bomb_options, field_options
from mineduel.session.present.seats import friend_named
from mineduel.session.remote import notices
from mineduel.session.remote.attendance import DAYS_KEPT, Attendance, looked_at
from mineduel.session.request import Request
from mineduel.session.screen import Invited, Inviting, Option
from mineduel.session.tab import Tab, circle_of


def invited(invitation: Invitation) -> Invited:
    """One that the player has yet to answer."""
    name, field = friend_named(invitation.name), FIELDS["duel"][invitation.field]
    says = [say("invitation-from", name=name, cols=field.cols, rows=field.rows)]
    says += [say("goal-duel", mines=field.needed), say(f"about-limit-{invitation.limit}")]
    says += [say("about-bombs-on")] * invitation.bombs
    return {"kind": "join", "says": says, "privacy": _privacy(invitation.relays)}


def inviting(request: Request, tab: Tab) -> Inviting | None:
    """The player's own, if one is on show."""
    circle = circle_of(tab)
    if circle["proof"]:
        return _proving(read_relays(request.host.relays), circle["proof"])
    attendance = looked_at(request, tab, circle["sheet"]) if circle["sheet"] else None
    return _open(attendance) if attendance else None


def _proving(relays: list[str], proof: Proof) -> Inviting:
    refusals = {relay: proof["refusals"].get(relay) for relay in relays}
    causes = notices.complaints(
        {relay: trouble_in(it) if it else None for relay, it in refusals.items()}
    )
    return {
        "kind": "invite",
        "match": "",
        "link": "",
        "says": causes or [say("relays-proving")],
        "retry": offer(say("retry"), "reconnect") if causes else None,
        "privacy": _privacy(relays),
        "field": "",
        "fields": [],
        "limit": "",
        "limits": [],
        "bombs": "",
        "bombOptions": [],
    }


def _open(attendance: Attendance) -> Inviting:
    match, causes = attendance.match, notices.relays_trouble(attendance)
    waiting = (
        say("invitation-open", days=DAYS_KEPT) if attendance.is_up else say("relays-connecting")
    )
    retry = offer(say("retry"), "reconnect") if causes else None
    if notices.is_elsewhere(attendance):
        causes, retry = (
            [say("match-elsewhere")],
            offer(say("play-here"), "play_here", match=attendance.name),
        )
    limits: list[Option] = [
        {"value": str(each), "label": say(f"limit-{each}"), "about": None} for each in LIMITS
    ]
    return {
        "kind": "invite",
        "match": attendance.name,
        "link": f"#{write_invitation(protocol.invitation_to(match))}",
        "says": causes or [waiting],
        "retry": retry,
        "privacy": _privacy(match["relays"]),
        "field": match["field"],
        "fields": field_options("duel"),
        "limit": str(protocol.limit_of(match)),
        "limits": limits if match["version"] > 1 else [],
        "bombs": BOMBS[match["bombs"]],
        "bombOptions": bomb_options() if match["version"] > 1 else [],
    }


def _privacy(relays: list[str]) -> Message:
    return say("relays-see", relays=", ".join(map(host_of, relays)))
