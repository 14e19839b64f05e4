"""A match's game as an ordinary one."""

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.game import Game
from mineduel.messages import say
from mineduel.playthrough import Playthrough
from mineduel.session.events import offer
from mineduel.session.present import ending
from mineduel.session.remote.attendance import Attendance
from mineduel.session.screen import ResultCard
from mineduel.storage.counting import recount
from mineduel.storage.games import SavedGame, new_game


def as_saved(attendance: Attendance, game: Game, played: Playthrough) -> SavedGame:
    """With the names in their seats."""
    match = attendance.match
    # Each side's has its own id, since one person may merge the data of both devices.
    letter = "mg"[match["seat"] * (match["version"] > 1)]
    game_id = f"{letter}{match['host'][:8]}{game['number']:03x}"
    return {
        **new_game(game_id, played, "distance", attendance.request.now),
        "names": [match["name"], match["rival"]][:: -1 if match["seat"] else 1],
        "seat": match["seat"],
        "series": protocol.wins_before(match, game),
    }


def keep_result(attendance: Attendance) -> None:
    """Shelve each game that has just ended, or whose ending has been crossed by another."""
    shelf = attendance.request.shelf
    for game in attendance.match["games"]:
        is_changed = game not in attendance.stored["match"]["games"]
        if is_changed and (played := games.standing(game)) and played.state.over:
            earlier = shelf.load((saved := as_saved(attendance, game, played))["id"])
            if earlier or played.record.moves or played.state.winner is not None:
                shelf.save({**saved, "savedAt": (earlier or saved)["savedAt"]})
                recount(shelf.store, saved)
                shelf.count(saved)


def result_card(attendance: Attendance, saved: SavedGame) -> ResultCard | None:
    """None while the game goes on."""
    if not (card := ending.result_card(attendance.request, saved)):
        return None
    match, name = attendance.match, attendance.rival
    if match["closed"] or match["rivalClosed"]:
        return {**card, "again": None}
    news = [say("rematch-offered", name=name)] * attendance.is_offered
    news += [say("rematch-asked", name=name)] * attendance.is_asked
    again = None if attendance.is_asked else offer(say("rematch"), "rematch", match=attendance.name)
    return {**card, "again": again, "lines": news + card["lines"]}
