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
    """A message under the field. A later one on the same topic replaces it."""

    topic: str
    text: list[Message]
    offer: Offer | None
    progress: float | None


HappeningType = Literal[
    "mine", "safe", "flood", "blast", "flag", "nothing", "turn", "best", "won", "lost", "drawn"
]


class Happening(TypedDict):
    """A move or its consequence."""

    type: HappeningType
    speech: list[Message]
    square: int | None
    side: int
    run: int
    """The mines that this side has found in this turn."""
    byRival: bool
    """Whether someone other than a person here did it, so that it may be out of view."""


class Report(TypedDict):
    """One of the embed's events."""

    type: Literal["start", "end"]
    detail: dict[str, object]


Event = Happening | Report


def call(op: str, **args: object) -> Call:
    """A call to this operation."""
    return {"op": op, "args": args}


def notice(
    topic: str, *text: Message, offer: Offer | None = None, progress: float | None = None
) -> Notice:
    """A notice of these sentences."""
    return {"topic": topic, "text": list(text), "offer": offer, "progress": progress}
