"""The end of a game: how it went, and what to do next."""

from typing import Literal, TypedDict

from mineduel.bots import LEVELS
from mineduel.fields import FIELDS
from mineduel.formats.record import Record
from mineduel.messages import Message, say
from mineduel.profile import dailies
from mineduel.profile.model import Best
from mineduel.referee.measures import bbbv
from mineduel.session import challenges
from mineduel.session.choices import choice_of, field_name, level_name
from mineduel.session.context import DAY_MS, Session
from mineduel.session.counting import subject_of
from mineduel.session.events import Offer, call
from mineduel.session.headlines import caveat, seconds, verdict
from mineduel.session.playthrough import Playthrough, read_playthrough
from mineduel.session.saved import SavedGame, series_after
from mineduel.session.seats import sitters

MINUTE_MS = 60_000

Tone = Literal["best", "won", "lost", "drawn"]


class ResultCard(TypedDict):
    """How a game ended."""

    title: Message
    tone: Tone
    lines: list[Message]
    measures: list[Message]
    again: Offer | None
    onward: Offer | None
    """A next step other than playing again."""
    share: Message


def result_card(session: Session, game: SavedGame) -> ResultCard | None:
    """None while the game goes on."""
    record, state = played = read_playthrough(game["record"])
    if not (outcome := game["outcome"]):
        return None
    best = best_time(session, record)
    tone = "best" if best and best["id"] == game["id"] else _tone(game, played)
    title = verdict(game, record, outcome)
    lines = _timed(game, played, best) if record.setup.solo else _scored(game, played)
    lines += challenges.compared(game, record, outcome) or caveat(record)
    return {
        "title": say("best-time-set", time=seconds(state.elapsed)) if tone == "best" else title,
        "tone": tone,
        "lines": lines + _daily_lines(session, record),
        "measures": _measures(played),
        "again": {"label": say("play-again"), "call": call("again")},
        "onward": _onward(session, game, played) if session.has_controls else None,
        "share": say("reply" if game["challenge"] else "share"),
    }


def best_time(session: Session, record: Record) -> Best | None:
    """On this game's field."""
    return next(iter(session.profile["bests"].get(subject_of(record), [])), None)


def _tone(game: SavedGame, played: Playthrough) -> Tone:
    record, state = played
    if state.winner is None:
        return "lost" if record.setup.solo else "drawn"
    return "won" if sitters(game, record)[state.winner].here else "lost"


def _timed(game: SavedGame, played: Playthrough, best: Best | None) -> list[Message]:
    state = played.state
    if state.winner is None:
        return [say("result-lasted", time=seconds(state.elapsed))]
    if not best or best["id"] == game["id"]:
        return []
    return [say("result-best", best=seconds(best["ms"]))]


def _scored(game: SavedGame, played: Playthrough) -> list[Message]:
    record, state = played
    seated = sitters(game, record)
    lines = [say("result-blast", name=seated[1 - (state.winner or 0)].name)] if state.hit else []
    if record.quits:
        how, side = record.quits[0]
        lines += [say(f"quit-{how}", **seated[side]._asdict())] * (
            seated[side].who != "you" or how != "resigned"
        )
    if record.setup.players == 2:
        (first, second), wins = (sitter.name for sitter in seated), series_after(game)
        lines.append(say("result-series", first=first, wins=wins[0], second=second, others=wins[1]))
    return lines


def _daily_lines(session: Session, record: Record) -> list[Message]:
    if record.day is None:
        return []
    played, won = (
        dailies.streak(session.profile, record.setup.game, record.day, kept)
        for kept in ("played", "won")
    )
    hours, minutes = divmod((DAY_MS - session.now % DAY_MS - 1) // MINUTE_MS + 1, 60)
    countdown = [say("daily-next", hours=hours, minutes=minutes)] * (record.day == session.today)
    return [say("result-streaks", played=played, won=won), *countdown]


def _onward(session: Session, game: SavedGame, played: Playthrough) -> Offer | None:
    record, state = played
    choice = choice_of(record)
    if record.day is not None:
        [other] = FIELDS.keys() - {choice["game"]}
        attempt = dailies.attempt_on(session.profile, other, session.today)
        offer: Offer = {"label": say("onward-daily", game=other), "call": call("daily", game=other)}
        return None if attempt and attempt["over"] else offer
    if game["origin"] != "deal" or record.setup.players == 2:
        return None
    won = state.winner == 0
    if record.level:
        routed = 2 * state.scores[0] < record.setup.field.needed
        level = _beside(list(LEVELS), record.level, 1 if won else -1) if won or routed else None
        return _try("level", level, level_name(level)) if level else None
    field = _beside(list(FIELDS["classic"]), choice["field"], 1) if won else None
    return _try("field", field, field_name("classic", field)) if field else None


def _beside(ladder: list[str], rung: str, step: int) -> str | None:
    at = ladder.index(rung) + step if rung in ladder else -1
    return ladder[at] if 0 <= at < len(ladder) else None


def _try(part: str, value: str, name: Message) -> Offer:
    return {"label": say("onward-try", name=name), "call": call("choose", wishes={part: value})}


def _measures(played: Playthrough) -> list[Message]:
    record, state = played
    if not (state.layout and record.setup.solo):
        return []
    whole, solved = bbbv(state.layout), bbbv(state.layout, state.opened)
    earned, clicks = solved - (record.setup.start is not None), len(record.moves)
    rate = [say("measure-rate", rate=earned * 1000 / state.elapsed)] if state.elapsed else []
    return [
        say("measure-3bv" if solved == whole else "measure-3bv-part", solved=solved, whole=whole),
        *rate,
        say("measure-clicks", count=clicks),
        say("measure-efficiency", percent=round(100 * earned / max(clicks, 1))),
    ]
