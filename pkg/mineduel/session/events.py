"""What just happened. Speech, sound, vibration and the embed's events all come from these."""

from typing import Literal, TypedDict

from mineduel.messages import Message


class Call(TypedDict):
    """An operation for the page to ask for, as it is."""

    op: str
    args: dict[str, object]


class Offer(TypedDict):
    """A button."""

    label: Message
    call: Call


class Notice(TypedDict):
    """A message under the field."""

    topic: str
    text: list[Message]
    offer: Offer | None
    progress: float | None
    standing: bool
    """Whether it is drawn from its cause, and so cannot be dismissed."""


class Next(TypedDict):
    """A call to make unless the player does something first, and how long its reply should take."""

    call: Call
    ms: int


Gesture = Literal["tap", "dig", "flag", "chord"]

HappeningType = Literal[
    "mine",
    "safe",
    "miss",
    "flood",
    "blast",
    "bomb",
    "flag",
    "nothing",
    "turn",
    "best",
    "won",
    "lost",
    "drawn",
]


class Happening(TypedDict):
    """A move or its consequence."""

    type: HappeningType
    speech: list[Message]
    square: int | None
    found: list[int]
    side: int
    run: int
    """The mines that this side has found in this turn."""
    byRival: bool
    """Whether someone other than a person here did it, so that it may be out of view."""


class Report(TypedDict):
    """One of the embed's events."""

    type: Literal["start", "end", "solved"]
    detail: dict[str, object]


Event = Happening | Report


def call(op: str, /, **args: object) -> Call:
    """A call to this operation. A test holds every one to that operation's signature."""
    return {"op": op, "args": args}


def offer(label: Message, op: str, /, **args: object) -> Offer:
    """A button that makes such a call."""
    return {"label": label, "call": call(op, **args)}


def notice(topic: str, *text: Message, offer: Offer | None = None) -> Notice:
    """A notice of these sentences."""
    return {"topic": topic, "text": [*text], "offer": offer, "progress": None, "standing": False}


def standing(topic: str, text: Message, offer: Offer | None = None) -> Notice:
    """One that is there for as long as its cause."""
    return {**notice(topic, text, offer=offer), "standing": True}


def happening(kind: HappeningType, *speech: Message, side: int = 0) -> Happening:
    """One that is on no square."""
    return {
        "type": kind,
        "speech": [*speech],
        "square": None,
        "found": [],
        "side": side,
        "run": 0,
        "byRival": False,
    }
