"""What the page draws, and what it may ask for."""

from typing import Literal, TypedDict

from mineduel.fields import Game
from mineduel.lessons.kinds import Kind
from mineduel.messages import Message
from mineduel.session.ending import ResultCard
from mineduel.session.events import Notice, Offer
from mineduel.session.menus import Option

Action = Literal[
    "move", "flag", "chord", "hint", "pause", "review", "share", "leave", "choose", "invite"
]


class Seat(TypedDict):
    """One side, in the bar above the field."""

    name: Message
    score: int
    needed: int | None
    raised: bool
    note: Message | None
    absent: bool


class Clock(TypedDict):
    """The page runs the stopwatch, and sends its reading with each request."""

    ms: int
    running: bool
    shown: bool


class Question(TypedDict):
    """All that the coach is told: what a player sees."""

    position: str
    game: Game
    flags: list[int]
    near: int


class Reviewed(TypedDict):
    """All that the coach is told of a game to review."""

    record: str
    people: list[int]
    """The sides of the people at this device."""


class SideSummary(TypedDict):
    """How well one side played, and how lucky it was."""

    accuracy: Message
    text: list[Message]


class TurningPoint(TypedDict):
    """A move, and what it did to the game."""

    index: int
    side: int
    text: list[Message]


class Summary(TypedDict):
    """A game in a few lines."""

    sides: list[SideSummary]
    points: list[TurningPoint]
    note: Message | None
    offer: Offer | None


class Stepper(TypedDict):
    """Where a review stands."""

    game: Reviewed
    index: int
    summary: Summary | None
    """Its first form, while the summary is on show."""
    moves: int
    playing: bool
    place: list[Message]
    """The move, in words."""
    retry: Message
    names: list[Message]
    graphed: bool
    final: float | None
    """The height at which the graph ends."""


class Line(TypedDict):
    """A line of the list beside the field."""

    side: int | None
    text: Message


class Log(TypedDict):
    """The turns so far, latest first. Classic for one lists its best times instead."""

    title: Message
    lines: list[Line]


class DailyMark(TypedDict):
    """What the Daily button shows."""

    label: Message
    played: bool


class Remote(TypedDict):
    """What there is to see and do of a duel at a distance."""

    stage: Literal["offered", "inviting", "playing"]
    says: list[Message]
    link: str
    field: str
    fields: list[Option]
    privacy: Message | None
    leave: Offer | None
    resign: Offer | None
    reactions: list[Offer]
    alert: Message | None
    """The tab's title, while the player is wanted."""


class Editor(TypedDict):
    """The means of setting a position up."""

    brush: str
    brushes: str
    """One for each character of a position line."""
    mines: int
    kind: Kind
    kinds: list[Option]


class TaskCard(TypedDict):
    """What goes with a position to solve."""

    prompt: Message | None
    remark: list[Message]
    tone: Literal["plain", "right", "wrong"]
    because: list[int]
    starred: list[int]
    onward: Offer | None
    offers: list[Offer]
    editor: Editor | None


class Screen(TypedDict):
    """One state of the page."""

    id: str
    """Differs for each game or position that the field is given over to."""
    mode: Literal["play", "review", "study"]
    phase: Literal["play", "wait", "over"]
    may: list[Action]
    cols: int
    rows: int
    cells: str
    satisfied: str
    last: list[int]
    trail: list[int]
    """All that the rival uncovered in its last turn."""
    pending: list[int]
    """Played, and not yet settled."""
    seat: int | None
    remote: Remote | None
    turn: int
    side: int | None
    """Whose colour the field's border has."""
    headline: Message
    goal: Message | None
    tips: list[Message]
    log: Log | None
    seats: list[Seat]
    left: int
    best: Message | None
    clock: Clock
    paused: bool
    tools: list[Action]
    """The controls that this game has, whether or not they may be used just now."""
    flagging: bool
    chip: list[Message]
    draft: dict[str, str]
    """What the New game sheet opens on."""
    daily: DailyMark | None
    offer: Offer | None
    """A button beside Hint."""
    task: TaskCard | None
    helpPage: str
    result: ResultCard | None
    question: Question | None
    stepper: Stepper | None
    notice: Notice | None
    """One that stands for as long as its cause does."""
    previous: str | None
    """A game that can be brought back."""
    idle: bool
    """Whether a reload would interrupt nothing."""
