"""Operations that begin a match, take one up, or leave it."""

import re
from hashlib import sha256

from mineduel.distance.attendance import DAYS_KEPT, StoredMatch, attended, held, id_of, load
from mineduel.distance.protocol import match as protocol
from mineduel.distance.protocol.game import standing
from mineduel.distance.protocol.invitation import (
    TICKET_BYTES,
    Invitation,
    read_invitation,
    read_relays,
)
from mineduel.distance.protocol.match import HOST, KeyPair
from mineduel.distance.results import keep_result
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.fields import FIELDS, default_field
from mineduel.messages import say
from mineduel.session.choices import choice_of
from mineduel.session.context import DAY_MS, Session, new_meeting
from mineduel.session.store import MATCH

_HEX_KEY = re.compile("[0-9a-f]{64}")


def invite(session: Session, keys: KeyPair) -> None:
    """Make an invitation, unless this tab has a match under way. Then go back to that."""
    if not session.relays:
        raise IllegalMoveError(say("distance-off"))
    if (attendance := attended(session)) and protocol.is_live(attendance.match):
        attendance.meeting["invitation"] = ""
        if attendance.match["peer"]:
            face(session)
        return
    field = choice_of(session.played.record)["field"]
    if session.played.record.setup.game != "duel" or field not in FIELDS["duel"]:
        field = default_field("duel", 2)
    ticket = sha256(f"ticket {session.secret}".encode()).digest()[:TICKET_BYTES].hex()
    relays = read_relays(session.relays)
    _begin(session, Invitation(keys["public"], ticket, field, session.today, "", relays), keys)


def set_field(session: Session, field: str) -> None:
    """Change what the invitation is to."""
    attendance = held(session)
    if field in FIELDS["duel"] and not attendance.match["peer"]:
        attendance.match["field"] = field
        attendance.save()


def consider(session: Session, link: str) -> Invitation | None:
    """The invitation to show. A link to a match that this device is in leads back to that."""
    if not session.may_join:
        raise IllegalMoveError(say("distance-off"))
    invitation = read_invitation(link)
    if stored := load(session, id_of(invitation.host)):
        if not stored["live"]:
            raise IllegalMoveError(say("invitation-used"))
        attend(session, id_of(invitation.host))
        if stored["match"]["seat"] == HOST and not stored["match"]["peer"]:
            session.tell("game", say("invitation-own"))
        return None
    if session.today > invitation.day + DAYS_KEPT:
        raise IllegalMoveError(say("invitation-expired", days=DAYS_KEPT))
    return invitation


def join(session: Session, keys: KeyPair) -> None:
    """Ask for the seat."""
    meeting = session.tab["meeting"]
    if invitation := consider(session, meeting["invitation"] if meeting else ""):
        _begin(session, invitation, keys)
        face(session)


def decline(session: Session) -> None:
    """Put the invitation away."""
    if meeting := session.tab["meeting"]:
        meeting["invitation"] = ""


def attend(session: Session, match: str) -> None:
    """Take up a stored match."""
    if not session.may_join:
        raise IllegalMoveError(say("distance-off"))
    if not (stored := load(session, match)):
        raise IllegalMoveError(say("refused-game-gone"))
    meeting = session.tab["meeting"]
    meeting = meeting if meeting and meeting["match"] == match else new_meeting(match)
    session.tab["meeting"] = {**meeting, "invitation": ""}
    if stored["match"]["peer"]:
        face(session)


def face(session: Session) -> None:
    """Give the field over to the match."""
    if meeting := session.tab["meeting"]:
        meeting["facing"], session.tab["review"], session.tab["study"] = True, None, None


def walk_away(session: Session) -> None:
    """Withdraw an invitation, or leave a match. A game that is left counts for neither side."""
    attendance = held(session)
    played = standing(protocol.current(attendance.match))
    if played and played.under_way and attendance.rival_is_here:  # that would be resigning
        raise IllegalMoveError(say("refused-not-now"))
    protocol.close(attendance.match)
    keep_result(attendance)
    attendance.save()
    attendance.meeting["facing"] = False


def _begin(session: Session, invitation: Invitation, keys: KeyPair) -> None:
    if not (_HEX_KEY.fullmatch(keys["secret"]) and _HEX_KEY.fullmatch(keys["public"])):
        raise BadInputError(say("refused-bad-value", name="'keys'"))
    for match_id, listed in session.matches().items():
        if not listed["live"] and listed["changed"] + (DAYS_KEPT + 1) * DAY_MS < session.now:
            session.store.remove(MATCH + match_id)
    match = protocol.new_match(
        invitation, keys, session.settings["firstName"].strip(), session.secret
    )
    stored: StoredMatch = {
        "match": match,
        "rival": match["rival"],
        "live": True,
        "changed": session.now,
        "sent": session.now,
        "stamp": session.now // 1000,
    }
    session.store.write(MATCH + id_of(invitation.host), stored)
    session.tab["meeting"] = new_meeting(id_of(invitation.host))
