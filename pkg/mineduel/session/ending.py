"""The results card."""

from typing import TypedDict

from mineduel.messages import Message, say
from mineduel.profile import dailies
from mineduel.profile.model import Best
from mineduel.referee.measures import bbbv
from mineduel.session.context import Session
from mineduel.session.counting import subject_of
from mineduel.session.headlines import caveat, seconds, verdict
from mineduel.session.playthrough import Playthrough
from mineduel.session.seats import sitters


class ResultCard(TypedDict):
    """How the game on the table ended."""

    title: Message
    lines: list[Message]
    measures: list[Message]


def result_card(session: Session) -> ResultCard | None:
    """None while the game goes on."""
    game, (record, _) = session.game, session.played
    if not (outcome := game["outcome"]):
        return None
    lines = [*(_timed(session) if record.setup.solo else _scored(session)), *caveat(record)]
    if record.day is not None and record.unaided:
        streak = dailies.streak(session.profile, record.setup.game, record.day)
        lines.append(say("result-streak", days=streak))
    measures = _measures(session.played)
    return {"title": verdict(game, record, outcome), "lines": lines, "measures": measures}


def best_time(session: Session) -> Best | None:
    """On the field of the game on the table."""
    return next(iter(session.profile["bests"].get(subject_of(session.played.record), [])), None)


def _timed(session: Session) -> list[Message]:
    state, best = session.played.state, best_time(session)
    time = seconds(state.elapsed)
    if state.winner is None:
        return [say("result-lasted", time=time)]
    if not best:
        return [say("result-time", time=time)]
    if best["id"] == session.game["id"]:
        return [say("result-new-best", time=time)]
    return [say("result-time-and-best", time=time, best=seconds(best["ms"]))]


def _scored(session: Session) -> list[Message]:
    record, state = session.played
    winner = state.winner or 0
    if state.hit:
        return [say("result-blast", name=sitters(session.game, record)[1 - winner].name)]
    return [say("result-score", winner=state.scores[winner], loser=state.scores[1 - winner])]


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
