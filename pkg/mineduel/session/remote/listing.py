"""The Friends place, and which matches are kept."""

from typing import TypedDict

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.errors import IllegalMoveError
from mineduel.messages import Message, say
from mineduel.session.events import Call, Offer, call, offer
from mineduel.session.present.headlines import verdict
from mineduel.session.remote import presence
from mineduel.session.remote.attendance import (
    DAYS_KEPT,
    MATCHES,
    Attendance,
    StoredMatch,
    attended,
    looked_at,
)
from mineduel.session.remote.ending import way_out
from mineduel.session.remote.results import as_saved
from mineduel.session.request import DAY_MS, Request
from mineduel.session.tab import Tab
from mineduel.storage.games import series_after
from mineduel.storage.store import MATCH

MOST_MATCHES = 20


class MatchRow(TypedDict):
    """An invitation or a match."""

    match: str
    name: Message
    lines: list[Message]
    scores: list[int]
    """The player's first, once a game has begun."""
    seat: int | None
    """None for an invitation."""
    turn: bool
    waits: bool
    call: Call
    offers: list[Offer]


def gather(request: Request, tab: Tab) -> None:
    """Keep up every stored match. One that was left is kept only while its rival may need it."""
    for name, stored in _stored(request).items() if request.host.relays else ():
        if stored["match"]["closed"] and stored["changed"] + (DAYS_KEPT + 1) * DAY_MS < request.now:
            request.store.remove(MATCH + name)
        else:
            attended(request, tab, name)


def friends(request: Request, tab: Tab) -> list[MatchRow]:
    """Those that wait for the player first, and those that are over last."""
    found = filter(None, (looked_at(request, tab, name) for name in _stored(request)))
    listed = [each for each in found if request.host.relays and not each.match["closed"]]
    return [*map(_row, sorted(listed, key=_urgency, reverse=True))]


def make_room(request: Request) -> None:
    """For one more, by dropping the oldest that is over. A live one is never dropped."""
    listed = {
        name: it["match"] for name, it in _stored(request).items() if not it["match"]["closed"]
    }
    if len(listed) >= MOST_MATCHES:
        if not (spare := [name for name, match in listed.items() if not protocol.is_live(match)]):
            raise IllegalMoveError(say("friends-full", most=MOST_MATCHES))
        request.store.remove(MATCH + spare[-1])


def _stored(request: Request) -> dict[str, StoredMatch]:
    found = ((name, request.store.read(MATCHES, name)) for name in request.shelf.matches())
    return {name: stored for name, stored in found if stored}


def _urgency(attendance: Attendance) -> tuple[bool, ...]:
    match = attendance.match
    return attendance.is_turn, attendance.waits, protocol.is_live(match), bool(match["peer"])


def _row(attendance: Attendance) -> MatchRow:
    match, played = attendance.match, games.standing(attendance.game)
    lines, order = [_stage(attendance)], -1 if match["seat"] else 1
    if played:
        saved = as_saved(attendance, attendance.game, played)
        own, rival = series_after(saved)[::order]
        ended = [verdict(saved, played.record, played.outcome)] if played.outcome else []
        lines = [*ended, *lines, *[say("row-series", own=own, rival=rival)] * bool(own + rival)]
    return {
        "match": attendance.name,
        "name": attendance.rival if match["peer"] else say("invitation"),
        "lines": [*filter(None, lines)],
        "scores": list(played.state.scores[::order]) if played else [],
        "seat": match["seat"] if match["peer"] else None,
        "turn": attendance.is_turn,
        "waits": attendance.waits,
        "call": call("attend", match=attendance.name),
        "offers": _offers(attendance),
    }


def _stage(attendance: Attendance) -> Message | None:
    match, quitting = attendance.match, attendance.kept["quitting"]
    stages = {
        f"quitting-{quitting and quitting['how']}": quitting,
        "row-invited": not match["peer"],
        "row-left": match["rivalClosed"],
        "row-offered": attendance.is_offered,
        "row-asked": attendance.is_asked,
        "row-your-turn": attendance.is_turn,
        "row-waiting": protocol.is_live(match),
    }
    return next((say(name, day=match["day"]) for name in stages if stages[name]), None)


def _offers(attendance: Attendance) -> list[Offer]:
    match, name = attendance.match, attendance.name
    if not attendance.holds:
        return [offer(say("play-here"), "play_here", match=name)]
    is_over = not (protocol.is_live(match) or match["rivalClosed"] or attendance.is_asked)
    offers = [offer(say("rematch"), "rematch", match=name)] * is_over
    offers += [offer(say("claim"), "claim", match=name)] * presence.may_claim(attendance)
    return [*offers, way_out(attendance)]
