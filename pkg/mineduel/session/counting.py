"""When a game counts, and as what."""

from mineduel.fields import DAILY
from mineduel.formats.record import ASSISTED, KNOWN, Record, read_record
from mineduel.profile import dailies, results
from mineduel.profile.model import Attempt, Result, Run, stamped
from mineduel.referee.measures import bbbv
from mineduel.session.choices import WITHOUT_GUESSES, choice_of, mode_of
from mineduel.session.context import Session
from mineduel.session.playthrough import Playthrough, read_playthrough
from mineduel.session.saved import SavedGame

AGAINST = "against "
FRIEND = f"{AGAINST}@"
"""Followed by the name of a rival at a distance."""
NO_GUESS_SUFFIX = f" {WITHOUT_GUESSES}"


def subject_of(record: Record) -> str:
    """What a game's kind is counted under. Games for two have no subject."""
    choice = choice_of(record)
    if record.level:
        return AGAINST + record.level
    if not record.setup.solo:
        return ""
    apart = choice["boards"] == WITHOUT_GUESSES and choice["field"] != DAILY
    return choice["field"] + NO_GUESS_SUFFIX * apart


def result_of(session: Session, game: SavedGame) -> Result:
    """What a game adds to the statistics if it goes no further."""
    played, profile = read_playthrough(game["record"]), session.profile
    record, state = played
    counts = played.counts and KNOWN not in record.marks and game["tallied"] != "result"
    if record.day is not None:
        first = dailies.attempt_on(profile, record.setup.game, record.day)
        counts = counts and (not first or first["id"] == game["id"])
    won, cleared = state.winner == (game["seat"] or 0), profile["cleared"]["value"]
    subject = subject_of(record)
    if game["seat"] is not None and state.winner is not None:
        subject = FRIEND + "".join(game["names"][1 - game["seat"] :][:1])
    counts = counts and (bool(game["outcome"]) or game["savedAt"] > cleared)
    return {
        "subject": subject if counts else "",
        "device": profile["device"] or session.fresh_id(),
        "at": max(game["savedAt"], cleared + 1) if counts else game["savedAt"],
        "won": won,
        "tallied": game["tallied"] != "no" and not cleared,
        "run": _run_of(played, game["savedAt"]) if counts and won else None,
    }


def count(session: Session, game: SavedGame) -> None:
    """Count a game that has ended or is being dropped, unless it has been counted."""
    if not results.has_ended(session.profile, game["id"]):
        note_attempt(session, game)
        result = result_of(session, game)
        session.profile = results.with_result(session.profile, game["id"], result, game["record"])


def note_attempt(session: Session, game: SavedGame) -> None:
    """From its first move, a daily board has had its attempt."""
    played = read_playthrough(game["record"])
    record, state = played
    if record.unaided and record.day is not None and played.counts:
        attempt: Attempt = {"id": game["id"], "over": state.over, "won": state.winner == 0}
        session.profile = dailies.with_attempt(
            session.profile, record.setup.game, record.day, attempt
        )


def first_mover(session: Session, mode: str) -> int:
    """The side whose turn it is to start a game of this mode."""
    first = session.profile["first"].get(mode)
    return min(first["value"], 1) if first else 0


def swap_start(session: Session, game: SavedGame) -> None:
    """Somebody has moved in this game, so the other side starts the next."""
    setup, profile = read_record(game["record"]).setup, session.profile
    if not setup.solo and game["origin"] != "daily":
        mode = mode_of(setup.game, setup.players)
        turn = stamped(1 - setup.first, session.now, profile["first"].get(mode))
        session.profile = {**profile, "first": profile["first"] | {mode: turn}}


def _run_of(played: Playthrough, at: int) -> Run | None:
    record, state = played
    if not (record.setup.solo and state.layout) or ASSISTED in record.marks:
        return None
    earned = bbbv(state.layout) - (record.setup.start is not None)
    return {"at": at, "ms": state.elapsed, "bbbv": earned, "clicks": len(record.moves)}
