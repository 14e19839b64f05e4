"""A newcomer is told each thing once, as it first happens."""

from mineduel.bombs import may_throw
from mineduel.messages import Message, say
from mineduel.playthrough import Playthrough
from mineduel.session.events import Happening
from mineduel.session.request import Request
from mineduel.storage.ladder import is_at_stake
from mineduel.storage.settings import Settings


def after(
    request: Request, played: Playthrough, move: Happening, shown: list[Message], shared: bool
) -> list[Message]:
    """The tips once a move is made. One stays until the player's next.

    `shared` is whether both sides play at this device.
    """
    kept, explained = shown if move["byRival"] else [], request.settings["explained"]
    # The rival's hits and misses would push the player's own tips out of view.
    tip = (
        played.rules.tips.get(move["type"])
        if move["type"] == "flood" or not move["byRival"]
        else None
    )
    if (
        (not tip or tip in explained)
        and is_at_stake(played)
        and not (move["byRival"] or request.host.embedded)
    ):
        tip = "leaving-loses"
    if played.record.setup.bombs and played.effects[-1].passed and (move["byRival"] or shared):
        tip = "tip-bomb" if may_throw(played.state.view()) and "tip-bomb" not in explained else tip
    if not tip or tip in explained:
        return kept
    request.configure({"explained": [*explained, tip]})
    return [*kept, say(tip)]


def is_newcomer(settings: Settings, played: Playthrough) -> bool:
    """Whether the player has yet to make a move in a game where mines are wanted."""
    met = any(tip in settings["explained"] for tip in played.rules.tips.values())
    return played.rules.seeks_mines and not met and not played.state.over


def on_show(settings: Settings, played: Playthrough, kept: list[Message]) -> list[Message]:
    """What to say now."""
    return (
        [say("tip-start", mines=played.record.setup.field.needed)]
        if is_newcomer(settings, played)
        else []
        if played.state.over
        else kept
    )
