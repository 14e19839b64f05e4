"""The ways out of a game or a match, and on to another. None needs a network."""

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.game import Quit
from mineduel.errors import IllegalMoveError
from mineduel.messages import say
from mineduel.session.events import Offer, offer
from mineduel.session.remote import presence
from mineduel.session.remote.attendance import Attendance, held, turn_away
from mineduel.session.remote.commentary import conclude
from mineduel.session.request import Request
from mineduel.session.tab import Tab

GRACE_MS = 4000
"""The end of a begun game waits so long, in case it was a slip of the finger."""


def resign(request: Request, tab: Tab, match: str) -> None:
    """Begin to give the game up, but not the match."""
    if not _is_playing(attendance := held(request, tab, match)):
        raise IllegalMoveError(say("refused-not-now"))
    _begin_quitting(attendance, "resigned", closes=False)


def walk_away(request: Request, tab: Tab, match: str) -> None:
    """Leave for good. In a begun game that is resigning, unless the rival is the one who owes."""
    if _is_playing(attendance := held(request, tab, match)):
        _begin_quitting(attendance, "resigned" if _owes(attendance) else "left", closes=True)
    else:
        close(attendance, "left")


def play_on(request: Request, tab: Tab, match: str) -> None:
    """Think better of either."""
    (attendance := held(request, tab, match)).kept["quitting"] = None
    attendance.save()


def claim(request: Request, tab: Tab, match: str) -> None:
    """Take the win from a rival whose time is up."""
    if not presence.may_claim(attendance := held(request, tab, match)):
        raise IllegalMoveError(say("refused-not-now"))
    games.give_up(attendance.game, "claimed")
    conclude(attendance)


def rematch(request: Request, tab: Tab, match: str) -> None:
    """Ask for another game, or agree to one."""
    if not (attendance := held(request, tab, match)).game["record"]:
        raise IllegalMoveError(say("refused-not-now"))
    protocol.rematch(attendance.match, request.secret)
    attendance.kept["unseen"] = False
    attendance.save()


def carry_out(attendance: Attendance) -> None:
    """End the game, if the moment for second thoughts is over."""
    quitting, now = attendance.kept["quitting"], attendance.request.now
    if quitting and quitting["how"] == "left" and attendance.is_turn:
        attendance.kept["quitting"] = None  # it would now be resigning, which was not asked for
    elif quitting and not (now < quitting["at"] <= now + GRACE_MS and _is_playing(attendance)):
        attendance.kept["quitting"] = None
        if quitting["closes"] and _is_playing(attendance):
            close(attendance, quitting["how"])
        else:
            games.give_up(attendance.game, quitting["how"])
            conclude(attendance)


def way_out(attendance: Attendance) -> Offer:
    """By the name of what it would do."""
    match, name = attendance.match, attendance.name
    if attendance.kept["quitting"]:
        return offer(say("play-on"), "play_on", match=name)
    if _owes(attendance):
        return offer(say("resign"), "resign", match=name)
    label = "remove-match" if not protocol.is_live(match) else "leave-match"
    return offer(say(label if match["peer"] else "withdraw-brief"), "walk_away", match=name)


def _owes(attendance: Attendance) -> bool:
    """The rival owes no answer to a move that no relay has taken."""
    return attendance.is_turn or (
        presence.awaits_answer(attendance) and not attendance.kept["told"]
    )


def _is_playing(attendance: Attendance) -> bool:
    return bool(attendance.game["record"]) and protocol.is_live(attendance.match)


def _begin_quitting(attendance: Attendance, how: Quit, closes: bool) -> None:
    attendance.kept["quitting"] = {
        "at": attendance.request.now + GRACE_MS,
        "how": how,
        "closes": closes,
    }
    attendance.save()


def close(attendance: Attendance, how: Quit) -> None:
    """Leave at once."""
    protocol.close(attendance.match, how)
    conclude(attendance)
    turn_away(attendance.tab, attendance.name)
