"""One tab, for the length of one request."""

from typing import Literal, TypedDict

from mineduel.messages import Message
from mineduel.profile import settings, worth
from mineduel.profile.learning import NOTHING_LEARNT, Learning
from mineduel.profile.model import EMPTY, ID_LENGTH, Profile
from mineduel.rng import Rng
from mineduel.schema import Json
from mineduel.session.events import Event, Notice, Offer, notice
from mineduel.session.playthrough import Playthrough, read_playthrough
from mineduel.session.saved import SavedGame
from mineduel.session.store import (
    CHOSEN,
    LEARNING,
    LEARNT,
    LISTED,
    MATCH,
    PROFILE,
    PROFILES,
    SETTINGS,
    Listed,
    Store,
)
from mineduel.session.study.model import Study

DAY_MS = 86_400_000
_ID_STREAM = 0x1D


class Review(TypedDict):
    """A game being stepped through, at the position before the move with this index."""

    game: SavedGame
    index: int | None
    """None for the summary, which shows the last position."""
    playing: bool
    """Whether it goes on by itself, at the game's own pace."""


def index_shown(review: Review) -> int:
    """The index of the move before which the field stands, or the count of moves at the end."""
    count = len(read_playthrough(review["game"]["record"]).record.moves)
    return count if review["index"] is None else min(review["index"], count)


class Search(TypedDict):
    """A first dig that waits for a no-guess layout."""

    square: int
    spent: float


class Meeting(TypedDict):
    """A tab's part in a duel at a distance. The match itself is stored."""

    invitation: str
    """A link that the player has yet to answer."""
    match: str
    facing: bool
    """Whether the field shows the match, and not the game on the table."""
    relays: Literal["connecting", "up", "down"]
    attempt: int
    since: int
    """When the relays last came or went, or the rival said that it was going."""
    heard: int
    """When the rival was last heard since then."""
    away: int
    """The serial with which it said that."""
    resigning: int
    """When a resignation takes effect."""


def new_meeting(match: str) -> Meeting:
    """Before anything is connected."""
    return {
        "invitation": "",
        "match": match,
        "facing": False,
        "relays": "connecting",
        "attempt": 0,
        "since": 0,
        "heard": 0,
        "away": 0,
        "resigning": 0,
    }


class Tab(TypedDict):
    """What a tab or an embed remembers, through reloads too. The page never looks inside."""

    game: SavedGame
    address: dict[str, str]
    """The choices in the address, by which a reload is told from a visit to another game."""
    review: Review | None
    study: Study | None
    search: Search | None
    tips: list[Message]
    meeting: Meeting | None


class Session:
    """All that an operation reads and changes."""

    tab: Tab
    """Absent until the first game is opened."""

    def __init__(self, store: Store, now: int, seed: int, held: list[str], framed: bool) -> None:
        self.store = store
        self.now = now
        self.seed = seed
        self.held = set(held)
        """The games on other tabs' tables."""
        self.framed = framed
        self.parameters: dict[str, str] = {}
        """The address's, or an embed's attributes."""
        self.site_relays = ""
        self.holds = ""
        """The match whose lock this tab has."""
        self.secret = ""
        """Fresh random bits that, unlike the seed, leave no trace in any id or deal."""
        self.events: list[Event] = []
        self.notices: list[Notice] = []
        self.overtaken = False
        """Whether the player has yet to see what is on the table."""
        self.worth_keeping = False
        """Whether this is a time to ask the browser not to erase what is stored."""
        self._ids = Rng(seed, _ID_STREAM)

    @property
    def game(self) -> SavedGame:
        """The game on the table."""
        return self.tab["game"]

    @property
    def played(self) -> Playthrough:
        """That game as it stands."""
        return read_playthrough(self.game["record"])

    @property
    def looking_away(self) -> bool:
        """Whether the field shows something else, while the game waits."""
        return bool(self.tab["review"] or self.tab["study"]) or self.facing

    @property
    def facing(self) -> bool:
        """Whether that is a duel at a distance."""
        meeting = self.tab["meeting"]
        return bool(meeting and meeting["facing"] and not (self.tab["review"] or self.tab["study"]))

    @property
    def on_field(self) -> str:
        """What takes the player's taps."""
        return "match" if self.facing else "study" if self.tab["study"] else "game"

    @property
    def may_join(self) -> bool:
        """Whether the site and the host page allow duels at a distance."""
        given = self.parameter("relays")
        return bool(self.site_relays and given != "none" and (given or not self.framed))

    @property
    def relays(self) -> str:
        """Those that an invitation from here would name."""
        return (
            self.parameters.get("relays", "").strip() or self.site_relays if self.may_join else ""
        )

    def matches(self) -> dict[str, Listed]:
        """The stored duels at a distance, latest first."""
        found = {
            key.removeprefix(MATCH): self.store.read(key, LISTED) for key in self.store.keys(MATCH)
        }
        sound = [(match, listed) for match, listed in found.items() if listed]
        return dict(sorted(sound, key=lambda pair: -pair[1]["changed"]))

    def parameter(self, name: str) -> str:
        """One of the address's words, or nothing."""
        return self.parameters.get(name, "").strip().lower()

    @property
    def has_controls(self) -> bool:
        """Whether the host lets the player go on to other games."""
        return self.parameter("controls") != "none"

    @property
    def today(self) -> int:
        """The UTC date, in days since 1970 began."""
        return self.now // DAY_MS

    @property
    def chosen(self) -> settings.Chosen:
        """The options that were set."""
        return self.store.read(SETTINGS, CHOSEN) or settings.NONE_CHOSEN

    @property
    def settings(self) -> settings.Settings:
        """The options in force."""
        return settings.in_force(self.chosen)

    @property
    def profile(self) -> Profile:
        """What the device remembers. Assign to it to store a change."""
        return self.store.read(PROFILE, PROFILES) or EMPTY

    @profile.setter
    def profile(self, profile: Profile) -> None:
        if profile != self.profile:
            self.worth_keeping |= worth.has_new_results(self.profile, profile)
            self.store.write(PROFILE, profile)

    @property
    def learning(self) -> Learning:
        """The lessons done and the puzzles tried. Assign to it to store a change."""
        return self.store.read(LEARNING, LEARNT) or NOTHING_LEARNT

    @learning.setter
    def learning(self, learning: Learning) -> None:
        if learning != self.learning:
            self.worth_keeping |= worth.has_new_learning(self.learning, learning)
            self.store.write(LEARNING, learning)

    def configure(self, changes: Json) -> None:
        """Set options."""
        self.store.write(SETTINGS, settings.changed(self.chosen, changes, self.now))

    def fresh_id(self) -> str:
        """A name for a game or a device."""
        return f"{self._ids.word():016x}"[:ID_LENGTH]

    def tell(self, topic: str, *text: Message, offer: Offer | None = None) -> None:
        """Put up a notice."""
        self.notices.append(notice(topic, *text, offer=offer))
