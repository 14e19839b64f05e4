"""The stack of activities, and going to and from them."""

from typing import Annotated, Literal, TypedDict, cast

from mineduel.errors import IllegalMoveError
from mineduel.messages import Message, say
from mineduel.session.activity import Activity, Editing, Play
from mineduel.session.events import Offer, notice
from mineduel.storage.profile import Best

_DEEPEST = 12
"""Reviews and practice can alternate for ever. Past this, the oldest side trip goes."""


class Meeting(TypedDict):
    """A tab's connection for a duel at a distance, whether or not that has the field."""

    match: str
    invitation: Annotated[str, ""]
    """A link that the player has yet to answer."""
    relays: Annotated[Literal["connecting", "up", "down"], "connecting"]
    attempt: Annotated[int, 0]
    since: Annotated[int, 0]
    """When the relays last came or went, or the rival said that it was going."""
    heard: Annotated[int, 0]
    """When the rival was last heard since then."""
    away: Annotated[int, 0]
    """The serial with which it said that."""
    resigning: Annotated[int, 0]
    """When a resignation takes effect."""


class Glance(TypedDict):
    """The little that a screen shows of past play, so that a move need not read it all."""

    of: str
    bests: list[Best]
    dailyPlayed: bool
    stars: Annotated[dict[str, int], {}]
    rating: Annotated[int, 0]


class Tab(TypedDict):
    """What a tab or an embed remembers, through reloads too. The page never looks inside."""

    stack: list[Activity]
    """The first is the game on the table. Only the last is changed by what the player does."""
    address: Annotated[dict[str, str], {}]
    """The choices in the address, by which a reload is told from a visit to another game."""
    meeting: Annotated[Meeting | None, None]
    sketch: Annotated[Editing | None, None]
    """The editor as it was last changed, so that leaving it loses nothing."""
    glance: Annotated[
        Glance, {"of": "", "bests": [], "dailyPlayed": False, "stars": {}, "rating": 0}
    ]


def table_of(tab: Tab) -> Play:
    """The tab's own game."""
    return cast(Play, tab["stack"][0])


def games_in(tab: Tab) -> set[str | None]:
    """Those that the tab is playing, or can bring back."""
    games = [each["game"] for each in tab["stack"] if each["kind"] == "play"]
    return {name for game in games for name in (game["id"], game["previous"])}


def push(tab: Tab, activity: Activity) -> None:
    """Give it the field."""
    tab["stack"][1:] = [*tab["stack"][1:], activity][1 - _DEEPEST :]


def depth_of(tab: Tab) -> int:
    """How often the player can go back."""
    return sum(not each["pinned"] for each in tab["stack"][1:])


def leave(tab: Tab) -> None:
    """Go back to what lies below."""
    if not depth_of(tab):
        raise IllegalMoveError(say("refused-not-now"))
    tab["stack"].pop()


def to_game(tab: Tab) -> None:
    """Leave whatever lies over the game in progress."""
    while depth_of(tab) and tab["stack"][-1]["kind"] != "match":
        tab["stack"].pop()


def tell(tab: Tab, topic: str, *text: Message, offer: Offer | None = None) -> None:
    """Put up a notice on whatever has the field, in place of any on the same topic."""
    dismiss(tab, topic)
    tab["stack"][-1]["notices"].insert(0, notice(topic, *text, offer=offer))


def dismiss(tab: Tab, topic: str) -> None:
    """Take one down."""
    top = tab["stack"][-1]
    top["notices"] = [each for each in top["notices"] if each["topic"] != topic]
