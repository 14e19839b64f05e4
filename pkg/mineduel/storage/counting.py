"""When a game counts, and as what."""

from mineduel.fields import DAILY, name_of
from mineduel.formats.record import IMPORTED, NO_GUESS, Record
from mineduel.playthrough import Playthrough, read_playthrough
from mineduel.referee import rules_of
from mineduel.referee.measures import bbbv
from mineduel.storage import dailies, ladder, results, series
from mineduel.storage.games import SavedGame
from mineduel.storage.kinds import DAILIES, LADDER, PROFILE, SERIES
from mineduel.storage.profile import AGAINST, ID_LENGTH, Result, Run
from mineduel.storage.store import Store

FRIEND = f"{AGAINST}@"
"""Followed by the name of a rival at a distance."""
NO_GUESS_SUFFIX = " no-guess"
BOMBS_SUFFIX = " bombs"


def field_of(record: Record) -> str:
    """What a game's field is called."""
    usual = IMPORTED if record.imported else name_of(record.setup.game, record.setup.field)
    return usual if record.day is None else DAILY


def subject_of(record: Record) -> str:
    """What a game for one is counted under."""
    if not rules_of(record.setup).raced:
        return AGAINST + record.level + BOMBS_SUFFIX * record.setup.bombs if record.level else ""
    return field_of(record) + NO_GUESS_SUFFIX * (NO_GUESS in record.marks and record.day is None)


def result_of(store: Store, game: SavedGame) -> Result:
    """What a game adds to the statistics if it goes no further."""
    played, profile = read_playthrough(game["record"]), store.get(PROFILE)
    record, winner = played.record, played.state.winner
    counts = played.counts and record.standing != "practice" and game["tallied"] != "result"
    counts = counts and bool(game["outcome"] or not game["forgotten"])
    if record.day is not None:
        first = dailies.attempt_id(store.get(DAILIES), record.setup.game, record.day)
        counts = counts and first == game["id"]
    subject, side = subject_of(record), game["seat"] or 0
    if winner is not None and game["seat"] is not None:
        subject = FRIEND + "".join(game["names"][1 - side :][:1])
    return {
        "subject": subject if counts else "",
        "device": profile["device"],
        "at": max(game["savedAt"], profile["cleared"]["value"] + 1) if counts else game["savedAt"],
        "won": winner == side,
        "tallied": game["tallied"] != "no",
        "run": _run_of(played, game["savedAt"]) if counts and winner == side else None,
    }


def count(store: Store, game: SavedGame, spare_name: str) -> None:
    """Count a game that has ended or is being dropped, once. The first also names the device."""
    if not results.has_ended(profile := store.get(PROFILE), game["id"]):
        note_attempt(store, game)
        note_climb(store, game)
        store.put(SERIES, series.merged(store.get(SERIES), series.after(game)))
        result: Result = {**result_of(store, game), "device": profile["device"] or spare_name}
        store.put(PROFILE, results.with_result(profile, game["id"], result, game["record"]))


def recount(store: Store, game: SavedGame) -> None:
    """Put right the result of a duel at a distance, whose ending was crossed by another."""
    profile, name = store.get(PROFILE), game["id"][:ID_LENGTH]
    if (old := profile["results"].get(name)) and old["at"] > profile["cleared"]["value"]:
        new = result_of(store, game)
        result: Result = {**old, "subject": new["subject"], "won": new["won"]}
        profile = {**profile, "results": profile["results"] | {name: result}}
        store.put(PROFILE, profile)


def note_climb(store: Store, game: SavedGame) -> None:
    """The stars and rating of a game that has ended, or that is being left."""
    played = read_playthrough(game["record"])
    level, over = played.record.level or "", played.state.over
    rated: ladder.Rated = {
        "at": game["savedAt"],
        "level": level,
        "won": played.state.winner == 0,
        "left": not over,
    }
    climbed: ladder.Ladder = {
        "stars": {level: game["stars"]} if game["stars"] else {},
        "games": {game["id"]: rated}
        if ladder.is_at_stake(played) or (over and ladder.is_rated(played))
        else {},
    }
    if climbed != ladder.UNCLIMBED:
        store.put(LADDER, ladder.merged(store.get(LADDER), climbed))


def note_attempt(store: Store, game: SavedGame) -> None:
    """From its first move, a daily board has had its attempt."""
    record, state, _ = played = read_playthrough(game["record"])
    if record.unaided and record.day is not None and played.counts:
        stage = dailies.WON if state.winner == 0 else dailies.LOST if state.over else dailies.BEGUN
        noted = dailies.with_attempt(
            store.get(DAILIES), record.setup.game, record.day, game["id"], stage
        )
        store.put(DAILIES, noted)


def _run_of(played: Playthrough, at: int) -> Run | None:
    record, state, _ = played
    if (
        not (played.rules.raced and state.layout and record.standing == "counted")
        or played.at_one_dig
    ):
        return None
    earned = bbbv(state.layout) - (record.setup.start is not None)
    return {"at": at, "ms": state.elapsed, "bbbv": earned, "clicks": len(record.moves)}
