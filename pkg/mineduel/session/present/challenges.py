"""A challenge's sender and their result, in words."""

from mineduel.formats.links import Score
from mineduel.formats.record import ASSISTED, Record
from mineduel.messages import Message, say
from mineduel.referee import rules_of
from mineduel.session.present.headlines import seconds
from mineduel.session.present.seats import friend_named
from mineduel.storage.games import SavedGame


def to_beat(game: SavedGame, record: Record) -> Message | None:
    """How the sender did."""
    if not (game["challenge"] and (theirs := game["challenge"]["outcome"])):
        return None
    name = friend_named(game["challenge"]["name"])
    if not rules_of(record.setup).raced:
        own, rival = theirs["scores"]
        return say("challenge-score", name=name, own=own, rival=rival)
    if theirs["winner"] is None:
        return say("challenge-blast", name=name)
    return say("challenge-time", name=name, time=seconds(theirs["elapsed"]))


def is_answer(game: SavedGame, record: Record) -> bool:
    """Whether a game is the first go at a challenge, made without help."""
    first_go = game["origin"] == "challenge" or record.unaided
    return bool(game["challenge"]) and first_go and ASSISTED not in record.marks


def compared(game: SavedGame, record: Record, outcome: Score) -> list[Message]:
    """Who did better, if the go was a fair one; and how the sender did."""
    target, sent = to_beat(game, record), game["challenge"] and game["challenge"]["outcome"]
    if not (target and sent and is_answer(game, record)):
        return [target] if target else []
    ours, theirs = _merit(record, outcome), _merit(record, sent)
    verdict = "challenge-level" if ours == theirs else "challenge-met"
    return [say("challenge-missed" if ours < theirs else verdict), target]


def _merit(record: Record, outcome: Score) -> tuple[bool, int]:
    own, rival = outcome["scores"]
    won = outcome["winner"] == 0
    if rules_of(record.setup).raced:
        return won, -outcome["elapsed"] if won else own
    return won, own - rival
