"""The page's only door: a JSON request in, a JSON reply out.

A request is `{"op": ..., "args": {...}, "page": {...}}`, and advice needs no page. Nothing here
matters after a call returns.
"""

from mineduel.api import sessions
from mineduel.api.operations import is_advice, operation, parameters
from mineduel.api.protocol import Page, Refused
from mineduel.errors import IllegalMoveError, MineDuelError, NewerVersionError
from mineduel.messages import say
from mineduel.schema import Json, checked, dumped, parsed

__all__ = ["handle"]

MAX_LENGTH = 40_000_000


def handle(text: str) -> str:
    """Answer one request. Whatever goes wrong, the reply is `{"error": ...}` and Python goes on."""
    try:
        return dumped(respond(text))
    except Exception as error:  # noqa: BLE001
        return dumped({"error": _refused(error)})


def respond(text: str) -> object:
    """The reply to a request, or an exception."""
    request = checked(dict[str, object], parsed(text) if len(text) <= MAX_LENGTH else None)
    name = checked(str, request.get("op"), "op")
    run, given = operation(name), checked(dict[str, object], request.get("args"), "args")
    args: Json = {
        each: checked(kind, given.get(each), each) for each, kind in parameters(name).items()
    }
    if is_advice(name):
        return {"answer": run(**args)}
    page = checked(Page, request.get("page"), "page")
    if name == "start":
        return sessions.answer(page, run, starting=True)
    return sessions.answer(page, lambda s: operation(name, s.on_field)(s, **args), starting=False)


def _refused(error: Exception) -> Refused:
    if not isinstance(error, MineDuelError):
        lacks_numpy = isinstance(error, ModuleNotFoundError) and error.name == "numpy"
        cause = say("fault", cause=f"{type(error).__name__}: {error}"[:200])
        return {"kind": "numpy" if lacks_numpy else "fault", "message": cause}
    if isinstance(error, IllegalMoveError):
        return {"kind": "illegal", "message": error.message}
    newer = isinstance(error, NewerVersionError)
    return {"kind": "newer" if newer else "input", "message": error.message}
