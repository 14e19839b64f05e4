"""What the page carries for duels at a distance. It seals and sends, and decides nothing."""

from typing import TypedDict


class Post(TypedDict):
    """This side's latest message, which replaces all earlier ones on its topic."""

    serial: int
    to: str
    text: str
    topic: str
    at: int
    """Seconds. Each new message on a topic has a later time."""
    expires: int
    via: list[str]
    """The relays to give it to now."""
    urgent: bool
    """Whether a closing page gives it to the rest."""
    farewell: str
    """For a closing page to send too, unstored, if the rival is there to hear it."""


class Wire(TypedDict):
    """One match's connection."""

    match: str
    """Names its lock."""
    seizures: int
    """When it grows, take the lock from whichever page has it."""
    rereads: int
    """When it grows, ask the relays again for what they have stored."""
    kind: int
    relays: list[str]
    secret: str
    public: str
    peer: str
    """Listen to all that this key writes. With none, listen to all that is written to this side."""
    post: Post | None
    after: str
    """A key that must have been written first: a side that cannot store sends nothing."""


class Trial(TypedDict):
    """Relays to prove, by writing an event of this kind and reading it back."""

    attempt: int
    kind: int
    relays: list[str]


class Wiring(TypedDict):
    """All the connections."""

    matches: list[str]
    wires: list[Wire]
    """Of those that have changed."""
    trial: Trial | None
    attempt: int
    """When it changes, try at once the relays that are down."""
