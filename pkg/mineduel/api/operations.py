"""Every operation. Its function's parameters and result are its part of the protocol."""

from collections.abc import Callable
from importlib import import_module

from mineduel.errors import MineDuelError, quoted

SESSION = {
    "session.dealing": ("start", "choose", "new", "again", "daily", "resume"),
    "session.moves": (
        "move",
        "reach",
        "computer",
        "search",
        "stop_search",
        "dig_anyway",
        "switch_tool",
        "pause",
        "take_help",
    ),
    "session.options": ("configure", "refresh"),
    "session.looking": ("review", "review_best", "step", "retry", "play_board", "leave"),
    "session.sharing": ("share", "follow"),
    "session.lists": ("past_games", "statistics", "clear_statistics"),
    "session.files": ("open_board", "import_data"),
    "session.study.series": (
        "syllabus",
        "lesson",
        "puzzles",
        "seek_puzzle",
        "practise",
        "retry_mistake",
    ),
    "session.study.solving": ("give_answer", "ask_coach"),
    "session.study.editing": ("edit", "pick_brush", "set_up", "finish_editing"),
    "distance.inviting": ("invite", "set_field", "join", "decline", "attend", "face", "walk_away"),
    "distance.playing": ("hear", "connection", "reconnect", "rematch", "resign", "react"),
}
"""By module. Those that a first move does not need are imported on first use."""

ADVICE = {"api.advice": ("hint", "chances"), "api.reviewing": ("grade", "sum_up")}
"""These take no session, and the page runs them in a second worker."""

QUICK = ("move", "reach", "computer", "search", "switch_tool", "pause", "take_help", "step", "hear")
"""These touch no stored game but the one on the table, so the others are not sent."""

_MODULES = {name: module for module, names in (SESSION | ADVICE).items() for name in names}
_OWN = {
    "match": dict.fromkeys(("move", "review", "share"), "distance.playing"),
    "study": {"move": "session.study.solving"},
}
"""What the field shows in place of the game on the table has its own for some."""


def operation(name: str, on_field: str = "") -> Callable[..., object]:
    """The function of this name."""
    if name not in _MODULES:
        raise MineDuelError(f"there is no operation {quoted(name)}")
    module = _OWN.get(on_field, {}).get(name, _MODULES[name])
    found: Callable[..., object] = getattr(import_module(f"mineduel.{module}"), name)
    return found


def is_advice(name: str) -> bool:
    """Whether the operation takes no session."""
    return _MODULES[name] in ADVICE


def parameters(name: str) -> dict[str, type]:
    """The arguments that the page gives, with their types."""
    declared = operation(name).__annotations__
    return {each: kind for each, kind in declared.items() if each not in ("session", "return")}
