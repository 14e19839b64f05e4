"""Whether the rival is there, and when to ask. Nothing is said unless somebody is waiting."""

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.match import Account
from mineduel.session.remote.attendance import Attendance

CATCHING_UP_MS = 8000
"""For the relays' stored messages to come, and for a rival who is there to answer a greeting."""
OVERSLEPT_MS = 5000
"""A device that wakes so late may have sockets that only seem open."""
_PATIENCE_MS = 90_000
"""A relay that limits the rate may hold the rival's answer up for over a minute."""
_HURRIED_MS, _WAITING_MS, _LONGEST_MS = 6000, 45_000, 120_000
_OLD_HEARTBEAT_MS = 25_000
"""Version 1 takes a longer silence for an absence."""


def note(attendance: Attendance, told: Account) -> None:
    """Take in a message that has just been sent."""
    meeting, now = attendance.meeting, attendance.request.now
    if told["serial"] < attendance.match["heard"]:
        return
    if told["status"] == "away":
        meeting.update({"away": told["serial"], "heard": 0, "since": now, "asked": now})
    elif told["serial"] > meeting["away"]:  # a slower relay may still bring the one before
        meeting.update({"heard": now, "asked": 0})


def awaits_answer(attendance: Attendance) -> bool:
    """Whether the rival's device should be answering, with no need for its player."""
    return attendance.game["pending"] is not None and protocol.is_live(attendance.match)


def gone_from(attendance: Attendance) -> int | None:
    """The time from which the rival counts as gone, unless it is heard."""
    meeting = attendance.meeting
    if not (attendance.is_up and meeting["asked"]):
        return None
    is_patient = meeting["heard"] or attendance.is_slow
    return meeting["asked"] + (_PATIENCE_MS if is_patient else CATCHING_UP_MS)


def has_gone(attendance: Attendance) -> bool:
    """Whether it has had time to answer, and has not."""
    time = gone_from(attendance)
    return time is not None and attendance.request.now >= time


def is_here(attendance: Attendance) -> bool:
    """Whether it has been heard, and has not gone since."""
    heard = attendance.meeting["heard"] and attendance.is_up
    return bool(heard) and not (attendance.match["rivalClosed"] or has_gone(attendance))


def is_away(attendance: Attendance) -> bool:
    """Whether it has gone, or has just said that it is going."""
    match, meeting = attendance.match, attendance.meeting
    has_said = meeting["away"] >= max(match["heard"], 1) and not meeting["heard"]
    return has_said or match["rivalClosed"] or has_gone(attendance)


def next_asking(attendance: Attendance) -> int | None:
    """When to ask again, which also mends any loss. The pauses double."""
    match, sent = attendance.match, min(attendance.kept["sent"], attendance.request.now)
    if not (match["peer"] and attendance.is_up) or match["closed"] or match["rivalClosed"]:
        return None
    is_live, is_hurried = protocol.is_live(match), awaits_answer(attendance)
    is_wanted = (is_live and not attendance.is_turn) or attendance.is_asked
    pause = _HURRIED_MS if is_hurried and not attendance.is_slow else _WAITING_MS
    quiet = max(
        attendance.meeting["heard"], attendance.meeting["since"], attendance.kept["changed"]
    )
    times = [sent + _OLD_HEARTBEAT_MS] if match["version"] == 1 and is_here(attendance) else []
    if is_wanted and (attendance.facing or (is_hurried and not has_gone(attendance))):
        times.append(max(sent, quiet) + min(max(sent - quiet, pause), _LONGEST_MS))
    return min(times, default=None)


def is_caught_up(attendance: Attendance) -> bool:
    """Whether the relays have had time to give all that they hold."""
    since = attendance.meeting["since"]
    return attendance.is_up and attendance.request.now >= since + CATCHING_UP_MS


def claim_from(attendance: Attendance) -> int | None:
    """When the rival's time is up. It runs from when a relay took this side's last word."""
    limit, kept = protocol.limit_of(attendance.match) * 1000, attendance.kept
    if not (limit and kept["told"] and attendance.is_up and games.rival_owes(attendance.game)):
        return None
    caught_up = attendance.meeting["since"] + CATCHING_UP_MS
    return max(max(kept["changed"], kept["told"]) + limit, caught_up)


def may_claim(attendance: Attendance) -> bool:
    """Whether that time has come."""
    time = claim_from(attendance)
    has_slept = 0 < attendance.meeting["expected"] < attendance.request.now - OVERSLEPT_MS
    return (
        attendance.holds and not has_slept and time is not None and attendance.request.now >= time
    )
