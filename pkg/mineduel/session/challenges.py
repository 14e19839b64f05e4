"""A challenge's sender and their result, in words."""

from mineduel.formats.links import Outcome
from mineduel.formats.record import Record
from mineduel.messages import Message, say
from mineduel.session.headlines import seconds
from mineduel.session.saved import SavedGame
from mineduel.session.seats import friend_named


def to_beat(game: SavedGame, record: Record) -> Message | None:
    """How the sender did."""
    if not (challenge := game["challenge"]):
        return None
    theirs, name = challenge["outcome"], friend_named(challenge["name"])
    if not record.setup.solo:
        own, rival = theirs["scores"]
        return say("challenge-score", name=name, own=own, rival=rival)
    if theirs["winner"] is None:
        return say("challenge-blast", name=name)
    return say("challenge-time", name=name, time=seconds(theirs["elapsed"]))


def compared(game: SavedGame, record: Record, outcome: Outcome) -> list[Message]:
    """Who did better, and then how the sender did."""
    if not ((challenge := game["challenge"]) and (target := to_beat(game, record))):
        return []
    ours, theirs = (_merit(record, each) for each in (outcome, challenge["outcome"]))
    verdict = "challenge-level" if ours == theirs else "challenge-met"
    return [say("challenge-missed" if ours < theirs else verdict), target]


def _merit(record: Record, outcome: Outcome) -> tuple[bool, int]:
    own, rival = outcome["scores"]
    won = outcome["winner"] == 0
    if record.setup.solo:
        return won, -outcome["elapsed"] if won else own
    return won, own - rival
