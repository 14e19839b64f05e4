"""Relays' addresses, and what their refusals mean."""

import re
from typing import Literal

from mineduel.errors import BadInputError, quoted
from mineduel.messages import Message, say

MOST_TRIED, MOST_NAMED = 12, 6
"""For an invitation, and in it."""

Trouble = Literal["unreachable", "withholds", "limited", "login", "clock", "barred"]

_RELAY = re.compile(
    r"wss?://(?P<host>(?:[a-z0-9.-]{1,100}|\[[0-9a-f:]{2,45}\])(?::[0-9]{1,5})?)(?:/[\w./~-]{0,60})?",
    re.ASCII | re.IGNORECASE,
)
_BY_PREFIX: dict[str, Trouble] = {
    "unreachable": "unreachable",  # these two are the page's own
    "withholds": "withholds",
    "rate-limited": "limited",
    "auth-required": "login",
}


def read_relays(text: str, most: int = MOST_TRIED) -> list[str]:
    """WebSocket addresses joined by commas."""
    relays = list(dict.fromkeys(filter(None, map(str.strip, text[:4000].split(",")))))
    if not 1 <= len(relays) <= most:
        raise BadInputError(say("refused-relays-count", most=most))
    for relay in relays:
        host_of(relay)
    return relays


def host_of(relay: str) -> str:
    """What a player is shown of a relay."""
    if not (parts := _RELAY.fullmatch(relay)):
        raise BadInputError(say("refused-relay", given=quoted(relay)))
    return parts["host"]


def trouble_in(refusal: str) -> Trouble:
    """By NIP-01's prefix. A wrong time has none of its own."""
    is_about_time = re.search("created.?at|creation date|future|too old", refusal[:200].lower())
    return _BY_PREFIX.get(refusal.partition(":")[0], "clock" if is_about_time else "barred")


def complaint(relay: str, trouble: Trouble) -> Message:
    """Why it is of no use."""
    return say(f"relay-{trouble}", relay=host_of(relay))
