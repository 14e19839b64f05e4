"""A match's game as an ordinary one."""

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.distance.game import Game
from mineduel.playthrough import Playthrough
from mineduel.session.remote.attendance import Attendance
from mineduel.storage.games import SavedGame, new_game


def as_saved(attendance: Attendance, game: Game, played: Playthrough) -> SavedGame:
    """With the names in their seats."""
    match = attendance.match
    game_id = f"m{match['host'][:8]}{game['number']:03x}"
    return {
        **new_game(game_id, played, "distance", attendance.request.now),
        "names": [match["name"], match["rival"]][:: -1 if match["seat"] else 1],
        "seat": match["seat"],
        "series": protocol.wins_before(match, game),
    }


def keep_result(attendance: Attendance) -> None:
    """Shelve each game that has just ended. Moves that crossed a resignation may add to one."""
    for game in attendance.match["games"]:
        played = games.standing(game)
        ended = played and played.state.over and game not in attendance.stored["match"]["games"]
        if played and ended and (played.record.moves or played.state.winner is not None):
            saved, shelf = as_saved(attendance, game, played), attendance.request.shelf
            shelf.save({**saved, "savedAt": (shelf.load(saved["id"]) or saved)["savedAt"]})
            shelf.count(saved)
