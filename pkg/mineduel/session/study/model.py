"""What a tab remembers of it."""

from typing import Literal, TypedDict

from mineduel.lessons.kinds import Kind, Task
from mineduel.messages import Message


class Posed(TypedDict):
    """A position and what is asked of it."""

    position: str
    task: Task
    answers: list[int]
    """None are listed where the coach judges."""
    difficulty: int


class Lesson(TypedDict):
    """A place in the course."""

    name: str
    step: int


class PuzzleRun(TypedDict):
    """Endless puzzles. The next is searched for while this one is being solved."""

    kind: Kind | None
    """With none, each is of any kind."""
    seeking: Kind
    wanted: int
    games: int
    coming: Posed | None


class Mistakes(TypedDict):
    """A reviewed game's moves that are to be tried again."""

    record: str
    moves: list[int]
    place: int


class Remark(TypedDict):
    """Words about a square, and what they point at."""

    text: list[Message]
    square: int | None
    because: list[int]
    supposed: list[int]
    """Where mines might lie."""


class Study(TypedDict):
    """It has at most one of a lesson, a run and mistakes."""

    posed: Posed
    flags: list[int]
    board: str | None
    """A record to play, if the position marks every mine."""
    link: str
    """The link that it came from, while it is still that link's position."""
    stage: Literal["open", "asked", "solved", "shown", "editing"]
    """While it is asked, the coach is judging the last tap, or with none finding an answer."""
    taps: list[int]
    """The right ones."""
    remark: Remark | None
    wrong: bool
    """Whether that is about a wrong tap."""
    brush: str
    lesson: Lesson | None
    run: PuzzleRun | None
    mistakes: Mistakes | None
