"""The message catalogue, as a terminal reads it. The page formats the same files for itself."""

from collections.abc import Callable
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from typing import Any

from fluent.runtime import FluentBundle, FluentResource

from mineduel.messages import Message

FOLDER = Path(__file__).resolve().parent

_FUNCTIONS: dict[str, Callable[[Any], Any]] = {
    "PERCENT": "{:g}%".format,
    "DAY": lambda day: str(date(1970, 1, 1) + timedelta(day)),
    "ALL": str,
    "ANY": str,
}
"""Beside Fluent's own. The page has these in `platform/words.js`."""


def english(*messages: Message) -> str:
    """The messages in English, one after another."""
    return " ".join(map(_formatted, messages))


def _formatted(message: Message) -> str:
    given = message["args"].items()
    args = {name: _formatted(value) if isinstance(value, dict) else value for name, value in given}
    pattern = _bundle().get_message(message["id"]).value
    text, errors = _bundle().format_pattern(pattern, args) if pattern else ("", [])
    if errors:
        raise errors[0]
    return str(text)


@cache
def _bundle() -> FluentBundle:
    bundle = FluentBundle(["en"], _FUNCTIONS, use_isolating=False)
    bundle.add_resource(FluentResource((FOLDER / "en.ftl").read_text("utf-8")))
    return bundle
