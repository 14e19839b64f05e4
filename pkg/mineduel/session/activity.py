"""What each activity remembers. Any may open another, so their states are declared here."""

from typing import Annotated, Literal, TypedDict

from mineduel.lessons.kinds import Kind
from mineduel.messages import Message
from mineduel.schema import checked
from mineduel.session.events import Notice
from mineduel.solver.patterns import Pattern
from mineduel.storage.games import SavedGame
from mineduel.storage.learning import Posed


class Aim(TypedDict):
    """A bomb in the hand."""

    position: str
    """It is put away when the position is another."""
    square: int | None


class Common(TypedDict):
    """What every activity has."""

    notices: Annotated[list[Notice], []]
    """They are covered with it, and go with it."""
    link: Annotated[str, ""]
    """The fragment that it came from, which stays in the address."""
    pinned: Annotated[bool, False]
    """Whether it is what a host embedded, and so cannot be left."""
    aim: Annotated[Aim | None, None]


class Search(TypedDict):
    """A first dig that waits for a no-guess layout."""

    square: int
    spent: float


class Play(Common):
    """A game on this device: the tab's own at the bottom of the stack, and practice above."""

    kind: Literal["play"]
    game: SavedGame
    trying: Annotated[str, ""]
    """For practice from a review, the record that it began with."""
    search: Annotated[Search | None, None]
    tips: Annotated[list[Message], []]
    lesson: Annotated[str | None, None]
    """The one that its loss calls for, or nothing. None until that has been looked for."""
    reported: Annotated[bool, False]
    """Whether an embed's host has been told that it is ready."""


class Review(Common):
    """A game being stepped through."""

    kind: Literal["review"]
    game: SavedGame
    index: Annotated[int | None, None]
    """The move before which the field stands. None for the summary, which shows the end."""
    playing: Annotated[bool, False]
    """Whether it goes on by itself, at the game's own pace."""


class Lesson(TypedDict):
    """A place in the course."""

    kind: Literal["lesson"]
    name: str
    step: int


class PuzzleRun(TypedDict):
    """Endless puzzles. The next is searched for while this one is being solved."""

    kind: Literal["run"]
    only: Kind | None
    seeking: Kind
    wanted: int
    games: int
    coming: Posed | None


class Mistakes(TypedDict):
    """A reviewed game's moves that are to be tried again."""

    kind: Literal["mistakes"]
    record: str
    moves: list[int]
    place: int


class Given(TypedDict):
    """Somebody's position."""

    kind: Literal["given"]
    board: str | None
    """A record to play, if it marks every mine."""


class OfTheDay(TypedDict):
    """A daily puzzle."""

    kind: Literal["daily"]
    day: int


Source = Lesson | PuzzleRun | Mistakes | Given | OfTheDay


class Remark(TypedDict):
    """Words about a square, and what they point at."""

    text: list[Message]
    square: int | None
    because: list[int]
    supposed: list[int]
    """Where mines might lie."""
    wrong: bool


class Study(Common):
    """A position to solve."""

    kind: Literal["study"]
    posed: Posed
    source: Source
    flags: Annotated[list[int], []]
    stage: Annotated[Literal["open", "asked", "solved", "shown"], "open"]
    """While it is asked, the coach is judging the last tap, or with none finding an answer."""
    taps: Annotated[list[int], []]
    """The right ones."""
    thrown: Annotated[bool, False]
    """Whether the last tap threw a bomb."""
    remark: Annotated[Remark | None, None]
    answered: Annotated[bool, False]


class Rush(Common):
    """Puzzles against the clock."""

    kind: Literal["rush"]
    stage: Annotated[Literal["ready", "on", "over"], "ready"]
    coming: Annotated[list[Posed], []]
    """The first is on the field while it is on."""
    games: Annotated[int, 0]
    """Those played in search of the next to add."""
    score: Annotated[int, 0]
    missed: Annotated[list[Posed], []]
    slipped: Annotated[bool, False]
    """Whether the last answer was a miss."""
    clock: Annotated[int, 0]
    record: Annotated[bool, False]
    """Whether it has beaten the best score."""


class Drill(Common):
    """One pattern against the clock."""

    kind: Literal["drill"]
    pattern: Pattern
    before: int | None
    """The median of the last such drill."""
    begun: Annotated[bool, False]
    coming: Annotated[list[Posed], []]
    times: Annotated[list[int], []]
    misses: Annotated[int, 0]
    """In the position on the field."""


class Editing(Common):
    """A position being set up."""

    kind: Literal["editor"]
    position: str
    task: Kind | None
    """None for whatever the position calls for."""
    brush: Annotated[str, "1"]
    flags: Annotated[list[int], []]
    counted: Annotated[bool, True]
    """Whether the total of mines has been given."""


class Facing(Common):
    """A duel at a distance. The match itself is stored, and goes on when this is left."""

    kind: Literal["match"]
    match: str
    tips: Annotated[list[Message], []]


Activity = Play | Review | Study | Rush | Drill | Editing | Facing


def playing(game: SavedGame) -> Play:
    """A game as it comes to the field."""
    return checked(Play, {"kind": "play", "game": game})


def reviewing(game: SavedGame) -> Review:
    """A review at its summary."""
    return checked(Review, {"kind": "review", "game": game})
