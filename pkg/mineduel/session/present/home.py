"""The part of a screen that belongs to the tab."""

from contextlib import suppress

from mineduel.errors import MineDuelError
from mineduel.messages import say
from mineduel.playthrough import read_playthrough
from mineduel.referee.daily import daily_number
from mineduel.session.choices import choice_of
from mineduel.session.present.menus import draft_of
from mineduel.session.request import Request
from mineduel.session.screen import Friends, Home
from mineduel.session.tab import Tab, depth_of, table_of
from mineduel.storage import dailies, ladder
from mineduel.storage.counting import subject_of
from mineduel.storage.games import SavedGame
from mineduel.storage.kinds import DAILIES, LADDER, PROFILE
from mineduel.storage.settings import PAIR, Settings


def take_glance(request: Request, tab: Tab) -> None:
    """Renew it if it is of another game or day, or if the page has sent the profile anyway."""
    store, games = request.store, [each["game"] for each in tab["stack"] if each["kind"] == "play"]
    own, shown = (read_playthrough(games[at]["record"]).record for at in (0, -1))
    ghost = request.settings["ghost"]
    of = f"{own.setup.game} {subject_of(shown)} {request.today} {ghost}"
    if of != tab["glance"]["of"] or store.has(PROFILE.key) or store.has(LADDER.key):
        climbed = store.get(LADDER)
        bests = store.get(PROFILE)["bests"].get(subject_of(shown), [])
        played = dailies.stage_of(store.get(DAILIES), own.setup.game, request.today) >= dailies.LOST
        tab["glance"] = {
            "of": of,
            "bests": [{**b, "record": ""} for b in bests],
            "dailyPlayed": played,
            "stars": climbed["stars"],
            "rating": ladder.rating(climbed),
            "pace": _pace(bests[0]["record"]) if bests and ghost == "best" else [],
        }


def _pace(record: str) -> list[int]:
    from mineduel.session.present.pace import pace_of  # few games have a ghost

    with suppress(MineDuelError):  # an old best time has no record
        return pace_of(read_playthrough(record))
    return []


def next_names(game: SavedGame, settings: Settings) -> list[str]:
    """Who would play the next game for two: those at the table, or else the last pair."""
    is_pair = read_playthrough(game["record"]).record.setup.players == 2 and game["seat"] is None
    return game["names"] if is_pair else [settings[name].strip() for name in PAIR]


def home_of(request: Request, tab: Tab, friends: Friends | None) -> Home:
    """For the game on the table, whatever lies over it."""
    table, settings, done = table_of(tab), request.settings, tab["glance"]["dailyPlayed"]
    game, played = table["game"], read_playthrough(table["game"]["record"])
    previous = request.shelf.load(game["previous"]) if game["previous"] else None
    busy = played.under_way or played.state.over or played.computer_to_move or table["search"]
    return {
        "depth": depth_of(tab),
        "draft": draft_of(choice_of(played.record), next_names(game, settings), settings),
        "daily": say("daily-result" if done else "daily-board", number=daily_number(request.today)),
        "dailyPlayed": done,
        "stars": tab["glance"]["stars"],
        "rating": tab["glance"]["rating"],
        "stake": say("leaving-loses") if ladder.is_at_stake(played) else None,
        "previous": previous["id"] if previous and not previous["outcome"] else None,
        "invites": request.host.has_controls and bool(request.host.relays),
        "friends": friends,
        "idle": not (busy or tab["stack"][1:] or (friends and friends["sheet"])),
    }
