"""Checking JSON that anyone may have written against the type that it is declared to have."""

import json
from collections.abc import Callable
from functools import cache
from typing import (
    Annotated,
    Any,
    ForwardRef,
    Literal,
    TypeVar,
    cast,
    get_args,
    get_origin,
    is_typeddict,
)

from mineduel.errors import BadInputError, quoted
from mineduel.messages import say

T = TypeVar("T")
Json = dict[str, Any]

LARGEST = 2**45
"""Whole numbers are counts, squares and times, and JavaScript must be able to date one."""

_Fault = Callable[[Any], str | None]
"""Gives the path to the first value that does not fit, or None."""


def checked(kind: type[T], value: object, name: str = "") -> T:
    """The value, if it has this type. An object may hold more keys than its type names.

    A field declared as `Annotated[TYPE, DEFAULT]` may be missing, and is then filled in.
    """
    if (path := _fault_finder(cast(Any, kind))(value)) is not None:
        raise BadInputError(say("refused-bad-value", name=quoted((name + path).strip("."))))
    return cast(T, value)


def fits(kind: object, value: object) -> bool:
    """Whether the value has this type."""
    return _fault_finder(kind)(value) is None


def parsed(text: str) -> object:
    """The value of JSON text, or None if it is none."""
    try:
        return json.loads(text)
    except (ValueError, RecursionError):
        return None


def copied(value: T) -> T:
    """A deep copy of what JSON can hold, several times quicker than `copy`'s."""
    return cast(T, json.loads(json.dumps(value)))


def dumped(value: object) -> str:
    """A value as compact JSON text."""
    return json.dumps(value, separators=(",", ":"))


@cache
def _fault_finder(kind: Any) -> _Fault:  # noqa: ANN401
    if isinstance(kind, str | ForwardRef):  # a message's argument, which may be a message
        return _fault_finder(str | float | dict)
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        return _in_object(kind.__annotations__)
    if origin in (list, dict):
        return _in_collection(origin, _fault_finder(parts[-1]))
    if origin is Literal:
        return lambda value: None if type(value) is type(parts[0]) and value in parts else ""
    if parts:
        either = [_fault_finder(part) for part in parts]
        return lambda value: None if any(fault(value) is None for fault in either) else ""
    if kind in (int, float):
        return lambda value: None if type(value) in (int, kind) and 0 <= value <= LARGEST else ""
    return lambda value: None if isinstance(value, kind) else ""


def _in_object(kinds: dict[str, Any]) -> _Fault:
    optional = {name: get_args(of) for name, of in kinds.items() if get_origin(of) is Annotated}
    defaults = {name: dumped(default) for name, (_, default) in optional.items()}
    fields = {name: _fault_finder(optional.get(name, [of])[0]) for name, of in kinds.items()}

    def fault(value: object) -> str | None:
        if not isinstance(value, dict):
            return ""
        for name, inner in fields.items():
            if name not in value and name in defaults:
                value[name] = parsed(defaults[name])
            if (path := inner(value[name]) if name in value else "") is not None:
                return f".{name}{path}"
        return None

    return fault


def _in_collection(container: type, inner: _Fault) -> _Fault:
    def fault(value: object) -> str | None:
        if type(value) is not container:
            return ""
        for key, item in value.items() if isinstance(value, dict) else enumerate(cast(Any, value)):
            if (path := inner(item)) is not None:
                return f".{key}{path}"
        return None

    return fault
