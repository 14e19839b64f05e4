"""Opening the page."""

import re

from mineduel.errors import MineDuelError
from mineduel.fields import DAILY
from mineduel.schema import checked
from mineduel.session import choices, table
from mineduel.session.choices import BOARD, KIND, PUZZLE, Wishes, choice_of, wishes_of
from mineduel.session.circle import Meeting
from mineduel.session.play.dealing import game_for
from mineduel.session.play.last_taps import make_last_taps
from mineduel.session.request import Host, Request
from mineduel.session.tab import Tab, games_in, table_of, tell
from mineduel.storage.games import SavedGame
from mineduel.storage.settings import PAIR
from mineduel.storage.shelf import Shelf
from mineduel.storage.store import FAMILY


def start(request: Request, tab: Tab, link: str) -> None:
    """On the tab's own game after a reload, else on a begun one, else a new one; then the link."""
    shelf, store, asked = request.shelf, request.store, _asked(request.host)
    store.newer |= {key for key in store.stored if re.match(f"{FAMILY}v([2-9]|[1-9][0-9])", key)}
    is_new = not tab["stack"]
    is_reload = not is_new and tab["address"] == asked
    # The page that is unloading may hold them still.
    shelf.held.difference_update(own["game"]["id"] for own in tab["stack"] if own["kind"] == "play")
    shelf.upgrade()
    for play in (each for each in tab["stack"] if each["kind"] == "play"):
        play["search"], play["reported"], game = None, False, play["game"]
        game["clock"] = max((shelf.load(game["id"]) or game)["clock"], game["clock"])
    if not is_reload:
        tab["address"] = asked
        _open(request, tab, asked)
    make_last_taps(request, table_of(tab))
    shelf.tidy(games_in(tab), request.today)
    _take_up_match(request, tab, unasked=is_new and not (asked or link or request.host.embedded))
    if link and all(each["link"] != link for each in tab["stack"]):
        from mineduel.session.sheets.boards import follow  # it is fetched later

        try:
            follow(request, tab, link)
        except MineDuelError as error:
            tell(tab, "refusal", error.message)


def begun_game(shelf: Shelf, asked: Wishes) -> SavedGame | None:
    """The latest game that was left in mid-play, is on no table, and is what was asked for."""
    wanted = wishes_of(choices.completed(asked))
    for game, record in shelf.unfinished():
        has = wishes_of(choice_of(record))
        matches = all(has.get(part) == wanted[part] for part in asked.keys() & wanted.keys())
        free = not game["shelved"] and game["id"] not in shelf.held
        if matches and free and (found := shelf.playable(game["id"])):
            return found
    return None


def _asked(host: Host) -> Wishes:
    asked = {part: value for part in choices.PARTS if (value := host.word(part))}
    asked |= {
        part: line for part in (BOARD, PUZZLE) if (line := host.parameters.get(part, "").strip())
    }
    return asked | ({KIND: host.word(KIND)} if asked.keys() & {BOARD, PUZZLE} else {})


def _open(request: Request, tab: Tab, asked: Wishes) -> None:
    wishes = {part: value for part, value in asked.items() if part in choices.PARTS}
    names = [request.settings[name].strip() for name in PAIR]
    problems = choices.complaint(wishes) if wishes == asked else []
    game, found = None, None
    try:
        if wishes != asked:
            from mineduel.session.sheets.boards import addressed  # few visits need it

            game, found = addressed(request.shelf, asked, names)
        game = game or _first_game(request, wishes, names)
    except MineDuelError as error:
        usual = {part: value for part, value in wishes.items() if value != DAILY}
        game, problems = _first_game(request, usual, names), [error.message]
    table.seat(request.shelf, tab, game)
    if problems:
        tell(tab, "refusal", *problems)
    if found:
        from mineduel.session.sheets.boards import open_found

        try:
            open_found(request, tab, found)
        except MineDuelError as error:
            tell(tab, "refusal", error.message)
        for each in tab["stack"][1:]:
            each["pinned"] = request.host.embedded or not request.host.has_controls


def _first_game(request: Request, asked: Wishes, names: list[str]) -> SavedGame:
    # An embed has the documented defaults, whatever its neighbours were last used for.
    embedded = request.host.embedded
    choice = (
        choices.completed(asked)
        if asked or embedded
        else choices.as_usual(request.settings["usual"], {})
    )
    wanted = wishes_of(choice) if embedded else asked
    begun = begun_game(request.shelf, wanted) if choice["field"] != DAILY else None
    return begun or game_for(request, choice, names)


def _take_up_match(request: Request, tab: Tab, unasked: bool) -> None:
    """A reload goes on with what it had, and a plain visit with a match that it was last in."""
    if circle := tab["circle"]:
        # Another tab will have been granted its locks meanwhile.
        circle["meetings"] = {
            name: checked(Meeting, {"seizures": int(meeting["held"])})
            for name, meeting in circle["meetings"].items()
        }
    elif unasked and request.host.relays:
        for match, listed in request.shelf.matches().items():
            if listed["faced"] and match not in request.shelf.held:
                from mineduel.session.remote.inviting import attend  # it is fetched later

                attend(request, tab, match)
                break
