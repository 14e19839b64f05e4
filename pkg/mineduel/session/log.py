"""The list beside the field."""

from mineduel.messages import say
from mineduel.session.context import Session
from mineduel.session.counting import subject_of
from mineduel.session.headlines import dated
from mineduel.session.playthrough import Playthrough
from mineduel.session.saved import SavedGame
from mineduel.session.screen import Line, Log
from mineduel.session.seats import sitters
from mineduel.session.turns import described, turns_of

_TURNS_SHOWN = 40


def log_of(session: Session, game: SavedGame, played: Playthrough) -> Log | None:
    """None while there is nothing to list."""
    seated = sitters(game, played.record)
    if played.record.setup.solo:
        bests = session.profile["bests"].get(subject_of(played.record), [])
        lines: list[Line] = [{"side": None, "text": dated(best)} for best in bests]
        return {"title": say("best-times"), "lines": lines} if lines else None
    lines = [
        {"side": turn.side, "text": described(turn, played, seated[turn.side])}
        for turn in turns_of(played)[: -_TURNS_SHOWN - 1 : -1]
    ]
    return {"title": say("turns"), "lines": lines} if lines else None
