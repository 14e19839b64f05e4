"""The page's only door: a JSON request in, a JSON reply out.

A request is `{"op": ..., "args": {...}, "page": {...}}`, and advice needs no page. Nothing here
matters after a call returns.
"""

from mineduel.api import sessions
from mineduel.api.operations import adviser, arguments
from mineduel.api.protocol import Page, Refusal, Refused
from mineduel.errors import IllegalMoveError, MineDuelError, NeedsConsentError, NewerVersionError
from mineduel.messages import say
from mineduel.schema import checked, dumped, parsed
from mineduel.storage.store import UnsentError

__all__ = ["handle"]

MAX_LENGTH = 40_000_000
_KINDS: dict[type, Refusal] = {
    IllegalMoveError: "illegal",
    NewerVersionError: "newer",
    NeedsConsentError: "consent",
}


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
    advise, given = adviser(name), checked(dict[str, object], request.get("args"), "args")
    if advise:
        return {"answer": advise(**arguments(advise, given))}
    try:
        return sessions.answer(checked(Page, request.get("page"), "page"), name, given)
    except UnsentError as unsent:
        return {"wanted": unsent.wanted}


def _refused(error: Exception) -> Refused:
    if not isinstance(error, MineDuelError):
        lacks_numpy = isinstance(error, ModuleNotFoundError) and error.name == "numpy"
        cause = say("fault", cause=f"{type(error).__name__}: {error}"[:200])
        return {"kind": "numpy" if lacks_numpy else "fault", "message": cause}
    return {"kind": _KINDS.get(type(error), "input"), "message": error.message}
