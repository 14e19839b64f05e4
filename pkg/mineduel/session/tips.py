"""A newcomer is told each thing once, as it first happens."""

from mineduel.fields import Game
from mineduel.messages import Message, say
from mineduel.session.context import Session
from mineduel.session.events import Happening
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
    record, state = played
    if state.over:
        return []
    has_dueled = any(tip != "tip-flag" for tip in session.settings["explained"])
    newcomer = record.setup.game == "duel" and not has_dueled
    return [say("tip-start")] if newcomer else session.tab["tips"]
