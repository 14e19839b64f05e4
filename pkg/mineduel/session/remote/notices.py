"""How a match stands, where that needs saying."""

from mineduel.distance import match as protocol
from mineduel.distance.relays import Trouble, complaint
from mineduel.messages import Message, say
from mineduel.session.events import Notice, offer, standing
from mineduel.session.remote import pacing, presence
from mineduel.session.remote.attendance import Attendance, looked_at
from mineduel.session.remote.ending import way_out
from mineduel.session.request import Request
from mineduel.session.screen import Summons
from mineduel.session.tab import Tab

_MOMENT_MS = 2000
"""A lock or a socket that comes this soon was not worth a word."""
_WARNING_MS = 20_000
"""Before the player's own time is up."""


def of_match_in_view(request: Request, tab: Tab, turns: list[Summons]) -> Notice | None:
    """With nothing to say of it, the way to the next match that waits."""
    top = tab["stack"][-1]
    if top["kind"] != "match" or not (attendance := looked_at(request, tab, top["match"])):
        return None
    others = [each for each in turns if each["match"] != attendance.name and not attendance.is_turn]
    if not (notice := _of_own_side(attendance)) and others and not top["notices"]:
        onward = offer(say("match-go"), "attend", match=others[0]["match"])
        return standing("match", others[0]["text"], onward)
    return notice or _of_rival(attendance)


def times_of(attendance: Attendance) -> list[int | None]:
    """When what is said of a match in view may change by itself."""
    meeting = attendance.meeting
    times = [
        meeting["since"] + _MOMENT_MS,
        presence.gone_from(attendance),
        _warned_from(attendance),
    ]
    return times if meeting["faced"] else []


def complaints(troubles: dict[str, Trouble | None]) -> list[Message]:
    """Why none of these relays is of use, once each has failed."""
    causes = [complaint(relay, trouble) for relay, trouble in troubles.items() if trouble]
    if len(causes) < len(troubles):
        return []
    return [say("relays-down")] if set(troubles.values()) == {"unreachable"} else causes


def relays_trouble(attendance: Attendance) -> list[Message]:
    """The same, of a match's."""
    is_lasting = attendance.request.now >= attendance.meeting["since"] + _MOMENT_MS
    routes = attendance.routes.items()
    return complaints({relay: pacing.trouble_of(route) for relay, route in routes}) * is_lasting


def is_elsewhere(attendance: Attendance) -> bool:
    """Whether another tab has it."""
    return (
        not attendance.holds and attendance.request.now >= attendance.meeting["since"] + _MOMENT_MS
    )


def _warned_from(attendance: Attendance) -> int | None:
    limit = protocol.limit_of(attendance.match) * 1000
    return (
        attendance.kept["changed"] + limit - _WARNING_MS if limit and attendance.is_turn else None
    )


def _of_own_side(attendance: Attendance) -> Notice | None:
    name, warned = attendance.name, _warned_from(attendance)
    if is_elsewhere(attendance):
        return standing(
            "match", say("match-elsewhere"), offer(say("play-here"), "play_here", match=name)
        )
    if quitting := attendance.kept["quitting"]:
        return standing("match", say(f"quitting-{quitting['how']}"), way_out(attendance))
    if causes := relays_trouble(attendance):
        return {**standing("relays", causes[0], offer(say("retry"), "reconnect")), "text": causes}
    if warned and attendance.request.now >= warned:
        return standing("match", say("time-short", name=attendance.rival))
    if attendance.is_slow and protocol.is_live(attendance.match):
        return standing("relays", say("relays-slow"))
    return None


def _of_rival(attendance: Attendance) -> Notice | None:
    match, name, gone = attendance.match, attendance.rival, presence.has_gone(attendance)
    if match["rivalClosed"]:
        return standing("match", say("rival-left", name=name), way_out(attendance))
    if not protocol.is_live(match):
        return None
    if not attendance.game["record"]:
        text = say("match-host-away" if gone else "relays-connecting", name=name)
        return standing("match", text, way_out(attendance))
    if gone and attendance.is_turn:
        return standing("match", say("rival-gone-move", name=name))
    return standing("match", say("rival-gone", name=name), way_out(attendance)) if gone else None
