"""A link's fragment: `replay=RECORD` or `challenge=RECORD`, and then any `&names=HEX-HEX`."""

import re
from typing import NamedTuple

from mineduel.errors import BadInputError
from mineduel.formats.record import MAX_LENGTH, Record, read_record, write_record
from mineduel.messages import say

LONGEST_NAME = 60


class Link(NamedTuple):
    """A game to step through, or a start to play from."""

    kind: str
    record: Record
    names: tuple[str, ...] = ()
    """Each side's, or blank."""


def write_link(link: Link) -> str:
    """The part of the address after `#`."""
    # In hex, since chats cut a link at anything unusual.
    names = "-".join(name.encode(errors="replace").hex() for name in link.names).rstrip("-")
    return f"{link.kind}={write_record(link.record)}" + (f"&names={names}" if names else "")


def read_link(text: str) -> Link:
    """The link in a fragment or a whole address, less what a chat may have added to it."""
    if len(text) > 2 * MAX_LENGTH:
        raise BadInputError(say("refused-link-too-long"))
    # A record needs no escapes, so any that are there stand for added spaces or punctuation.
    plain = re.sub(r"%[0-9a-fA-F]{2}|\s", "", text.replace("%3D", "=").replace("%3d", "="))
    parts = re.search(r"(?:^|#)(replay|challenge)=(.*[0-9A-Za-z])?", plain)
    if not parts:
        raise BadInputError(say("refused-link-no-game"))
    if not parts[2]:
        raise BadInputError(say("refused-link-cut"))
    record, *extras = parts[2].split("&")
    beside = dict(extra.partition("=")[::2] for extra in extras)
    names = tuple(map(_read_name, beside["names"].split("-")[:2])) if "names" in beside else ()
    return Link(parts[1], read_record(record), names)


def _read_name(digits: str) -> str:
    try:
        return bytes.fromhex(digits).decode()[:LONGEST_NAME]
    except ValueError:
        raise BadInputError(say("refused-link-cut")) from None
