"""Operations that begin a match, or take one up."""

import re

from mineduel.distance import LIMITS
from mineduel.distance import match as protocol
from mineduel.distance.invitation import Invitation, read_invitation, write_invitation
from mineduel.distance.match import HOST, KeyPair
from mineduel.errors import BadInputError, IllegalMoveError
from mineduel.fields import FIELDS
from mineduel.messages import say
from mineduel.schema import checked
from mineduel.session.choices import ON
from mineduel.session.remote.attendance import (
    DAYS_KEPT,
    MATCHES,
    StoredMatch,
    attended,
    face,
    held,
    id_of,
)
from mineduel.session.remote.listing import make_room
from mineduel.session.request import Request
from mineduel.session.tab import Tab, circle_of, tell

_HEX_KEY = re.compile("[0-9a-f]{64}")


def set_terms(request: Request, tab: Tab, match: str, field: str, limit: int, bombs: str) -> None:
    """Change what an invitation is to."""
    own = (attendance := held(request, tab, match)).match
    if field in FIELDS["duel"] and limit in LIMITS and not own["peer"]:
        own["field"] = field
        if own["version"] > 1:
            own["limits"] = [*(each for each in own["limits"] if each != limit), limit]
            own["bombs"] = bombs == ON
        attendance.save()


def paste_invitation(request: Request, tab: Tab, text: str) -> None:
    """Show the invitation in this text, or say why there is none."""
    if "join" not in text[:4000].lower():
        raise BadInputError(say("invitation-none"))
    if invitation := consider(request, tab, text):
        circle_of(tab)["invitation"] = f"#{write_invitation(invitation)}"


def consider(request: Request, tab: Tab, link: str) -> Invitation | None:
    """The invitation to show. A link to a match that this device is in leads back to that."""
    allowed_relays(request)
    invitation = read_invitation(link)
    stored = request.store.read(MATCHES, id_of(invitation.host))
    if stored and not protocol.may_rejoin(match := stored["match"]):
        if match["closed"]:
            raise IllegalMoveError(say("invitation-used"))
        attend(request, tab, id_of(invitation.host))
        if match["seat"] == HOST and not match["peer"]:
            tell(tab, "game", say("invitation-own"))
        return None
    if request.today > invitation.day + DAYS_KEPT:
        raise IllegalMoveError(say("invitation-expired", days=DAYS_KEPT))
    return invitation


def join(request: Request, tab: Tab, keys: KeyPair) -> None:
    """Ask for the seat."""
    if not (link := circle_of(tab)["invitation"]):
        raise IllegalMoveError(say("refused-not-now"))
    if invitation := consider(request, tab, link):
        check_keys(keys)
        make_room(request, tab)
        if request.store.read(MATCHES, name := id_of(invitation.host)):
            attendance = attended(request, tab, name)  # its host may have seated those keys
            attendance.match["closed"] = False
            attendance.save()
        else:
            begin(request, tab, invitation, keys)
        attend(request, tab, name)


def decline(tab: Tab) -> None:
    """Put away whichever invitation is on show."""
    circle_of(tab).update({"invitation": "", "sheet": "", "proof": None})


def attend(request: Request, tab: Tab, match: str) -> None:
    """Turn to a match, or to its invitation if it has no rival yet."""
    allowed_relays(request)
    own = attended(request, tab, match).match
    if own["closed"]:
        raise IllegalMoveError(say("refused-game-gone"))
    decline(tab)
    if own["peer"]:
        face(tab, match)
    else:
        circle_of(tab)["sheet"] = match


def allowed_relays(request: Request) -> str:
    """Those to try, where duels at a distance are on."""
    if not request.host.relays:
        raise IllegalMoveError(say("distance-off"))
    return request.host.relays


def check_keys(keys: KeyPair) -> None:
    """Refuse what the page cannot have made."""
    if not (_HEX_KEY.fullmatch(keys["secret"]) and _HEX_KEY.fullmatch(keys["public"])):
        raise BadInputError(say("refused-bad-value", name="'keys'"))


def begin(request: Request, tab: Tab, invitation: Invitation, keys: KeyPair) -> None:
    """Store this side of a new match."""
    name, now = request.settings["ownName"].strip(), request.now
    match = protocol.new_match(invitation, keys, name, request.secret, now)
    stored = {"match": match, "changed": now, "faced": True, "sent": now, "stamp": now // 1000 - 1}
    request.store.write(MATCHES, checked(StoredMatch, stored), id_of(invitation.host))
    attended(request, tab, id_of(invitation.host))
