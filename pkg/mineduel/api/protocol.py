"""What passes between the page and a session. The shell's types are generated from these."""

from typing import Literal, TypedDict

from mineduel.messages import Message
from mineduel.session.events import Event
from mineduel.session.screen import Screen
from mineduel.session.wire import Wiring
from mineduel.storage.settings import Settings
from mineduel.storage.store import Write


class Page(TypedDict):
    """What the page knows. It goes with every call to a session."""

    tab: object
    """The last reply's, or null."""
    stored: dict[str, str | int]
    """What the last reply `reads` and any `Wanted`. A survey has all keys, past games by length."""
    unsaved: dict[str, str]
    held: list[str] | None
    """In a survey, the games and matches that other pages have."""
    embedded: bool
    parameters: dict[str, str]
    """The address's."""
    relays: str
    """The site's own, joined by commas. With none, nothing can turn duels at a distance on."""
    holds: list[str]
    """The matches whose locks the page has."""
    now: int
    clock: int
    """The stopwatch of the screen that the call was made on."""
    seed: str
    """128 fresh random bits, in hex."""
    secret: str
    """256 more."""


class Reply(TypedDict):
    """The one shape in which a session answers."""

    tab: object
    game: str
    """The id of the game on the table, for its lock."""
    screen: Screen
    events: list[Event]
    trouble: Message | None
    """With what is stored."""
    wake: int
    """Milliseconds until the screen is out of date."""
    wiring: Wiring | None
    settings: Settings
    address: dict[str, str] | None
    """The choices that the address should name, if it should change."""
    link: str
    """The fragment that it should have."""
    writes: list[Write]
    withheld: dict[str, str]
    """Values to remember as unsaved, since a newer version has their keys."""
    persist: bool
    """Whether to ask the browser now for storage that it will not erase."""
    reads: list[str]
    answer: object


Refusal = Literal["input", "illegal", "newer", "consent", "numpy", "fault"]


class Refused(TypedDict):
    """Why a request changed nothing."""

    kind: Refusal
    message: Message
