"""Operations in the match that has the field."""

from mineduel.distance import game as games
from mineduel.distance.match import Reaction
from mineduel.errors import IllegalMoveError
from mineduel.messages import say
from mineduel.moves import Move, MoveKind
from mineduel.playthrough import read_playthrough
from mineduel.session.activity import Facing, reviewing
from mineduel.session.events import Gesture
from mineduel.session.present import aiming
from mineduel.session.present.shares import Share, shares_of
from mineduel.session.remote.attendance import Attendance, attended, held
from mineduel.session.remote.commentary import conclude
from mineduel.session.remote.pacing import GAP_MS
from mineduel.session.remote.results import as_saved
from mineduel.session.request import Request
from mineduel.session.tab import Tab, push, tell
from mineduel.storage.games import SavedGame
from mineduel.view import View

_RUN_MS = 1500
"""A sure mine waits until so long after the last message, so that a quick run goes as one."""


def move(request: Request, tab: Tab, facing: Facing, gesture: Gesture, square: int) -> None:
    """Play a square."""
    attendance = held(request, tab, facing["match"])
    if gesture not in ("tap", "dig"):
        raise IllegalMoveError(say("refused-duel-flags"))
    kind: MoveKind = "dig"
    if facing["aim"] and aiming.aim_in(facing, view := _own_view(attendance)):
        if not aiming.throws(facing, view, square):
            return
        kind = "bomb"
    games.move(attendance.game, Move(kind, square))
    attendance.kept["quitting"] = None
    conclude(attendance, news=True)
    if attendance.is_turn:
        last = max(route["used"] for route in attendance.routes.values())
        pause = GAP_MS if attendance.is_slow else _RUN_MS
        attendance.meeting["sending"] = max(request.now, last + pause)


def bomb(request: Request, tab: Tab, facing: Facing) -> None:
    """Take the bomb in hand, or put it away."""
    aiming.take_up(facing, _own_view(held(request, tab, facing["match"])))


def review(request: Request, tab: Tab, facing: Facing) -> None:
    """Review the game that has just ended."""
    push(tab, reviewing(_finished(request, tab, facing)))


def share(request: Request, tab: Tab, facing: Facing) -> list[Share]:
    """Its links."""
    game = _finished(request, tab, facing)
    return shares_of(request, game, read_playthrough(game["record"]).state)


def react(request: Request, tab: Tab, facing: Facing, reaction: Reaction) -> None:
    """Send one of the fixed reactions."""
    attendance = held(request, tab, facing["match"])
    if not attendance.game["record"]:
        raise IllegalMoveError(say("refused-not-now"))
    attendance.match["reactions"] += 1
    attendance.match["reaction"] = reaction
    attendance.save()
    tell(tab, "reaction", say("reacted", name=say("name-you"), words=say(f"reaction-{reaction}")))


def _own_view(attendance: Attendance) -> View:
    if not attendance.is_turn:
        raise IllegalMoveError(say("refused-not-now"))
    return read_playthrough(attendance.game["record"]).state.view()


def _finished(request: Request, tab: Tab, facing: Facing) -> SavedGame:
    attendance = attended(request, tab, facing["match"])
    if (played := games.standing(attendance.game)) and played.state.over:
        return as_saved(attendance, attendance.game, played)
    raise IllegalMoveError(say("refused-not-now"))
