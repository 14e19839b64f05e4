"""Running an operation on a tab made from what the page sent."""

import re
from contextlib import suppress
from typing import cast

from mineduel.api.operations import drawing, operation, run
from mineduel.api.protocol import Page, Reply
from mineduel.errors import BadInputError
from mineduel.formats.position import read_position
from mineduel.formats.record import IMPORTED
from mineduel.messages import say
from mineduel.playthrough import read_playthrough
from mineduel.schema import Json, checked, dumped, fits
from mineduel.session.choices import BOARD, OFF, ORDINARY, PUZZLE, choice_of, wishes_of
from mineduel.session.play.dealing import keep_up
from mineduel.session.present.home import home_of, take_glance
from mineduel.session.request import Host, Request
from mineduel.session.screen import Scene
from mineduel.session.tab import Tab, table_of
from mineduel.storage.kinds import GAME, KINDS, PAST
from mineduel.storage.shelf import Shelf
from mineduel.storage.store import MATCH, PREFIX, Store


def answer(page: Page, name: str, given: Json) -> Reply:
    """The reply, for a page that has just been opened or for one that has a game already."""
    if not (re.fullmatch("[0-9a-f]{32}", page["seed"]) and len(page["secret"]) == 64):
        raise BadInputError(say("refused-bad-value", name="'seed'"))
    store, seed = Store(page["stored"], page["held"] is not None), int(page["seed"], 16)
    store.retry(page["unsaved"], KINDS)
    host = Host(page["embedded"], page["parameters"], page["relays"])
    shelf = Shelf(store, page["now"], seed, page["held"] or [])
    request = Request(host, shelf, seed, page["secret"], page["holds"], page["clock"])
    if name == "start":
        tab = checked(Tab, {"stack": []})
        with suppress(BadInputError):  # then the stored games are all that is left of this tab
            tab = _recalled(store, page)
        return _reply(request, tab, run(operation(name, "play"), request, tab, given))
    tab = _sound(page["tab"])
    if (top := tab["stack"][-1])["kind"] == "play":
        top["game"]["clock"] = max(top["game"]["clock"], page["clock"])
        keep_up(request, tab, top)
    return _reply(request, tab, run(operation(name, top["kind"]), request, tab, given))


def _sound(value: object) -> Tab:
    tab = checked(Tab, value, "tab")
    if [each["kind"] for each in tab["stack"][:1]] != ["play"]:
        raise BadInputError(say("refused-bad-value", name="'tab'"))
    return tab


def _recalled(store: Store, page: Page) -> Tab:
    """What a reloaded page remembers, which the release before may have written."""
    if isinstance(old := page["tab"], dict) and isinstance(old.get("game"), dict):
        game = store.decode(GAME, "", dumped(old["game"] | {"version": 2}))
        met = old["meeting"] if fits(dict, old.get("meeting")) else {}
        facing = [{"kind": "match", "match": met.get("match")}] * bool(met.get("facing"))
        old = old | {"stack": [{"kind": "play", "game": game}, *facing]}
        old["circle"] = {"invitation": met.get("invitation", "")} if met else None
    tab = _sound(old)
    for each in tab["stack"]:
        if each["kind"] == "play" or each["kind"] == "review":
            read_playthrough(each["game"]["record"])
        elif each["kind"] == "study" or each["kind"] == "editor":
            read_position(
                each["position"] if each["kind"] == "editor" else each["posed"]["position"]
            )
    return cast(Tab, {name: part for name, part in tab.items() if name in Tab.__annotations__})


def _reply(request: Request, tab: Tab, result: object) -> Reply:
    store, friends, news, wiring = request.store, None, None, None
    if circle := tab["circle"]:
        from mineduel.session.remote import keeping_up  # it is fetched later

        friends, news, wiring = keeping_up.keep_up(request, tab, circle)
    reads = [MATCH + each["match"] for each in tab["stack"] if each["kind"] == "match"]
    if (top := tab["stack"][-1])["kind"] == "play":
        keep_up(request, tab, top)
    take_glance(request, tab)
    store.looked_at.clear()
    top = tab["stack"][-1]
    scene: Scene = run(drawing(top["kind"]), request, tab, {})
    home = home_of(request, tab, friends)
    if top["kind"] == "play":
        reads += [kind.key + top["game"]["id"] for kind in (GAME, PAST)]
    told = [each for each in top["notices"] if each["topic"] != "previous" or home["previous"]]
    scene["notices"] = [*filter(None, [news]), *scene["notices"], *told]
    scene["may"] += ["leave"] if home["depth"] else []
    links = [
        *(each["link"] for each in tab["stack"]),
        circle["invitation"] if circle else "",
    ]
    trouble = "storage-damaged" if store.damaged else "storage-newer" if store.newer else ""
    settings, (writes, withheld) = request.settings, store.writes()
    return {
        "address": _address(request.host, tab),
        "link": next(filter(None, links[::-1]), ""),
        "tab": tab,
        "game": table_of(tab)["game"]["id"],
        "screen": {**scene, "home": home},
        "events": request.events,
        "trouble": say(trouble) if trouble else None,
        "wake": request.wake,
        "wiring": wiring,
        "settings": settings,
        "writes": writes,
        "withheld": withheld,
        "persist": store.has_news and not request.host.embedded,
        "reads": [PREFIX + key for key in sorted({*reads, *store.looked_at})],
        "answer": result,
    }


def _address(host: Host, tab: Tab) -> dict[str, str] | None:
    """An address that names a game follows the player's choices. A frame's is its host's."""
    if host.embedded or not tab["address"]:
        return None
    choice = choice_of(read_playthrough(table_of(tab)["game"]["record"]).record)
    if tab["address"].keys() & {BOARD, PUZZLE} and (
        tab["stack"][1:] or choice["field"] == IMPORTED
    ):
        return None
    wishes = {part: it for part, it in wishes_of(choice).items() if it not in (ORDINARY, OFF)}
    tab["address"] = {} if choice["field"] == IMPORTED else wishes
    return tab["address"]
