"""Operations that begin a match, take one up, or leave it."""

import re
from hashlib import sha256

from mineduel.distance import match as protocol
from mineduel.distance.game import standing
from mineduel.distance.invitation import (
    TICKET_BYTES,
    Invitation,
    read_invitation,
    read_relays,
)
from mineduel.distance.match import HOST, KeyPair
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.fields import FIELDS, default_field
from mineduel.messages import say
from mineduel.playthrough import read_playthrough
from mineduel.schema import checked
from mineduel.session.remote.attendance import (
    DAYS_KEPT,
    MATCHES,
    StoredMatch,
    attended,
    face,
    held,
    id_of,
    turn_away,
)
from mineduel.session.remote.results import keep_result
from mineduel.session.request import DAY_MS, Request
from mineduel.session.tab import Meeting, Tab, table_of, tell
from mineduel.storage.counting import field_of
from mineduel.storage.store import MATCH

_HEX_KEY = re.compile("[0-9a-f]{64}")


def invite(request: Request, tab: Tab, keys: KeyPair) -> None:
    """Make an invitation, unless this tab has a match under way. Then go back to that."""
    relays = read_relays(_allowed(request))
    if (attendance := attended(request, tab)) and protocol.is_live(attendance.match):
        attend(request, tab, attendance.meeting["match"])
        return
    played = read_playthrough(table_of(tab)["game"]["record"])
    field = field_of(played.record)
    if not played.rules.seeks_mines or field not in FIELDS["duel"]:
        field = default_field("duel", 2)
    ticket = sha256(f"ticket {request.secret}".encode()).digest()[:TICKET_BYTES].hex()
    _begin(request, tab, Invitation(keys["public"], ticket, field, request.today, "", relays), keys)


def set_field(request: Request, tab: Tab, field: str) -> None:
    """Change what the invitation is to."""
    attendance = held(request, tab)
    if field in FIELDS["duel"] and not attendance.match["peer"]:
        attendance.match["field"] = field
        attendance.save()


def consider(request: Request, tab: Tab, link: str) -> Invitation | None:
    """The invitation to show. A link to a match that this device is in leads back to that."""
    _allowed(request)
    invitation = read_invitation(link)
    if stored := request.store.read(MATCHES, id_of(invitation.host)):
        if not stored["live"]:
            raise IllegalMoveError(say("invitation-used"))
        attend(request, tab, id_of(invitation.host))
        if stored["match"]["seat"] == HOST and not stored["match"]["peer"]:
            tell(tab, "game", say("invitation-own"))
        return None
    if request.today > invitation.day + DAYS_KEPT:
        raise IllegalMoveError(say("invitation-expired", days=DAYS_KEPT))
    return invitation


def join(request: Request, tab: Tab, keys: KeyPair) -> None:
    """Ask for the seat."""
    if not (tab["meeting"] and (link := tab["meeting"]["invitation"])):
        raise IllegalMoveError(say("refused-not-now"))
    if invitation := consider(request, tab, link):
        _begin(request, tab, invitation, keys)
        face(tab)


def decline(tab: Tab) -> None:
    """Put the invitation away."""
    if meeting := tab["meeting"]:
        meeting["invitation"] = ""


def attend(request: Request, tab: Tab, match: str) -> None:
    """Take up a stored match, and face it if it has a rival."""
    _allowed(request)
    if not (stored := request.store.read(MATCHES, match)):
        raise IllegalMoveError(say("refused-game-gone"))
    if not tab["meeting"] or tab["meeting"]["match"] != match:
        _meet(tab, match)
    decline(tab)
    if stored["match"]["peer"]:
        face(tab)


def walk_away(request: Request, tab: Tab) -> None:
    """Withdraw an invitation, or leave a match. A game that is left counts for neither side."""
    attendance = held(request, tab)
    played = standing(protocol.current(attendance.match))
    if played and played.under_way and attendance.rival_is_here:  # that would be resigning
        raise IllegalMoveError(say("refused-not-now"))
    protocol.close(attendance.match)
    keep_result(attendance)
    attendance.save()
    turn_away(tab)


def _allowed(request: Request) -> str:
    if not request.host.relays:
        raise IllegalMoveError(say("distance-off"))
    return request.host.relays


def _meet(tab: Tab, match: str) -> None:
    turn_away(tab)
    tab["meeting"] = checked(Meeting, {"match": match})


def _begin(request: Request, tab: Tab, invitation: Invitation, keys: KeyPair) -> None:
    if not (_HEX_KEY.fullmatch(keys["secret"]) and _HEX_KEY.fullmatch(keys["public"])):
        raise BadInputError(say("refused-bad-value", name="'keys'"))
    for match_id, listed in request.shelf.matches().items():
        if not listed["live"] and listed["changed"] + (DAYS_KEPT + 1) * DAY_MS < request.now:
            request.store.remove(MATCH + match_id)
    match = protocol.new_match(
        invitation, keys, request.settings["ownName"].strip(), request.secret
    )
    stored: StoredMatch = {
        "match": match,
        "rival": match["rival"],
        "live": True,
        "changed": request.now,
        "sent": request.now,
        "stamp": request.now // 1000,
    }
    request.store.write(MATCHES, stored, id_of(invitation.host))
    _meet(tab, id_of(invitation.host))
