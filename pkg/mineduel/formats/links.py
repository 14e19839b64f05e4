"""A link's fragment: `replay=RECORD` or `challenge=RECORD`."""

import re
from typing import NamedTuple

from mineduel.errors import BadInputError
from mineduel.formats.record import MAX_LENGTH, Record, read_record, write_record
from mineduel.messages import say


class Link(NamedTuple):
    """A game to step through, or a start to play from."""

    kind: str
    record: Record


def write_link(link: Link) -> str:
    """The part of the address after `#`."""
    return f"{link.kind}={write_record(link.record)}"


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
    return Link(parts[1], read_record(parts[2]))
