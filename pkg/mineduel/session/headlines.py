"""A game in a few words."""

from mineduel.formats.record import ASSISTED, KNOWN, Record
from mineduel.messages import Message, say
from mineduel.session.choices import choice_of, field_name, level_name
from mineduel.session.playthrough import Playthrough
from mineduel.session.saved import Outcome, SavedGame, outcome_of
from mineduel.session.seats import sitters


def headline(game: SavedGame, played: Playthrough) -> Message:
    """Whose turn it is, what to do, or how it ended."""
    record, state = played
    if outcome := outcome_of(played):
        return verdict(game, record, outcome)
    if not record.setup.solo:
        return say("turn", **sitters(game, record)[state.turn]._asdict())
    if KNOWN in record.marks and not state.started:
        return say("solo-practice")
    return say("solo-goal" if state.layout else "solo-start")


def verdict(game: SavedGame, record: Record, outcome: Outcome) -> Message:
    """Who won."""
    winner, seated = outcome["winner"], sitters(game, record)
    if record.setup.solo:
        return say("solo-won") if winner == 0 else say("solo-lost", who=seated[0].who)
    return say("drawn") if winner is None else say("won", **seated[min(winner, 1)]._asdict())


def caveat(record: Record) -> list[Message]:
    """Why a game sets no best time, if it does not."""
    # Version 1 called every known field assisted, so with both marks only one is sure to be true.
    if KNOWN in record.marks:
        return [say("caveat-known")]
    return [say("caveat-assisted")] if ASSISTED in record.marks else []


def title(record: Record) -> Message:
    """What is being played."""
    choice = choice_of(record)
    field = field_name(choice["game"], choice["field"])
    if record.level:
        return say("title-against", field=field, level=level_name(record.level))
    return say("title", game=choice["game"], players=choice["players"], field=field)


def seconds(ms: int) -> Message:
    """A time, cut to hundredths as a stopwatch would."""
    return say("seconds", seconds=ms // 10 / 100)
