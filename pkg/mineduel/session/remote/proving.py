"""Making an invitation, which names only relays that have just been seen to work."""

from hashlib import sha256

from mineduel.distance import KINDS, VERSION
from mineduel.distance.invitation import TICKET_BYTES, Invitation
from mineduel.distance.match import KeyPair
from mineduel.distance.relays import MOST_NAMED, read_relays
from mineduel.fields import FIELDS, default_field
from mineduel.playthrough import read_playthrough
from mineduel.session.circle import Proof
from mineduel.session.remote import inviting
from mineduel.session.remote.attendance import id_of
from mineduel.session.remote.listing import make_room
from mineduel.session.request import Request
from mineduel.session.tab import Tab, circle_of, table_of
from mineduel.session.wire import Trial
from mineduel.storage.counting import field_of

_ENOUGH = 4
_STRAGGLERS_MS = 2500
"""The others have so long once one works."""
_AGAIN_MS = 10_000


def invite(request: Request, tab: Tab, keys: KeyPair) -> None:
    """Begin to try the relays."""
    read_relays(inviting.allowed_relays(request))
    inviting.check_keys(keys)
    make_room(request, tab)
    inviting.decline(tab)
    circle = circle_of(tab)
    circle["attempt"] += 1
    circle["proof"] = {**keys, "attempt": circle["attempt"], "refusals": {}, "due": 0}


def proved(request: Request, tab: Tab, relay: str, refusal: str) -> None:
    """One has given an event back, or this is why not."""
    if (proof := circle_of(tab)["proof"]) and relay in (relays := read_relays(request.host.relays)):
        is_first = not (refusal or _working(proof, relays))
        proof["refusals"][relay] = refusal[:200]
        if is_first:
            proof["due"] = request.now + _STRAGGLERS_MS


def go_on(request: Request, tab: Tab, proof: Proof) -> Trial | None:
    """Make the invitation once enough is known. Until then, what the page is to try."""
    circle, relays = circle_of(tab), read_relays(request.host.relays)
    working, is_due = _working(proof, relays), 0 < proof["due"] <= request.now
    is_whole = proof["refusals"].keys() >= set(relays)
    if working and (is_due or is_whole or len(working) >= _ENOUGH):
        _make(request, tab, {"secret": proof["secret"], "public": proof["public"]}, working)
        return None
    if is_due:
        proof["attempt"] = circle["attempt"] = circle["attempt"] + 1
    if is_whole and (is_due or not proof["due"]):
        proof["due"] = request.now + _AGAIN_MS
    request.wake_at(proof["due"])
    return {"attempt": proof["attempt"], "kind": KINDS[VERSION], "relays": relays}


def _working(proof: Proof, relays: list[str]) -> list[str]:
    return [relay for relay in relays if proof["refusals"].get(relay) == ""][:MOST_NAMED]


def _make(request: Request, tab: Tab, keys: KeyPair, relays: list[str]) -> None:
    played = read_playthrough(table_of(tab)["game"]["record"])
    field = field_of(played.record)
    if not played.rules.seeks_mines or field not in FIELDS["duel"]:
        field = default_field("duel", 2)
    ticket = sha256(f"ticket {request.secret}".encode()).digest()[:TICKET_BYTES].hex()
    invitation = Invitation(keys["public"], ticket, field, request.today, "", relays)
    invitation = invitation._replace(bombs=played.record.setup.bombs)
    inviting.begin(request, tab, invitation, keys)
    circle_of(tab).update({"proof": None, "sheet": id_of(keys["public"])})
