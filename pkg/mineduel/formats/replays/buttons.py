"""The classic rules of the mouse: from presses and releases to clicks.

The left button digs as it is released, and the right one flags as it is pressed. With both down,
the first release chords and the second does nothing. The middle button, or Shift, chords too.
"""

from typing import NamedTuple

from mineduel.formats.replays.recording import Event
from mineduel.grid import Square
from mineduel.moves import MoveKind


class Click(NamedTuple):
    """What a player asked for, whether or not it could be done."""

    kind: MoveKind
    square: Square | None
    """None off the field."""
    ms: int
    begins_chord: bool = False
    """Such a right press is a click of its own only on a closed square."""


def clicks_of(events: list[Event]) -> list[Click]:
    """The clicks that speed players count, in order."""
    mouse = _Mouse()
    # A recording that starts with the clock has missed the first dig's press.
    first = next((event.action for event in events if event.action != "flagged"), None)
    if first == "left up":
        mouse.down.add("left")
    for event in events:
        mouse.follow(event)
    return mouse.clicks


class _Mouse:
    def __init__(self) -> None:
        self.clicks: list[Click] = []
        self.down: set[str] = set()
        self.shifted = False
        self.spent = False
        """Whether the left button has chorded since it was pressed."""
        self.flagging: int | None = None
        """Among the clicks, that of the right button while it is held."""

    def follow(self, event: Event) -> None:
        action = event.action
        button, _, way = action.rpartition(" ") if " " in action else (action, "", "")
        if action == "flagged":
            self.clicks.append(Click("flag", event.square, event.ms))
        elif action == "both down":
            self.down |= {"left", "right"}
        elif action == "shift left down":
            self.down.add("left")
            self.shifted = True
        elif way == "up" or (not way and button in self.down):
            self._release(button, event)
        else:
            if button == "right" and not self.down & {"left", "right"}:
                self.flagging = len(self.clicks)
                self.clicks.append(Click("flag", event.square, event.ms))
            self.down.add(button)

    def _release(self, button: str, event: Event) -> None:
        is_held = button in self.down
        if button == "middle":
            self._chord(event)
        elif is_held and (self.down >= {"left", "right"} or self.shifted):
            if self.flagging is not None:
                self.clicks[self.flagging] = self.clicks[self.flagging]._replace(begins_chord=True)
            self._chord(event)
            self.spent, self.shifted = button == "right", False
        elif is_held and button == "left":
            if not self.spent:
                self.clicks.append(Click("dig", event.square, event.ms))
            self.spent = False
        if button == "right":
            self.flagging = None
        self.down.discard(button)

    def _chord(self, event: Event) -> None:
        if event.square is not None:  # sliding off the field calls it off
            self.clicks.append(Click("chord", event.square, event.ms))
