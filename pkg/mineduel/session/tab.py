"""The stack of activities, and going to and from them."""

from typing import Annotated, TypedDict, cast

from mineduel.errors import IllegalMoveError
from mineduel.messages import Message, say
from mineduel.schema import checked
from mineduel.session.activity import Activity, Editing, Play
from mineduel.session.circle import Circle
from mineduel.session.events import Offer, notice
from mineduel.storage.profile import Best

_DEEPEST = 12
"""Reviews and practice can alternate for ever. Past this, the oldest side trip goes."""


class Glance(TypedDict):
    """The little that a screen shows of past play, so that a move need not read it all."""

    of: str
    bests: list[Best]
    dailyPlayed: bool
    stars: Annotated[dict[str, int], {}]
    rating: Annotated[int, 0]
    pace: Annotated[list[int], []]
    """The best game's, while it is the ghost."""


class Tab(TypedDict):
    """What a tab or an embed remembers, through reloads too. The page never looks inside."""

    stack: list[Activity]
    """The first is the game on the table. Only the last is changed by what the player does."""
    address: Annotated[dict[str, str], {}]
    """The choices in the address, by which a reload is told from a visit to another game."""
    circle: Annotated[Circle | None, None]
    sketch: Annotated[Editing | None, None]
    """The editor as it was last changed, so that leaving it loses nothing."""
    glance: Annotated[
        Glance, {"of": "", "bests": [], "dailyPlayed": False, "stars": {}, "rating": 0, "pace": []}
    ]


def table_of(tab: Tab) -> Play:
    """The tab's own game."""
    return cast(Play, tab["stack"][0])


def circle_of(tab: Tab) -> Circle:
    """Most tabs never have one, and then the code for it is not loaded."""
    tab["circle"] = circle = tab["circle"] or checked(Circle, {})
    return circle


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
    """Leave whatever lies over the game on the table."""
    while depth_of(tab):
        tab["stack"].pop()


def tell(tab: Tab, topic: str, *text: Message, offer: Offer | None = None) -> None:
    """Put up a notice on whatever has the field, in place of any on the same topic."""
    dismiss(tab, topic)
    tab["stack"][-1]["notices"].insert(0, notice(topic, *text, offer=offer))


def dismiss(tab: Tab, topic: str) -> None:
    """Take one down."""
    top = tab["stack"][-1]
    top["notices"] = [each for each in top["notices"] if each["topic"] != topic]
