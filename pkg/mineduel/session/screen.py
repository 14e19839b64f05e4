"""What the page draws, and what it may ask for: a common part, and one tagged panel."""

from typing import Literal, TypedDict, get_args

from mineduel.fields import Game
from mineduel.lessons.kinds import Kind
from mineduel.messages import Message
from mineduel.session.events import Next, Notice, Offer

Action = Literal[
    "move", "flag", "chord", "bomb", "hint", "pause", "review", "share", "leave", "choose", "invite"
]
Tone = Literal["best", "won", "lost", "drawn"]


class Board(TypedDict):
    """The field."""

    cols: int
    rows: int
    cells: str
    satisfied: str
    last: list[int]
    trail: list[int]
    """All that the rival uncovered in its last turn."""
    pending: list[int]
    """Played, and not yet settled."""
    area: list[int]
    """What a bomb is about to cover."""
    craters: list[int]
    ripples: bool
    """Whether changes spread from the square opened. Against the clock they show at once."""
    turn: int
    side: int | None
    """Whose colour its border has."""


Mood = Literal["calm", "thinking", "pleased", "worried", "beaten"]


class Face(TypedDict):
    """One of the cast."""

    level: str
    mood: Mood


BombState = Literal["held", "ready", "thrown"]


class Seat(TypedDict):
    """One side."""

    name: Message
    score: int
    needed: int | None
    raised: bool
    note: Message | None
    absent: bool
    face: Face | None
    bomb: BombState | None


class Clock(TypedDict):
    """The page runs the stopwatch, and sends its reading with each request."""

    ms: int
    running: bool
    shown: bool
    limit: int
    """From which it counts down, if it does."""


class Ghost(TypedDict):
    """A pace to race."""

    times: list[int]
    """At which it had cleared each step, as far as it got."""
    steps: int
    own: float
    """The share that the player has cleared."""


class Bar(TypedDict):
    """What stands above the field."""

    headline: Message
    goal: Message | None
    seats: list[Seat]
    left: int
    best: Message | None
    clock: Clock
    ghost: Ghost | None


class Question(TypedDict):
    """All that the coach is told: what a player sees."""

    position: str
    game: Game
    flags: list[int]
    near: int


class Option(TypedDict):
    """One value of a choice, and a word on it."""

    value: str
    label: Message
    about: Message | None


class Line(TypedDict):
    """A line of the list beside the field."""

    side: int | None
    text: Message


class Log(TypedDict):
    """The turns so far, latest first. A race lists its best times instead."""

    title: Message
    lines: list[Line]


class ResultCard(TypedDict):
    """How a game ended."""

    title: Message
    tone: Tone
    lines: list[Message]
    measures: list[Message]
    again: Offer | None
    onward: Offer | None
    """A next step other than playing again."""
    climbs: bool
    """Whether that step is the one to press."""
    stars: int | None
    """None where there are none to earn."""
    lesson: Offer | None
    share: Message


class GamePanel(TypedDict):
    """What goes with any game as it is played."""

    tips: list[Message]
    log: Log | None
    result: ResultCard | None


class PlayPanel(GamePanel):
    """A game on this device."""

    kind: Literal["play"]
    tools: list[Action]
    """The controls that it has, whether or not they may be used just now."""
    flagging: bool
    paused: bool
    offer: Offer | None
    """A button beside Hint."""
    talk: Message | None


class MatchPanel(GamePanel):
    """A duel at a distance."""

    kind: Literal["match"]
    match: str
    seat: int | None
    resign: Offer | None
    claim: Offer | None
    reactions: list[Offer]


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


class ReviewPanel(TypedDict):
    """Where a review stands."""

    kind: Literal["review"]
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
    timed: bool
    """Whether the speed coach has a report on it."""
    final: float | None
    """The height at which the graph ends."""


class StudyPanel(TypedDict):
    """What goes with a position to solve."""

    kind: Literal["study"]
    daily: bool
    prompt: Message | None
    remark: list[Message]
    tone: Literal["plain", "right", "wrong"]
    because: list[int]
    starred: list[int]
    onward: Offer | None
    offers: list[Offer]


class RushPanel(TypedDict):
    """Where a puzzle rush or a drill stands."""

    kind: Literal["rush"]
    score: int
    lives: list[bool]
    """None are shown before the start."""
    text: list[Message]
    onward: Offer | None
    missed: list[Offer]


class EditorPanel(TypedDict):
    """The means of setting a position up."""

    kind: Literal["editor"]
    brush: str
    brushes: str
    """One for each character of a position line."""
    mines: int | None
    task: Kind | None
    tasks: list[Option]


Panel = PlayPanel | MatchPanel | ReviewPanel | StudyPanel | RushPanel | EditorPanel


class Bomb(TypedDict):
    """The player's, in a game that has them."""

    inHand: bool
    square: int | None
    """At which it is aimed."""


class Scene(TypedDict):
    """What an activity draws."""

    id: str
    """Differs for each game or position that has the field."""
    phase: Literal["play", "wait", "over"]
    may: list[Action]
    chip: list[Message]
    helpPage: Game
    board: Board
    bar: Bar
    bomb: Bomb | None
    question: Question | None
    notices: list[Notice]
    next: Next | None
    panel: Panel


class Invited(TypedDict):
    """An invitation that the player has yet to answer."""

    kind: Literal["join"]
    says: list[Message]
    privacy: Message


class Inviting(TypedDict):
    """The player's own, which nobody has taken up."""

    kind: Literal["invite"]
    match: str
    """Blank, like the link, until a relay has been proved."""
    link: str
    says: list[Message]
    retry: Offer | None
    privacy: Message
    field: str
    fields: list[Option]
    limit: str
    limits: list[Option]
    bombs: str
    bombOptions: list[Option]


class Summons(TypedDict):
    """A match in which it is the player's turn."""

    match: str
    text: Message


class Friends(TypedDict):
    """What duels at a distance show whatever has the field."""

    sheet: Invited | Inviting | None
    waiting: list[str]
    """The matches that have a turn or news for the player."""
    turns: list[Summons]


class Home(TypedDict):
    """What belongs to the tab, and not to an activity."""

    depth: int
    """How many times the player can go back."""
    draft: dict[str, str]
    """What the New game sheet opens on."""
    daily: Message
    dailyPlayed: bool
    stars: dict[str, int]
    """By level."""
    rating: int
    stake: Message | None
    """What it would cost to leave the game on the table for another."""
    previous: str | None
    """A game that can be brought back."""
    invites: bool
    """Whether this site can hold a duel at a distance."""
    friends: Friends | None
    idle: bool
    """Whether a reload would interrupt nothing."""


class Screen(Scene):
    """One state of the page."""

    home: Home


def allowed(**actions: object) -> list[Action]:
    """Those for which something true is given."""
    return [action for action in get_args(Action) if actions.get(action)]
