"""What a tab knows of its duels at a distance. The matches themselves are stored."""

from typing import Annotated, Literal, TypedDict

Connection = Literal["connecting", "up", "down"]


class Route(TypedDict):
    """One relay, as one match finds it."""

    state: Annotated[Connection, "connecting"]
    refusal: Annotated[str, ""]
    """Its latest, until it takes a message."""
    refusals: Annotated[int, 0]
    sent: Annotated[int, 0]
    """The serial that it was last given, unless it refused that."""
    used: Annotated[int, 0]
    ready: Annotated[int, 0]
    """When it may be given another."""
    limited: Annotated[int, 0]
    """When it last complained of the rate."""
    heard: Annotated[int, 0]
    """The rival's latest serial to have come this way."""


class Knock(TypedDict):
    """The earliest so far of the guests who asked for a seat while the host was away."""

    sender: str
    text: str
    rank: list[int]
    until: int


class Meeting(TypedDict):
    """One match. Its times are this device's, and 0 is never."""

    due: Annotated[int, 0]
    """When it must next be looked at. Until then a request does not read it."""
    expected: Annotated[int, 0]
    """The same, as it was last planned. A device that is long past it has slept."""
    held: Annotated[bool, False]
    faced: Annotated[bool, False]
    greeted: Annotated[bool, False]
    """Whether this tab has said what it must on taking it up, or on turning to it."""
    seizures: Annotated[int, 0]
    rereads: Annotated[int, 0]
    rereading: Annotated[int, 0]
    """When to ask the relays again for a message that could not be stored."""
    wired: Annotated[str, ""]
    """What the page was last told of it, in short."""
    routes: Annotated[dict[str, Route], {}]
    since: Annotated[int, 0]
    """When the lock or the relays last came or went, or the rival said that it was going."""
    heard: Annotated[int, 0]
    """When the rival was last heard since then."""
    away: Annotated[int, 0]
    """The serial with which it said that it was going."""
    asked: Annotated[int, 0]
    """When the first message went that is still without its answer."""
    sending: Annotated[int, 0]
    """From when the latest message is to be sent."""
    wide: Annotated[bool, False]
    """Whether it goes by every relay."""
    knock: Annotated[Knock | None, None]
    waits: Annotated[bool, False]
    turn: Annotated[bool, False]
    rival: Annotated[str, ""]


class Proof(TypedDict):
    """An invitation whose relays are being tried."""

    secret: str
    public: str
    attempt: int
    refusals: dict[str, str]
    """By relay, and blank for one that works."""
    due: int


class Circle(TypedDict):
    """All of them."""

    meetings: Annotated[dict[str, Meeting], {}]
    invitation: Annotated[str, ""]
    """A link that the player has yet to answer."""
    sheet: Annotated[str, ""]
    """The match whose own invitation is on show."""
    proof: Annotated[Proof | None, None]
    attempt: Annotated[int, 0]
    now: Annotated[int, 0]
    """Of the last request, by which a clock that was set back is noticed."""
