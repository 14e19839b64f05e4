"""The list of stored games, and the ways into their reviews."""

from typing import TypedDict

from mineduel.errors import IllegalMoveError
from mineduel.formats.record import Record, read_record
from mineduel.messages import Message, say
from mineduel.playthrough import read_playthrough
from mineduel.referee import rules_of
from mineduel.session.activity import reviewing
from mineduel.session.events import Call, call
from mineduel.session.present.headlines import caveat, title, verdict
from mineduel.session.present.seats import sitters
from mineduel.session.request import Request
from mineduel.session.tab import Tab, games_in, push, table_of
from mineduel.storage import shelf as limits
from mineduel.storage.games import SavedGame
from mineduel.storage.kinds import PROFILE
from mineduel.storage.shelf import Shelf

_A_PAGE = 30
_IN_A_TREND = 10
_MOST_MOVES = 2000
"""A longer game would hold the trends up."""


class Entry(TypedDict):
    """A game in a list."""

    standing: list[Message]
    about: Message
    call: Call


class PastGames(TypedDict):
    """One page of the stored games, and how many are kept."""

    entries: list[Entry]
    page: int
    pages: int
    limits: Message


def past_games(request: Request, tab: Tab, page: int) -> PastGames:
    """The first page has the unfinished games, to go on with, before the finished, to review."""
    shelf = request.shelf
    shelf.tidy(games_in(tab), request.today)
    past = shelf.past()
    pages = max(-(-len(past) // _A_PAGE), 1)
    page = min(page, pages - 1)
    entries = [] if page else _open_ones(shelf, table_of(tab)["game"]["id"])
    for game in past[page * _A_PAGE :][:_A_PAGE]:
        with shelf.readable(game):
            record, outcome = read_record(game["record"]), game["outcome"]
            standing = [verdict(game, record, outcome)] if outcome else []
            entries.append(_entry(game, record, standing, call("review_past", game=game["id"])))
    kept = say("games-kept", unfinished=limits.MOST_UNFINISHED, finished=limits.MOST_FINISHED)
    return {"entries": entries, "page": page, "pages": pages, "limits": kept}


def last_races(request: Request, tab: Tab) -> list[str]:
    """The records of the player's own last games of Classic for one, oldest first."""
    shelf, found = request.shelf, list[str]()
    shelf.tidy(games_in(tab), request.today)
    for game in shelf.past():
        with shelf.readable(game):
            record = read_record(game["record"])
            is_own = game["origin"] != "replay" and 1 < len(record.moves) <= _MOST_MOVES
            found += [game["record"]] * (is_own and rules_of(record.setup).raced)
        if len(found) == _IN_A_TREND:
            break
    return found[::-1]


def review_past(shelf: Shelf, tab: Tab, game: str) -> None:
    """Review a finished game."""
    if not ((found := shelf.playable(game)) and found["outcome"]):
        raise IllegalMoveError(say("refused-game-gone"))
    push(tab, reviewing(found))


def review_best(shelf: Shelf, tab: Tab, subject: str, rank: int) -> None:
    """Replay the game that set one of the best times."""
    best = shelf.store.get(PROFILE)["bests"].get(subject, [])[rank : rank + 1]
    if not (best and best[0]["record"]):
        raise IllegalMoveError(say("refused-game-gone"))
    game = shelf.fresh(read_playthrough(best[0]["record"]).record, "deal")
    push(tab, {**reviewing(game), "index": 0, "playing": True})


def _open_ones(shelf: Shelf, on_table: str) -> list[Entry]:
    entries: list[Entry] = []
    for game, record in shelf.unfinished():
        if game["id"] != on_table:
            standing = [say("entry-unfinished", moves=len(record.moves))]
            standing += [say("entry-elsewhere")] * (game["id"] in shelf.held)
            entries.append(_entry(game, record, standing, call("resume", game=game["id"])))
    return entries


def _entry(game: SavedGame, record: Record, standing: list[Message], opening: Call) -> Entry:
    distant = [sitter.name for sitter in sitters(game, record) if sitter.who == "distant"]
    name = say("title-distant", name=distant[0]) if distant else title(record)
    about = say("entry-about", title=name, date=game["savedAt"])
    return {"standing": [*standing, *caveat(record.standing)], "about": about, "call": opening}
