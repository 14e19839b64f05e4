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
    Attendance,
    attended,
    looked_at,
)
from mineduel.session.remote.ending import close, way_out
from mineduel.session.remote.results import as_saved
from mineduel.session.request import DAY_MS, Request
from mineduel.session.tab import Tab
from mineduel.storage.games import series_after
from mineduel.storage.store import MATCH

MOST_MATCHES = 20
_DAYS_UNANSWERED = 90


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
    for each in _stored(request, tab):
        days = DAYS_KEPT + 1 if each.is_done else _DAYS_UNANSWERED
        if each.match["closed"] and each.kept["changed"] + days * DAY_MS < request.now:
            request.store.remove(MATCH + each.name)
        elif not each.is_done:
            attended(request, tab, each.name)


def friends(request: Request, tab: Tab) -> list[MatchRow]:
    """Those that wait for the player first, and those that are over last."""
    return [*map(_row, sorted(_listed(request, tab), key=_urgency, reverse=True))]


def make_room(request: Request, tab: Tab) -> None:
    """For one more, by leaving the oldest that is over."""
    if len(listed := _listed(request, tab)) < MOST_MATCHES:
        return
    spare = [it for it in listed if it.holds and not (protocol.is_live(it.match) or it.is_asked)]
    if not spare:
        raise IllegalMoveError(say("friends-full", most=MOST_MATCHES))
    close(attended(request, tab, spare[-1].name), "left")


def _stored(request: Request, tab: Tab) -> list[Attendance]:
    names = request.shelf.matches() if request.host.relays else ()
    return [*filter(None, (looked_at(request, tab, name) for name in names))]


def _listed(request: Request, tab: Tab) -> list[Attendance]:
    return [each for each in _stored(request, tab) if not each.match["closed"]]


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
