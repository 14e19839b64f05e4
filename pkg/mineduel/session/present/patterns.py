"""The names of what takes time in Classic."""

from mineduel.coach.speed.parts import Part
from mineduel.messages import Message, say


def name_of(part: Part) -> Message:
    """A pattern such as 1-2 is named by its digits in every language."""
    return say("part-pattern", pattern=part) if part[0].isdigit() else say(f"part-{part}")
