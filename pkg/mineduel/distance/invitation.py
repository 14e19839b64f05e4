"""An invitation, as a link's fragment: `join=VERSION.CONTENT.CHECK`."""

import re
import zlib
from typing import NamedTuple

from mineduel.distance import KINDS, LIMITS, VERSION
from mineduel.distance.relays import MOST_NAMED, read_relays
from mineduel.errors import BadInputError
from mineduel.fields import FIELDS
from mineduel.formats.links import LONGEST_NAME, unescaped
from mineduel.messages import say

KEY_BYTES, TICKET_BYTES = 32, 16

_DIGITS = "0123456789abcdefghijklmnopqrstuv"
_SECURE = "wss://"
_BOMBS = "b"


class Invitation(NamedTuple):
    """All that a friend needs to ask for the seat."""

    host: str
    """The host's public key, which also names the match."""
    ticket: str
    field: str
    day: int
    name: str
    relays: list[str]
    limit: int = 0
    version: int = VERSION
    bombs: bool = False


def write_invitation(invitation: Invitation) -> str:
    """In base 32, which is short enough for a QR code and has nothing that a chat would cut."""
    host, ticket, field, day, name, relays, limit, version, bombs = invitation
    terms = f"{day} {limit}" if limit else str(day)
    terms += _BOMBS * bombs
    words = [field, terms, ",".join(relay.removeprefix(_SECURE) for relay in relays), name]
    data = b"\1" + bytes.fromhex(host + ticket) + "\n".join(words).encode(errors="replace")
    number = int.from_bytes(data, "big")
    content = "".join(_DIGITS[number >> at & 31] for at in range(0, number.bit_length(), 5))[::-1]
    return f"join={version}.{content}.{zlib.crc32(content.encode()):08x}"


def read_invitation(text: str) -> Invitation:
    """The invitation in a fragment or a whole address."""
    plain = re.sub(r"%[0-9a-f]{2}|[\s>]", "", unescaped(text[:4000]).lower())
    version = re.search(r"join=([0-9]{1,4})\.", plain)
    if version and int(version[1]) not in KINDS:
        raise BadInputError(say("invitation-other-version"))
    parts = re.search(r"join=[0-9]+\.([0-9a-v]+)\.([0-9a-f]{8})", plain)
    if not (version and parts) or int(parts[2], 16) != zlib.crc32(parts[1].encode()):
        raise BadInputError(say("invitation-cut"))
    number = int(parts[1], 32)
    data = number.to_bytes(-(-number.bit_length() // 8), "big")[1:]
    keys, rest = data[: KEY_BYTES + TICKET_BYTES], data[KEY_BYTES + TICKET_BYTES :]
    words = re.fullmatch(
        rf"(\w+)\n([0-9]{{1,6}}) ?([0-9]{{0,7}})({_BOMBS}?)\n(.*)\n((?s:.*))",
        rest.decode(errors="replace"),
    )
    if not words or words[1] not in FIELDS["duel"] or (limit := int(words[3] or 0)) not in LIMITS:
        raise BadInputError(say("invitation-cut"))
    relays = ",".join(each if "://" in each else _SECURE + each for each in words[5].split(","))
    host, ticket = keys[:KEY_BYTES].hex(), keys[KEY_BYTES:].hex()
    name, named = words[6][:LONGEST_NAME], read_relays(relays, MOST_NAMED)
    terms = limit, int(version[1]), bool(words[4])
    return Invitation(host, ticket, words[1], int(words[2]), name, named, *terms)
