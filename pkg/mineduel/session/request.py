"""What one call brings, and what it sends back besides its screen."""

from typing import NamedTuple

from mineduel.schema import Json
from mineduel.session.events import Event
from mineduel.storage import settings
from mineduel.storage.kinds import SETTINGS
from mineduel.storage.shelf import Shelf

MINUTE_MS, DAY_MS = 60_000, 86_400_000


class Host(NamedTuple):
    """Where the game is shown, and what that allows."""

    embedded: bool
    parameters: dict[str, str]
    """The address's, or an embed's attributes."""
    site_relays: str

    def word(self, name: str) -> str:
        """One of the parameters, or nothing."""
        return self.parameters.get(name, "").strip().lower()

    @property
    def has_controls(self) -> bool:
        """Whether the player may go on to other games."""
        return self.word("controls") != "none"

    @property
    def has_hints(self) -> bool:
        """Whether the player may be helped."""
        return self.word("hints") != "off"

    @property
    def relays(self) -> str:
        """Those that an invitation would name. With none, there are no duels at a distance."""
        given = self.parameters.get("relays", "").strip()
        allowed = self.site_relays and given.lower() != "none" and (given or not self.embedded)
        return given or self.site_relays if allowed else ""


class Request:
    """One call from the page."""

    def __init__(
        self, host: Host, shelf: Shelf, seed: int, secret: str, holds: list[str], clock: int
    ) -> None:
        self.host, self.shelf, self.store, self.seed = host, shelf, shelf.store, seed
        self.now, self.today = shelf.now, shelf.now // DAY_MS
        self.secret = secret
        """Fresh random bits that, unlike the seed, leave no trace in any id or deal."""
        self.holds = holds
        """The matches whose locks this tab has."""
        self.clock = clock
        """The stopwatch of the screen that the call was made on."""
        self.events: list[Event] = []
        self.overtaken = False
        """Whether the game has changed since the player last saw it."""
        self.wake = DAY_MS - self.now % DAY_MS
        """Milliseconds until the screen is out of date. Midnight brings new daily boards."""

    @property
    def settings(self) -> settings.Settings:
        """The options in force."""
        return settings.in_force(self.store.get(SETTINGS))

    def configure(self, changes: Json) -> None:
        """Set options."""
        self.store.put(SETTINGS, settings.changed(self.store.get(SETTINGS), changes, self.now))

    def wake_at(self, time: int | None) -> None:
        """Ask for another call by then."""
        if time and time > self.now:
            self.wake = min(self.wake, time - self.now)
