"""An invitation, as a link's fragment: `join=VERSION.CONTENT.CHECK`."""

import re
import zlib
from typing import NamedTuple

from mineduel.distance import VERSION
from mineduel.errors import BadInputError, quoted
from mineduel.fields import FIELDS
from mineduel.formats.links import LONGEST_NAME, unescaped
from mineduel.messages import say

MOST_RELAYS = 6
KEY_BYTES, TICKET_BYTES = 32, 16

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_SECURE = "wss://"
_RELAY = re.compile(
    r"wss?://(?P<host>(?:[a-z0-9.-]{1,100}|\[[0-9a-f:]{2,45}\])(?::[0-9]{1,5})?)(?:/[\w./~-]{0,60})?",
    re.ASCII | re.IGNORECASE,
)


class Invitation(NamedTuple):
    """All that a friend needs to ask for the seat."""

    host: str
    """The host's public key, which also names the match."""
    ticket: str
    field: str
    day: int
    name: str
    relays: list[str]


def read_relays(text: str) -> list[str]:
    """WebSocket addresses joined by commas."""
    relays = list(dict.fromkeys(filter(None, map(str.strip, text[:2000].split(",")))))
    if not 1 <= len(relays) <= MOST_RELAYS:
        raise BadInputError(say("refused-relays-count", most=MOST_RELAYS))
    for relay in relays:
        host_of(relay)
    return relays


def host_of(relay: str) -> str:
    """What a player is shown of a relay."""
    if not (parts := _RELAY.fullmatch(relay)):
        raise BadInputError(say("refused-relay", given=quoted(relay)))
    return parts["host"]


def write_invitation(invitation: Invitation) -> str:
    """In base 32, which is short enough for a QR code and has nothing that a chat would cut."""
    host, ticket, field, day, name, relays = invitation
    words = [field, str(day), ",".join(relay.removeprefix(_SECURE) for relay in relays), name]
    data = b"\1" + bytes.fromhex(host + ticket) + "\n".join(words).encode(errors="replace")
    number = int.from_bytes(data, "big")
    content = "".join(_DIGITS[number >> at & 31] for at in range(0, number.bit_length(), 5))[::-1]
    return f"join={VERSION}.{content}.{zlib.crc32(content.encode()):08x}"


def read_invitation(text: str) -> Invitation:
    """The invitation in a fragment or a whole address."""
    plain = re.sub(r"%[0-9a-f]{2}|[\s>]", "", unescaped(text[:4000]).lower())
    version = re.search(r"join=([0-9]{1,4})\.", plain)
    if version and int(version[1]) != VERSION:
        raise BadInputError(say("invitation-other-version"))
    parts = re.search(r"join=[0-9]+\.([0-9a-v]+)\.([0-9a-f]{8})", plain)
    if not parts or int(parts[2], 16) != zlib.crc32(parts[1].encode()):
        raise BadInputError(say("invitation-cut"))
    number = int(parts[1], 32)
    data = number.to_bytes(-(-number.bit_length() // 8), "big")[1:]
    keys, rest = data[: KEY_BYTES + TICKET_BYTES], data[KEY_BYTES + TICKET_BYTES :]
    words = re.fullmatch(r"(\w+)\n([0-9]{1,6})\n(.*)\n((?s:.*))", rest.decode(errors="replace"))
    if not words or words[1] not in FIELDS["duel"]:
        raise BadInputError(say("invitation-cut"))
    relays = ",".join(each if "://" in each else _SECURE + each for each in words[3].split(","))
    host, ticket = keys[:KEY_BYTES].hex(), keys[KEY_BYTES:].hex()
    name = words[4][:LONGEST_NAME]
    return Invitation(host, ticket, words[1], int(words[2]), name, read_relays(relays))
