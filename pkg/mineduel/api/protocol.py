"""What passes between the page and a session. The shell's types are generated from these."""

from typing import Literal, TypedDict

from mineduel.messages import Message
from mineduel.profile.settings import Settings
from mineduel.session.events import Call, Event, Notice
from mineduel.session.screen import Screen
from mineduel.session.store import Write
from mineduel.session.wire import Wire


class Page(TypedDict):
    """What the page knows. It goes with every call to a session."""

    tab: object
    """The last reply's, or null."""
    stored: dict[str, str]
    """All our keys in localStorage. For a quick operation, only those that the reply `reads`."""
    unsaved: dict[str, str]
    held: list[str]
    """The games and matches that other pages have."""
    framed: bool
    parameters: dict[str, str]
    """The address's."""
    relays: str
    """The site's own, joined by commas. With none, nothing can turn duels at a distance on."""
    holds: str
    """The match whose lock the page has."""
    now: int
    clock: int
    seed: str
    """128 fresh random bits, in hex."""
    secret: str
    """256 more."""


class Next(TypedDict):
    """A call to make unless the player does something first, and how long its reply should take."""

    call: Call
    ms: int


class Reply(TypedDict):
    """The one shape in which a session answers."""

    tab: object
    game: str
    """The id of the game on the table, for its lock and its clock."""
    screen: Screen
    events: list[Event]
    notices: list[Notice]
    next: Next | None
    wake: int
    """Milliseconds until the screen is out of date."""
    wire: Wire | None
    settings: Settings
    address: dict[str, str] | None
    """The choices that the address should name, if it should change."""
    linked: bool
    """Whether the address's fragment is still on show."""
    writes: list[Write]
    withheld: dict[str, str]
    """Values to remember as unsaved, since a newer version has their keys."""
    persist: bool
    """Whether to ask the browser now for storage that it will not erase."""
    reads: list[str]
    answer: object


class Refused(TypedDict):
    """Why a request changed nothing."""

    kind: Literal["input", "illegal", "newer", "numpy", "fault"]
    message: Message
