"""The match that a tab attends, for the length of one request."""

from copy import deepcopy

from mineduel.distance import match as protocol
from mineduel.distance.match import Match
from mineduel.errors import IllegalMoveError
from mineduel.messages import Message, say
from mineduel.schema import checked, dumped
from mineduel.session.activity import Facing
from mineduel.session.present.seats import friend_named
from mineduel.session.request import DAY_MS, Request
from mineduel.session.tab import Meeting, Tab, push
from mineduel.session.wire import Post, Wire
from mineduel.storage.kinds import LISTED, Listed
from mineduel.storage.store import MATCH, PREFIX, Kind

DAYS_KEPT = 7
"""For an invitation to be taken up, for a relay to keep a message, and for a finished match."""
HEARTBEAT_MS = 25_000
"""One large relay allows six messages a minute."""
RESEND_MS = 6_000
SILENCE_MS = 70_000
"""A hidden tab's timers may run only once a minute."""
UNANSWERED_MS = 8_000


class StoredMatch(Listed):
    """A match, with its clock."""

    match: Match
    sent: int
    stamp: int
    """The latest message's time in seconds. A relay replaces a message only by a later one."""


MATCHES = Kind(MATCH, StoredMatch, LISTED.version, LISTED.steps)


class Attendance:
    """Change `match`, and then `save`."""

    def __init__(self, request: Request, tab: Tab, meeting: Meeting, stored: StoredMatch) -> None:
        self.request, self.tab, self.meeting, self.stored = request, tab, meeting, stored
        self.match = deepcopy(stored["match"])

    @property
    def holds(self) -> bool:
        """Whether this tab has the match's lock. No other may change it or speak for it."""
        return self.request.holds == self.meeting["match"]

    @property
    def facing(self) -> bool:
        """Whether the match has the field."""
        return self.tab["stack"][-1]["kind"] == "match"

    @property
    def rival(self) -> Message:
        """The rival's name."""
        return friend_named(self.match["rival"])

    @property
    def awaits_answer(self) -> bool:
        """Whether the rival's device should be answering, with no need for its player."""
        game = protocol.current(self.match)
        asked = game["pending"] is not None or (self.match["peer"] and not game["record"])
        return bool(asked) and protocol.is_live(self.match)

    @property
    def silent_from(self) -> int:
        """The time from which the rival counts as gone, unless it is heard."""
        meeting, changed = self.meeting, self.stored["changed"]
        if not meeting["heard"]:
            return meeting["since"] and meeting["since"] + UNANSWERED_MS
        if self.awaits_answer:
            return max(changed, meeting["since"], meeting["heard"]) + UNANSWERED_MS
        return meeting["heard"] + SILENCE_MS

    @property
    def rival_is_here(self) -> bool:
        """Whether the rival has been heard lately."""
        heard = self.meeting["heard"] and self.meeting["relays"] == "up"
        return bool(heard) and not self.match["rivalClosed"] and self.request.now < self.silent_from

    @property
    def rival_has_gone(self) -> bool:
        """Whether it has had time to be heard, and has not been."""
        return self.meeting["relays"] == "up" and self.request.now >= self.silent_from

    @property
    def next_post(self) -> int | None:
        """When to say the same again: to show that this side is here, and to mend any loss."""
        match = self.match
        if not match["peer"] or match["closed"] or match["rivalClosed"]:
            return None
        hurry = self.awaits_answer and self.request.now < self.stored["changed"] + HEARTBEAT_MS
        return self.stored["sent"] + (RESEND_MS if hurry else HEARTBEAT_MS)

    def save(self, repeat: bool = False, asking: bool = False) -> None:
        """Store any change. A change to the account is a new message, and so is a repeat."""
        match, stored, now = self.match, self.stored, self.request.now
        news = protocol.account(match) != protocol.account(stored["match"])
        stored = {
            **stored,
            "match": match,
            "rival": match["rival"],
            "live": protocol.is_live(match),
        }
        if match["games"] != self.stored["match"]["games"]:
            stored["changed"] = now
        if news or repeat:
            match["serial"], match["asking"] = match["serial"] + 1, asking
            stored["sent"], stored["stamp"] = now, max(now // 1000, stored["stamp"] + 1)
        if stored != self.stored:
            self.stored = deepcopy(stored)
            self.request.store.write(MATCHES, stored, self.meeting["match"])

    def wire(self) -> Wire:
        """What the page should connect to, and send."""
        match, stamp = self.match, self.stored["stamp"]
        account = protocol.account(match)
        # Addressed to its own host, a withdrawn invitation tells any guest that it is too late.
        to = match["peer"] or match["keys"]["public"] * match["closed"]
        post: Post = {
            "to": to,
            "text": dumped(account),
            "farewell": dumped({**account, "status": "away"}),
            "at": stamp,
            "expires": stamp + (DAYS_KEPT + 1) * DAY_MS // 1000,
        }
        return {
            "match": self.meeting["match"],
            "attempt": self.meeting["attempt"],
            "relays": match["relays"],
            "secret": match["keys"]["secret"],
            "peer": match["peer"],
            "post": post if to and self.holds else None,
            "after": PREFIX + MATCH + self.meeting["match"],
        }


def id_of(host: str) -> str:
    """A match's name on this device."""
    return host[:16]


def face(tab: Tab) -> None:
    """Give the field over to the match."""
    if tab["meeting"] and tab["stack"][-1]["kind"] != "match":
        turn_away(tab)
        push(tab, checked(Facing, {"kind": "match"}))


def turn_away(tab: Tab) -> None:
    """Take it off the stack, wherever it lies."""
    tab["stack"] = [each for each in tab["stack"] if each["kind"] != "match"]


def attended(request: Request, tab: Tab) -> Attendance | None:
    """The tab's match, if it has one."""
    meeting = tab["meeting"]
    stored = request.store.read(MATCHES, meeting["match"]) if meeting and meeting["match"] else None
    return Attendance(request, tab, meeting, stored) if meeting and stored else None


def held(request: Request, tab: Tab) -> Attendance:
    """The same, for changing it."""
    if not (attendance := attended(request, tab)):
        raise IllegalMoveError(say("refused-game-gone"))
    if not attendance.holds:
        raise IllegalMoveError(say("match-elsewhere"))
    return attendance
