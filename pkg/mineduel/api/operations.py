"""Every operation, by module. Those that a first move does not need are imported on first use.

A function's parameters and result are its part of the protocol, but for those of a `SUPPLIED` type.
"""

from collections.abc import Callable, Iterator
from functools import cache
from importlib import import_module
from typing import Any, NamedTuple, get_args

from mineduel.errors import IllegalMoveError, MineDuelError, quoted
from mineduel.messages import say
from mineduel.schema import Json, checked
from mineduel.session.activity import Activity
from mineduel.session.request import Host, Request
from mineduel.session.tab import Tab
from mineduel.storage.shelf import Shelf
from mineduel.storage.store import Store

Function = Callable[..., Any]
Operations = dict[str, str]
"""By module, the names of its operations."""


class Abilities(NamedTuple):
    """What an activity can do. Its operations are refused unless it has the field."""

    drawing: str
    """The module with its `draw`."""
    operations: Operations


ACTIVITIES = {
    "play": Abilities(
        "play.drawing",
        {
            "play.moves": "move bomb computer switch_tool pause take_help "
            "search stop_search dig_anyway",
            "play.dealing": "again",
            "play.afterwards": "review share find_lesson",
        },
    ),
    "review": Abilities("review.drawing", {"review.stepping": "step retry share"}),
    "study": Abilities(
        "study.drawing",
        {
            "study.solving": "move bomb give_answer ask_coach pose_again share play_board",
            "study.series": "seek_puzzle",
            "study.editing": "edit",
        },
    ),
    "rush": Abilities(
        "study.rush", {"study.rush": "move begin_rush seek_puzzle refresh look_again"}
    ),
    "drill": Abilities("study.drill", {"study.drill": "move begin_drill seek_puzzle"}),
    "editor": Abilities(
        "study.editing", {"study.editing": "move pick_brush set_up clear_field finish_editing"}
    ),
    "match": Abilities("remote.drawing", {"remote.playing": "move bomb review share react"}),
}
ANYWHERE: Operations = {
    "tab": "leave to_game dismiss",
    "present.aiming": "cover",
    "sheets.arrival": "start",
    "sheets.options": "configure refresh take_help",
    "sheets.boards": "follow open_board",
    "sheets.files": "import_data",
    "sheets.past": "past_games last_races review_past review_best",
    "sheets.statistics": "statistics clear_statistics",
    "play.dealing": "choose new race daily past_daily resume",
    "sheets.daily": "daily_place",
    "study.rush": "rush",
    "study.drill": "drill",
    "study.series": "syllabus lesson puzzles daily_puzzle retry_mistake",
    "study.editing": "set_puzzle",
    "remote.proving": "invite proved",
    "remote.inviting": "set_terms paste_invitation join decline attend",
    "remote.ending": "resign play_on claim walk_away rematch",
    "remote.hearing": "hear connection receipt reconnect play_here",
    "remote.listing": "gather friends",
}
ADVICE: Operations = {
    "advice": "hint chances",
    "reviewing": "grade sum_up speed speed_trends",
    "foresight": "foresee",
}
"""These change nothing and read no storage, so any worker can answer them."""

_TABLES = [ANYWHERE, *(each.operations for each in ACTIVITIES.values()), ADVICE]
NAMES = {name for table in _TABLES for names in table.values() for name in names.split()}
SUPPLIED = (Request, Host, Shelf, Store, Tab, *get_args(Activity))


def adviser(name: str) -> Function | None:
    """The function of this name, if it is advice. A name that nothing has is refused."""
    if name not in NAMES:
        raise MineDuelError(f"there is no operation {quoted(name)}")
    return _found(ADVICE, name, "api")


@cache
def operation(name: str, kind: str) -> Function:
    """The function of this name, while an activity of this kind has the field."""
    if function := _found(ACTIVITIES[kind].operations, name) or _found(ANYWHERE, name):
        return function
    raise IllegalMoveError(say("refused-not-now"))


def drawing(kind: str) -> Function:
    """The function that gives such an activity's scene."""
    function: Function = import_module(f"mineduel.session.{ACTIVITIES[kind].drawing}").draw
    return function


def every_operation() -> Iterator[tuple[str, Function]]:
    """A name comes once for each activity that has it."""
    for table in _TABLES:
        for name in " ".join(table.values()).split():
            if function := _found(table, name, "api" if table is ADVICE else "session"):
                yield name, function


@cache
def parameters(function: Function) -> dict[str, type]:
    """The arguments that the page gives, with their types."""
    declared = function.__annotations__.items()
    return {name: kind for name, kind in declared if name != "return" and kind not in SUPPLIED}


def arguments(function: Function, given: Json) -> Json:
    """Those arguments, once each has been found to have its type."""
    return {
        name: checked(kind, given.get(name), name) for name, kind in parameters(function).items()
    }


def run(function: Function, request: Request, tab: Tab, given: Json) -> Any:  # noqa: ANN401
    """Call a function with the page's arguments, and with whatever else it asks for."""
    top = tab["stack"][-1] if tab["stack"] else None
    parts = dict(
        zip(SUPPLIED, (request, request.host, request.shelf, request.store, tab), strict=False)
    )
    declared = function.__annotations__.items()
    supplied = {name: parts.get(kind, top) for name, kind in declared if kind in SUPPLIED}
    return function(**supplied, **arguments(function, given))


def _found(table: Operations, name: str, package: str = "session") -> Function | None:
    module = next((module for module, names in table.items() if name in names.split()), None)
    return getattr(import_module(f"mineduel.{package}.{module}"), name) if module else None
