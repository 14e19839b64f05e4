"""A game as it is stored: its record, and what travels beside that."""

from typing import Annotated, Literal, TypedDict

from mineduel.formats.links import Score
from mineduel.formats.record import ASSISTED, read_record, write_record
from mineduel.playthrough import Outcome, Playthrough
from mineduel.schema import checked

Origin = Literal["deal", "daily", "challenge", "board", "retry", "replay", "distance"]


class Challenge(TypedDict):
    """Who sent a challenge, and how they did if that counted."""

    name: str
    outcome: Score | None


class SavedGame(TypedDict):
    """A game, finished or not."""

    id: str
    record: str
    origin: Origin
    outcome: Outcome | None
    """So that a list of games needs no replay."""
    clock: int
    """Milliseconds, which may be past the last move."""
    savedAt: int
    names: Annotated[list[str], ["", ""]]
    """Each side's, fixed at the deal. Blank for the usual one."""
    seat: Annotated[int | None, None]
    """The player's side, if the other was played on another device."""
    challenge: Annotated[Challenge | None, None]
    series: Annotated[list[int], [0, 0]]
    """Each side's wins before this game ended."""
    queries: Annotated[list[int], []]
    """The squares with a question mark."""
    flagging: Annotated[bool, False]
    """Whether a tap flags."""
    paused: Annotated[bool, False]
    shelved: Annotated[bool, False]
    """Left for another game on purpose, so never taken up unasked."""
    forgotten: Annotated[bool, False]
    """The statistics were cleared since it was left, so it is no loss."""
    previous: Annotated[str | None, None]
    """The game that this one replaced."""
    said: Annotated[dict[str, int], {}]
    """By topic, the count of moves at which the computer spoke of it."""
    stars: Annotated[int, 0]
    tallied: Annotated[Literal["no", "played", "result"], "no"]
    """How much of it version 1 had counted."""


def new_game(game_id: str, played: Playthrough, origin: Origin, now: int) -> SavedGame:
    """A game as it is when it reaches the table."""
    own = {"id": game_id, "record": played.text(), "origin": origin, "outcome": played.outcome}
    return checked(SavedGame, own | {"clock": played.state.elapsed, "savedAt": now})


def series_after(game: SavedGame) -> list[int]:
    """Each side's wins, this game's included."""
    winner = game["outcome"]["winner"] if game["outcome"] else None
    return [sum(game["series"][side : side + 1]) + (side == winner) for side in (0, 1)]


def further(ours: SavedGame, theirs: SavedGame) -> SavedGame:
    """Of two copies of a game, the one that has come further. An ending of ours stands."""
    if ours["record"] == theirs["record"]:
        return max(theirs, ours, key=lambda g: (g["savedAt"], g["forgotten"], g["shelved"]))
    if ours["outcome"]:
        return ours
    own, other = read_record(ours["record"]), read_record(theirs["record"])
    ahead = theirs["outcome"] or len(other.moves) > len(own.moves)
    game, record = (theirs, other) if ahead else (ours, own)
    helped = () if game["outcome"] else (own.marks | other.marks) & {ASSISTED}
    return {**game, "record": write_record(record.marked(*helped))}
