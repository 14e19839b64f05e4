"""A match that a tab attends, for the length of one request."""

from typing import Annotated, TypedDict

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.game import Game, Quit
from mineduel.distance.match import Match
from mineduel.errors import IllegalMoveError
from mineduel.messages import Message, say
from mineduel.schema import checked, copied
from mineduel.session.activity import Facing
from mineduel.session.circle import Meeting, Route
from mineduel.session.present.seats import friend_named
from mineduel.session.remote import pacing
from mineduel.session.request import DAY_MS, Request
from mineduel.session.tab import Tab, circle_of, push
from mineduel.storage.kinds import LISTED, Listed
from mineduel.storage.store import MATCH, Kind

DAYS_KEPT = 7
"""For an invitation to be taken up, and for a relay to keep a message."""
_FURTHEST_AHEAD = 60
"""Seconds. A later stamp than this was made while the clock was fast."""


class Quitting(TypedDict):
    """An ending that can still be taken back."""

    at: int
    how: Quit
    closes: bool


class StoredMatch(Listed):
    """A match, with its clock."""

    match: Match
    sent: int
    stamp: int
    """The latest message's time in seconds. A relay replaces a message only by a later one."""
    topic: Annotated[int, 0]
    """So a stamp can go back only on a new topic."""
    news: Annotated[int, 1]
    """The serial of the last message that was not a repeat."""
    told: Annotated[int, 0]
    """When a relay first took it."""
    unseen: Annotated[bool, False]
    quitting: Annotated[Quitting | None, None]


MATCHES = Kind(MATCH, StoredMatch, LISTED.version, LISTED.steps)


class Attendance:
    """Change `match` or `kept`, and then `save`."""

    def __init__(self, request: Request, tab: Tab, name: str, stored: StoredMatch) -> None:
        self.request, self.tab, self.name, self.stored = request, tab, name, stored
        self.kept = copied(stored)
        self.match = self.kept["match"]
        self.meeting = circle_of(tab)["meetings"].get(name) or checked(Meeting, {})
        self.routes = self.meeting["routes"]
        for relay in self.match["relays"]:
            self.routes[relay] = self.routes.get(relay) or checked(Route, {})

    @property
    def game(self) -> Game:
        """The one on show."""
        return protocol.current(self.match)

    @property
    def holds(self) -> bool:
        """Whether this tab has the match's lock. No other may change it or speak for it."""
        return self.name in self.request.holds

    @property
    def facing(self) -> bool:
        """Whether the match has the field."""
        top = self.tab["stack"][-1]
        return top["kind"] == "match" and top["match"] == self.name

    @property
    def rival(self) -> Message:
        """The rival's name."""
        return friend_named(self.match["rival"])

    @property
    def is_turn(self) -> bool:
        """Whether the player is to move."""
        return games.may_move(self.game)

    @property
    def is_asked(self) -> bool:
        """Whether the player has asked for a rematch that has not begun."""
        return self.match["games"][-1] is not self.game

    @property
    def is_offered(self) -> bool:
        """Whether the rival has, and the player has yet to agree."""
        return self.match["rematchOffered"] and not (self.match["rivalClosed"] or self.is_asked)

    @property
    def waits(self) -> bool:
        """Whether it has something for the player."""
        wanted = self.is_turn or self.is_offered or self.kept["unseen"]
        return wanted and not self.match["closed"]

    @property
    def is_up(self) -> bool:
        """Whether any relay can be used."""
        return any(map(pacing.is_usable, self.routes.values()))

    @property
    def is_slow(self) -> bool:
        """Whether all that can are limiting the rate."""
        usable = filter(pacing.is_usable, self.routes.values())
        return self.is_up and all(pacing.is_limited(route, self.request.now) for route in usable)

    @property
    def is_acknowledged(self) -> bool:
        """Whether the rival has said that it has all this side's news."""
        return self.match["rivalHeard"] >= self.kept["news"]

    @property
    def is_done(self) -> bool:
        """Whether it was left, and the rival has no more to learn or to tell."""
        match, told = self.match, self.kept["told"]
        if not protocol.is_committed(match):
            return match["closed"] and bool(told or match["rivalClosed"])
        is_presumed = match["version"] == 1 and 0 < told < self.request.now - DAY_MS
        return match["closed"] and (self.is_acknowledged or is_presumed)

    @property
    def is_misdated(self) -> bool:
        """Whether the clock has been put right since the latest message was stamped."""
        is_refused = any(pacing.trouble_of(route) == "clock" for route in self.routes.values())
        is_behind = self.kept["stamp"] < self.request.now // 1000 - _FURTHEST_AHEAD
        return self.is_ahead or (is_refused and is_behind)

    @property
    def is_ahead(self) -> bool:
        """Whether the latest message bears a time that has not come."""
        return self.kept["stamp"] > self.request.now // 1000 + _FURTHEST_AHEAD

    def save(self, *, news: bool = False, repeat: bool = False, asking: bool = False) -> None:
        """Store any change. News is a new message, and so is a repeat."""
        match, kept, before, now = self.match, self.kept, self.stored["match"], self.request.now
        if (
            any(match[part] != before[part] for part in ("games", "closed"))
            or kept["changed"] > now
        ):
            kept["changed"] = now
        is_wanted = not (before["rivalClosed"] and match["rivalClosed"] and self.game["record"])
        if news := news or (is_wanted and protocol.gist(match) != protocol.gist(before)):
            kept["news"], kept["told"] = match["serial"] + 1, 0
        if news or repeat or asking:
            self.meeting["sending"], self.meeting["wide"] = now, repeat or asking
            match["serial"], match["asking"] = match["serial"] + 1, asking
            if self.is_ahead:
                kept["topic"], kept["stamp"] = kept["topic"] + 1, 0
            kept["sent"], kept["stamp"] = now, max(now // 1000, kept["stamp"] + 1)
        if kept != self.stored:
            self.stored = copied(kept)
            self.request.store.write(MATCHES, kept, self.name)


def id_of(host: str) -> str:
    """A match's name on this device."""
    return host[:16]


def face(tab: Tab, name: str) -> None:
    """Give the field over to a match."""
    tab["stack"] = [each for each in tab["stack"] if each["kind"] != "match"]
    for each in tab["stack"]:
        each["notices"] = [notice for notice in each["notices"] if notice["topic"] != "friends"]
    push(tab, checked(Facing, {"kind": "match", "match": name}))
    circle_of(tab)["sheet"] = ""


def turn_away(tab: Tab, name: str) -> None:
    """Take it out of view, wherever it lies."""
    circle = circle_of(tab)
    circle["sheet"] *= circle["sheet"] != name
    tab["stack"] = [it for it in tab["stack"] if it["kind"] != "match" or it["match"] != name]


def looked_at(request: Request, tab: Tab, name: str) -> Attendance | None:
    """A match, if it is stored."""
    stored = request.store.read(MATCHES, name)
    return stored and Attendance(request, tab, name, stored)


def attended(request: Request, tab: Tab, name: str) -> Attendance:
    """The same, which the tab keeps up from now on."""
    if not (attendance := looked_at(request, tab, name)):
        raise IllegalMoveError(say("refused-game-gone"))
    circle_of(tab)["meetings"][name] = attendance.meeting
    attendance.meeting["due"] = 0
    return attendance


def held(request: Request, tab: Tab, name: str) -> Attendance:
    """The same, for changing it."""
    if not (attendance := attended(request, tab, name)).holds:
        raise IllegalMoveError(say("match-elsewhere"))
    return attendance
