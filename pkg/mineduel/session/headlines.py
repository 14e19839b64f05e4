"""A game in a few words."""

from mineduel.fields import DAILY
from mineduel.formats.links import Outcome
from mineduel.formats.record import ASSISTED, KNOWN, Record
from mineduel.messages import Message, say
from mineduel.profile.model import Best
from mineduel.referee.daily import daily_number
from mineduel.session.choices import WITHOUT_GUESSES, choice_of, field_name, level_name
from mineduel.session.playthrough import Playthrough
from mineduel.session.saved import SavedGame, outcome_of
from mineduel.session.seats import sitters


def headline(game: SavedGame, played: Playthrough) -> Message:
    """Whose turn it is, what to do, or how it ended."""
    record, state = played
    if outcome := outcome_of(played):
        return verdict(game, record, outcome)
    if not record.setup.solo:
        return say("turn", **sitters(game, record)[state.turn]._asdict())
    return say("solo-goal" if state.layout else "solo-start")


def goal(played: Playthrough) -> Message:
    """What the game is about, in a line."""
    record, state = played
    if record.setup.game == "duel":
        return say("goal-duel", mines=record.setup.field.needed)
    if state.layout and not state.opened:
        return say("goal-unsafe")
    if not record.setup.solo:
        return say("goal-for-two")
    if KNOWN in record.marks:
        return say("goal-practice")
    if not state.layout:
        return say("goal-safe-start")
    return say("goal-solo" if state.started else "goal-go-on")


def verdict(game: SavedGame, record: Record, outcome: Outcome) -> Message:
    """The result, from the player's side."""
    winner, seated = outcome["winner"], sitters(game, record)
    if record.setup.solo:
        time = seconds(outcome["elapsed"])
        return say("solo-won", time=time) if winner == 0 else say("solo-lost", who=seated[0].who)
    yours = [side for side, sitter in enumerate(seated) if sitter.who == "you"]
    side = yours[0] if yours else min(winner or 0, 1)
    own, rival = (sum(outcome["scores"][each : each + 1]) for each in (side, 1 - side))
    if winner is None:
        return say("unfinished" if record.quits else "drawn", own=own, rival=rival)
    if record.quits and side != winner:
        return say("you-resigned")
    if side != winner:
        return say("lost", own=own, rival=rival)
    if own <= rival or record.quits:  # the score is not what decided it
        return say("won-anyway", **seated[side]._asdict())
    return say("won", own=own, rival=rival, **seated[side]._asdict())


def chip(record: Record) -> list[Message]:
    """What is being played, in two short lines."""
    choice, field = choice_of(record), record.setup.field
    game = say(f"game-{choice['game']}")
    if choice["field"] == DAILY:
        return [say("chip-daily", number=daily_number(record.day or 0)), game]
    if record.setup.solo:
        name = field_name("classic", choice["field"])
        no_guess = choice["boards"] == WITHOUT_GUESSES
        return [game, say("field-no-guess", field=name) if no_guess else name]
    rival = say("chip-against", level=level_name(record.level)) if record.level else None
    return [
        say("chip-sized", game=game, cols=field.cols, rows=field.rows),
        rival or say("chip-two"),
    ]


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


def dated(best: Best) -> Message:
    """A best time, with its date if that is known."""
    time = seconds(best["ms"])
    return say("time-dated", time=time, date=best["at"]) if best["at"] else time


def seconds(ms: int) -> Message:
    """A time, cut to hundredths as a stopwatch would."""
    return say("seconds", seconds=ms // 10 / 100)
