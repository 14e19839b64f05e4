"""A game in a few words."""

from mineduel.formats.record import QUITS, Record, Standing
from mineduel.messages import Message, say
from mineduel.playthrough import Outcome, Playthrough
from mineduel.referee import rules_of
from mineduel.referee.daily import daily_number
from mineduel.session.choices import WITHOUT_GUESSES, choice_of, field_name, rival_name
from mineduel.session.present.seats import sitters
from mineduel.storage.games import SavedGame
from mineduel.storage.profile import Best


def headline(game: SavedGame, played: Playthrough) -> Message:
    """Whose turn it is, what to do, or how it ended."""
    record, state, _ = played
    if outcome := played.outcome:
        return verdict(game, record, outcome)
    if not played.rules.raced:
        return say("turn", **sitters(game, record)[state.turn].in_brief)
    return say("solo-goal" if state.layout else "solo-start")


def goal(played: Playthrough) -> Message:
    """What the game is about, in a line."""
    (record, state, _), rules = played, played.rules
    if state.layout and not (state.opened or rules.seeks_mines):
        return say("goal-unsafe")
    if rules.raced and record.standing == "practice":
        return say("goal-practice")
    if rules.raced and not state.started:
        return say("goal-go-on" if state.layout else "goal-safe-start")
    return say(rules.goal, mines=record.setup.field.needed)


def verdict(game: SavedGame, record: Record, outcome: Outcome) -> Message:
    """The result, from the player's side."""
    winner, reason, seated = outcome["winner"], outcome["reason"], sitters(game, record)
    if rules_of(record.setup).raced:
        time = seconds(outcome["elapsed"])
        return say("solo-won", time=time) if winner == 0 else say("solo-lost", who=seated[0].who)
    yours = [side for side, sitter in enumerate(seated) if sitter.who == "you"]
    side = yours[0] if yours else min(winner or 0, 1)
    own, rival = (sum(outcome["scores"][each : each + 1]) for each in (side, 1 - side))
    if winner is None:
        return say("unfinished" if reason in QUITS else "drawn", own=own, rival=rival)
    if side != winner:
        return say(f"you-{reason}") if reason in QUITS else say("lost", own=own, rival=rival)
    if own <= rival or reason in QUITS:  # the score is not what decided it
        return say("won-anyway", **seated[side].in_brief)
    return say("won", own=own, rival=rival, **seated[side].in_brief)


def chip(record: Record) -> list[Message]:
    """What is being played, in two short lines."""
    choice, field = choice_of(record), record.setup.field
    game = say(f"game-{choice['game']}")
    if record.day is not None:
        daily = say("chip-daily", number=daily_number(record.day))
        return [daily, say("chip-practice") if record.standing == "practice" else game]
    if rules_of(record.setup).raced:
        name = field_name(choice["game"], choice["field"])
        no_guess = choice["boards"] == WITHOUT_GUESSES
        return [game, say("field-no-guess", field=name) if no_guess else name]
    return [game, say("chip-size", cols=field.cols, rows=field.rows)]


def caveat(standing: Standing) -> list[Message]:
    """Why a result is not the real thing, if it is not."""
    if standing == "practice":
        return [say("caveat-known")]
    return [say("caveat-assisted")] if standing == "assisted" else []


def title(record: Record) -> Message:
    """What is being played."""
    choice = choice_of(record)
    field = field_name(choice["game"], choice["field"])
    name = say("title", game=choice["game"], players=choice["players"], field=field)
    if record.level:
        name = say("title-against", field=field, name=rival_name(record.level))
    return say("with-bombs", name=name) if record.setup.bombs else name


def dated(best: Best) -> Message:
    """A best time, with its date if that is known."""
    time = seconds(best["ms"])
    return say("time-dated", time=time, date=best["at"]) if best["at"] else time


def seconds(ms: int) -> Message:
    """A time, cut to hundredths as a stopwatch would. From a minute on, as the clock reads."""
    minutes, rest = divmod(ms, 60_000)
    return say("minutes" if minutes else "seconds", minutes=minutes, seconds=rest // 10 / 100)
