"""The end of a game: how it went, and what to do next."""

from mineduel.bots import LEVELS
from mineduel.fields import FIELDS
from mineduel.formats.record import QUITS, Record
from mineduel.messages import Message, say
from mineduel.playthrough import Outcome, Playthrough, read_playthrough
from mineduel.referee.measures import bbbv
from mineduel.session.choices import choice_of, field_name, rival_name
from mineduel.session.events import Offer, offer
from mineduel.session.present import challenges
from mineduel.session.present.headlines import caveat, seconds, verdict
from mineduel.session.present.seats import sitters
from mineduel.session.request import DAY_MS, MINUTE_MS, Request
from mineduel.session.screen import ResultCard, Tone
from mineduel.storage import dailies, ladder, series
from mineduel.storage.counting import subject_of
from mineduel.storage.games import SavedGame, series_after
from mineduel.storage.kinds import DAILIES, LADDER, PROFILE
from mineduel.storage.profile import Best


def result_card(request: Request, game: SavedGame) -> ResultCard | None:
    """None while the game goes on."""
    if not (outcome := game["outcome"]):
        return None
    record = (played := read_playthrough(game["record"])).record
    best = next(iter(request.store.get(PROFILE)["bests"].get(subject_of(record), [])), None)
    is_best = best and (best["id"], best["ms"]) == (game["id"], outcome["elapsed"])
    tone = "best" if is_best else _tone(game, played)
    time, title = seconds(outcome["elapsed"]), verdict(game, record, outcome)
    lines = (
        _timed(played, outcome, None if is_best else best)
        if played.rules.raced
        else _scored(game, record, outcome)
    )
    lines += [*challenges.compared(game, record, outcome), *caveat(record.standing)]
    onward = _onward(request, game, played) if request.host.has_controls else None
    is_climb = bool(record.level) and record.standing != "practice" and game["origin"] != "replay"
    return {
        "title": say("best-time-set", time=time) if is_best else title,
        "tone": tone,
        "lines": (_climb(request, game) if is_climb else [])
        + lines
        + _daily_lines(request, record),
        "measures": _measures(played),
        "again": offer(say("play-again"), "again"),
        "onward": onward,
        "climbs": bool(onward)
        and (record.day is not None or (is_climb and outcome["winner"] == 0)),
        "stars": game["stars"] if is_climb and outcome["winner"] == 0 else None,
        "lesson": None,
        "share": say("reply" if challenges.is_answer(game, record) else "share"),
    }


def time_to_next(request: Request) -> Message:
    """Until tomorrow's boards."""
    request.wake_at(request.now + MINUTE_MS - request.now % MINUTE_MS)
    hours, minutes = divmod((DAY_MS - request.now % DAY_MS - 1) // MINUTE_MS + 1, 60)
    return say("daily-next", hours=hours, minutes=minutes)


def _climb(request: Request, game: SavedGame) -> list[Message]:
    moved = ladder.ratings(request.store.get(LADDER)).get(game["id"])
    rating = [say("result-rating", before=moved[0], after=moved[1])] if moved else []
    next_star = {1: "star-unaided", 2: "star-flawless", 3: "star-all"}.get(game["stars"])
    return [*rating, say(next_star)] if next_star and game["origin"] == "deal" else rating


def _tone(game: SavedGame, played: Playthrough) -> Tone:
    if (winner := played.state.winner) is None:
        return "lost" if played.state.ended == "blast" else "drawn"
    return "won" if sitters(game, played.record)[winner].here else "lost"


def _timed(played: Playthrough, outcome: Outcome, best: Best | None) -> list[Message]:
    if outcome["winner"] is None:
        return [say("result-lasted", time=seconds(outcome["elapsed"]))]
    if played.at_one_dig:
        return [say("result-no-time")]
    return [say("result-best", best=seconds(best["ms"]))] if best else []


def _scored(game: SavedGame, record: Record, outcome: Outcome) -> list[Message]:
    seated, reason, lines = sitters(game, record), outcome["reason"], []
    if reason == "blast":
        lines.append(say("result-blast", name=seated[outcome["winner"] == 0].name))
    quitters = [seated[side] for how, side in record.quits[:1] if reason in QUITS]
    if outcome["winner"] is None and reason in ("resigned", "late"):
        lines.append(say("quit-crossed"))
    elif quitters and (quitters[0].who, reason) != ("you", "resigned"):
        lines.append(say(f"quit-{reason}", **quitters[0]._asdict()))
    if game["seat"] is not None or series.pair_of(game):
        (first, second), wins = (sitter.name for sitter in seated), series_after(game)
        lines.append(say("result-series", first=first, wins=wins[0], second=second, others=wins[1]))
    return lines


def _daily_lines(request: Request, record: Record) -> list[Message]:
    if record.day is None:
        return []
    streak = dailies.running(request.store.get(DAILIES), request.today)
    return (
        [say("daily-run", days=streak), time_to_next(request)]
        if record.day == request.today
        else []
    )


def _onward(request: Request, game: SavedGame, played: Playthrough) -> Offer | None:
    (record, state, _), choice = played, choice_of(played.record)
    if record.day is not None:
        [other] = FIELDS.keys() - {choice["game"]}
        is_over = dailies.stage_of(request.store.get(DAILIES), other, request.today) >= dailies.LOST
        if not is_over:
            return offer(say("onward-daily", game=other), "daily", game=other)
        return None if request.host.embedded else offer(say("daily"), "daily_place", day=None)
    won = state.winner == 0
    if game["origin"] == "deal" and record.level:
        routed = 2 * state.scores[0] < record.setup.field.needed
        level = _beside(list(LEVELS), record.level, 1 if won else -1) if won or routed else None
        label = say("onward-next" if won else "onward-try", name=rival_name(level or ""))
        return offer(label, "choose", wishes={"level": level}) if level else None
    climbing = game["origin"] == "deal" and played.rules.raced and won
    field = _beside(list(FIELDS[choice["game"]]), choice["field"], 1) if climbing else None
    if not field:
        return None
    label = say("onward-try", name=field_name(choice["game"], field))
    return offer(label, "choose", wishes={"field": field})


def _beside(ladder: list[str], rung: str, step: int) -> str | None:
    at = ladder.index(rung) + step if rung in ladder else -1
    return ladder[at] if 0 <= at < len(ladder) else None


def _measures(played: Playthrough) -> list[Message]:
    record, state, _ = played
    if not (state.layout and played.rules.raced):
        return []
    whole, solved = bbbv(state.layout), played.bbbv_solved
    earned, clicks = solved - (record.setup.start is not None), record.clicks
    rate = [say("measure-rate", rate=earned * 1000 / state.elapsed)] if state.elapsed else []
    return [
        say("measure-3bv" if solved == whole else "measure-3bv-part", solved=solved, whole=whole),
        *rate,
        say("measure-clicks", count=clicks),
        say("measure-efficiency", percent=round(100 * earned / max(clicks, 1))),
    ]
