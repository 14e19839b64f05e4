"""A game as it is stored: its record, and what travels beside that."""

from typing import Literal, TypedDict

from mineduel.errors import BadInputError
from mineduel.formats.links import Outcome
from mineduel.formats.record import ASSISTED, KNOWN, read_record, write_record
from mineduel.messages import say
from mineduel.schema import Json, fits
from mineduel.session.playthrough import Playthrough, read_playthrough

Origin = Literal["deal", "daily", "challenge", "board", "retry", "replay", "distance"]


class Challenge(TypedDict):
    """Who sent a challenge, and how they did."""

    name: str
    outcome: Outcome


class SavedGame(TypedDict):
    """A game, finished or not."""

    id: str
    record: str
    origin: Origin
    names: list[str]
    """Each side's, as it was when the game was played. Blank for the usual one."""
    seat: int | None
    """The player's side, if the other was played on another device."""
    outcome: Outcome | None
    """So that a list of games needs no replay."""
    challenge: Challenge | None
    series: list[int]
    """Each side's wins in the games that led up to this one."""
    queries: list[int]
    """The squares with a question mark."""
    flagging: bool
    """Whether a tap flags."""
    clock: int
    """Milliseconds, which may be past the last move."""
    savedAt: int
    paused: bool
    shelved: bool
    """Left for another game on purpose, so never taken up unasked."""
    previous: str | None
    """The game that this one replaced."""
    tallied: Literal["no", "played", "result"]
    """How much of it version 1 had counted."""


def new_game(game_id: str, played: Playthrough, origin: Origin, now: int) -> SavedGame:
    """A game as it is when it reaches the table."""
    return {
        "id": game_id,
        "record": played.text(),
        "origin": origin,
        "names": ["", ""],
        "outcome": outcome_of(played),
        "seat": None,
        "challenge": None,
        "series": [0, 0],
        "queries": [],
        "flagging": False,
        "clock": played.state.elapsed,
        "savedAt": now,
        "paused": False,
        "shelved": False,
        "previous": None,
        "tallied": "no",
    }


def outcome_of(played: Playthrough) -> Outcome | None:
    """None while the game goes on."""
    state = played.state
    if not state.over:
        return None
    return {"winner": state.winner, "scores": list(state.scores), "elapsed": state.elapsed}


def series_after(game: SavedGame) -> list[int]:
    """Each side's wins, this game's included."""
    winner = game["outcome"]["winner"] if game["outcome"] else None
    return [sum(game["series"][side : side + 1]) + (side == winner) for side in (0, 1)]


def further(ours: SavedGame, theirs: SavedGame) -> SavedGame:
    """Of two copies of a game, the one that has come further. An ending of ours stands."""
    if ours["record"] == theirs["record"]:
        return theirs if theirs["savedAt"] >= ours["savedAt"] else ours
    if ours["outcome"]:
        return ours
    own, other = read_record(ours["record"]), read_record(theirs["record"])
    ahead = theirs["outcome"] or len(other.moves) > len(own.moves)
    game, record = (theirs, other) if ahead else (ours, own)
    return {**game, "record": write_record(record.marked(*(own.marks | other.marks) & {ASSISTED}))}


def upgraded_game(game_id: str, value: Json, names: list[str]) -> SavedGame:
    """Version 1 kept the record inside a cached screen, of which nothing else is trusted."""
    screen = value.get("screen")
    if not isinstance(screen, dict) or not isinstance(screen.get("record"), str):
        raise BadInputError(say("refused-bad-value", name="'record'"))
    played = read_playthrough(screen["record"])
    record = played.record
    origin: Origin = "retry" if KNOWN in record.marks else "deal"
    origin = "daily" if record.day is not None else "board" if record.imported else origin
    saved_at, clock = (n if fits(int, n) else 0 for n in map(value.get, ("savedAt", "elapsed")))
    game = new_game(game_id, played, origin, saved_at or 0)
    settled, previous = value.get("settled", "over"), value.get("previous")
    if settled == "over" and played.state.over:
        game["tallied"] = "result"
    elif settled != "fresh" and played.counts:
        game["tallied"] = "played"
    return {
        **game,
        "names": names if record.setup.players == 2 else ["", ""],
        "clock": max(clock or 0, game["clock"]),
        "paused": value.get("paused") is True,
        "shelved": value.get("shelved") is True,
        "previous": previous if isinstance(previous, str) else None,
    }
