"""What the page carries for a duel at a distance. It seals and sends, and decides nothing."""

from typing import TypedDict


class Post(TypedDict):
    """This side's latest message, which replaces all earlier ones."""

    to: str
    text: str
    farewell: str
    """To send, unstored, when the page closes."""
    at: int
    """Seconds. Each new message has a later time."""
    expires: int


class Wire(TypedDict):
    """A connection to keep up."""

    match: str
    """Names its lock."""
    attempt: int
    """Connect afresh when it changes."""
    relays: list[str]
    secret: str
    peer: str
    """Listen to all that this key writes. With none, listen to all that is written to this side."""
    post: Post | None
    after: str
    """A key that must have been written first: a side that cannot store sends nothing."""
