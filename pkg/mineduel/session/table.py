"""Putting a game on the table, keeping it stored, and keeping up with other tabs."""

from mineduel.messages import Message, say
from mineduel.playthrough import read_playthrough
from mineduel.session.activity import Play, playing
from mineduel.session.events import notice, offer
from mineduel.session.request import Request
from mineduel.session.tab import Tab, games_in, table_of, tell
from mineduel.storage import counting
from mineduel.storage.games import SavedGame, further
from mineduel.storage.kinds import PROFILE
from mineduel.storage.shelf import Shelf, is_worth_keeping


def seat(shelf: Shelf, tab: Tab, game: SavedGame) -> None:
    """Make a game all that the tab has. Whatever was there must have been seen to."""
    tab["stack"] = [playing(game)]
    if not game["outcome"]:
        keep(shelf, table_of(tab))


def replace(request: Request, tab: Tab, game: SavedGame, *news: Message) -> None:
    """Put a game on the table, and the one that was there aside."""
    shelf, before = request.shelf, table_of(tab)
    catch_up(shelf, before)
    old, previous = before["game"], before["game"]["previous"]
    set_aside = old["id"] != game["id"] and not old["outcome"] and is_worth_keeping(old)
    if set_aside:
        previous = old["id"]
        if old["id"] not in shelf.held:
            shelf.save({**old, "shelved": True, "previous": None})
            counting.note_climb(shelf.store, old)
    seat(shelf, tab, {**game, "previous": None if previous == game["id"] else previous})
    table_of(tab)["reported"] = before["reported"] and old["id"] == game["id"]
    shelf.tidy(games_in(tab), request.today)
    if news and set_aside:
        tell(tab, "previous", *news, offer=offer(say("bring-back"), "resume", game=previous))
    elif news:
        tell(tab, "game", *news)


def keep(shelf: Shelf, play: Play) -> None:
    """Store a game. One that nobody has played in lives only in its tab."""
    saved_at, aside = max(shelf.now, play["game"]["savedAt"]), bool(play["trying"])
    play["game"] = {**play["game"], "savedAt": saved_at, "shelved": aside, "forgotten": False}
    if is_worth_keeping(play["game"]):
        shelf.save(play["game"])


def catch_up(shelf: Shelf, play: Play) -> bool:
    """Follow the game if another tab or an import has taken it further, and say if so."""
    own = play["game"]
    if own["outcome"]:
        return False
    stored = shelf.playable(own["id"])
    ahead = further(stored, own) if stored else own
    if ahead["record"] != own["record"]:
        play.update({"game": {**ahead, "previous": own["previous"]}, "search": None, "notices": []})
    if not ahead["outcome"] and shelf.store.has(PROFILE.key) and shelf.has_ended(own["id"]):
        practice = shelf.fresh(read_playthrough(ahead["record"]).record.again(), "retry")
        play["game"] = {**practice, "clock": own["clock"], "names": own["names"]}
        play.update({"search": None, "notices": [notice("game", say("ended-elsewhere"))]})
        keep(shelf, play)
    return play["game"] is not own
