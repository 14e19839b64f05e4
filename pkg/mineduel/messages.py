"""Words for a player, as ids in the catalogue. Whoever shows a message chooses its language."""

from typing import TypedDict


class Message(TypedDict):
    """An entry of `locales/en.ftl`, and what fills its gaps."""

    id: str
    args: dict[str, "str | float | Message"]


def say(message_id: str, /, **args: "str | float | Message") -> Message:
    """The message with this id."""
    return {"id": message_id, "args": args}
