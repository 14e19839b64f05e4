"""A newcomer is told each thing once, as it first happens."""

from mineduel.fields import Game
from mineduel.messages import Message, say
from mineduel.session.context import Session
from mineduel.session.events import Happening, Offer, call
from mineduel.session.playthrough import Playthrough

_OWN = {
    ("duel", "mine"): "tip-hit",
    ("duel", "safe"): "tip-miss",
    ("duel", "flood"): "tip-flood",
    ("classic", "flood"): "tip-flag",
}
_RIVALS = {("duel", "flood"): "tip-flood"}
"""The rival's hits and misses would push the player's own tips out of view."""


def explain(session: Session, game: Game, move: Happening) -> None:
    """A tip stays until the player's next move."""
    kept = session.tab["tips"] if move["byRival"] else []
    tip = (_RIVALS if move["byRival"] else _OWN).get((game, move["type"]))
    explained = session.settings["explained"]
    if tip and tip not in explained:
        session.configure({"explained": [*explained, tip]})
        kept = [*kept, say(tip)]
    session.tab["tips"] = kept


def tips(session: Session, played: Playthrough) -> list[Message]:
    """What to say now."""
    if played.state.over:
        return []
    return [say("tip-start")] if _is_newcomer(session, played) else session.tab["tips"]


def first_lesson(session: Session, played: Playthrough) -> Offer | None:
    """It is offered until the first move, or until it has been done."""
    wanted = _is_newcomer(session, played) and session.has_controls and not played.state.over
    if not wanted or session.learning["lessons"]:
        return None
    return {"label": say("offer-first-lesson"), "call": call("lesson", name="first", step=0)}


def _is_newcomer(session: Session, played: Playthrough) -> bool:
    has_dueled = any(tip != "tip-flag" for tip in session.settings["explained"])
    return played.record.setup.game == "duel" and not has_dueled
