"""The message catalogue, for the page's script and for the files that run none."""

import html
import json
import re
from collections.abc import Callable

from fluent.runtime import FluentBundle, FluentResource

from mineduel.errors import MineDuelError
from mineduel.site.browsers import OLDEST

GAP = re.compile(r"\{\{([a-zA-Z][\w-]*)\}\}")


def without_comments(source: str) -> str:
    """Blank lines go too, unless they lie inside a message."""
    return re.sub(r"\n+(?=\S)", "\n", re.sub(r"(?m)^#.*", "", source.replace("\r\n", "\n"))).strip()


class Wording:
    """Replaces each `{{message-id}}` in a file by that message, with the variables of OLDEST."""

    def __init__(self, source: str) -> None:
        self._bundle = FluentBundle(["en"], use_isolating=False)
        self._bundle.add_resource(FluentResource(source))

    def in_html(self, text: str) -> str:
        return self._fill(text, html.escape)

    def in_json(self, text: str) -> str:
        """The gaps must lie inside strings."""
        return self._fill(text, lambda words: json.dumps(words)[1:-1])

    def _fill(self, text: str, escape: Callable[[str], str]) -> str:
        return GAP.sub(lambda gap: escape(self._words(gap[1])), text)

    def _words(self, message_id: str) -> str:
        known = self._bundle.has_message(message_id)
        if known and (pattern := self._bundle.get_message(message_id).value):
            words, errors = self._bundle.format_pattern(pattern, OLDEST)
            if not errors:
                return str(words)
        raise MineDuelError(f"The page needs a message {message_id} that takes no arguments.")
