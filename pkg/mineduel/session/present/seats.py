"""Who sits on each side, and how sentences name them."""

from typing import Literal, NamedTuple

from mineduel.formats.links import LONGEST_NAME
from mineduel.formats.record import Record
from mineduel.messages import Message, say
from mineduel.playthrough import COMPUTER
from mineduel.referee import rules_of
from mineduel.session.choices import rival_name
from mineduel.storage.games import SavedGame

_BRIEF = 12


class Sitter(NamedTuple):
    """Whoever has a side. Its two parts are the arguments of any message about them."""

    who: Literal["you", "computer", "named", "distant"]
    name: Message

    @property
    def here(self) -> bool:
        """Whether it is a person at this device."""
        return self.who in ("you", "named")

    @property
    def in_brief(self) -> dict[str, str | Message]:
        """Those arguments, with the name cut to leave a headline room."""
        given = str(self.name["args"].get("name", ""))
        cut = say("name-given", name=f"{given[:_BRIEF].strip()}…")
        return {"who": self.who, "name": cut if len(given) > _BRIEF + 1 else self.name}


def sitters(game: SavedGame, record: Record) -> list[Sitter]:
    """One for each side. Whoever opens a replay link did not play in it."""
    return [_sitter(game, record, side) for side in range(rules_of(record.setup).sides)]


def friend_named(name: str) -> Message:
    """Somebody on another device, who may have given no name."""
    return say("name-given", name=name[:LONGEST_NAME]) if name else say("name-sender")


def _sitter(game: SavedGame, record: Record, side: int) -> Sitter:
    if record.level and side == COMPUTER:
        return Sitter("computer", rival_name(record.level))
    if side == game["seat"] or (record.setup.players == 1 and game["origin"] != "replay"):
        return Sitter("you", say("name-you"))
    given = "".join(game["names"][side : side + 1])
    name = say("name-given", name=given) if given else say(rules_of(record.setup).usual_names[side])
    return Sitter("named" if game["seat"] is None else "distant", name)
