"""The message catalogues, for the page's script and for the files that run none."""

import html
import json
import re
from collections.abc import Callable
from pathlib import PurePosixPath

from fluent.runtime import FluentBundle, FluentResource

from mineduel.errors import MineDuelError
from mineduel.site.browsers import OLDEST
from mineduel.site.files import Files

GAP = re.compile(r"\{\{([a-zA-Z][\w-]*)\}\}")
NEEDS = ("needs-newer", "needs-server", "needs-part", "needs-stalled", "retry")


def _without_comments(source: str) -> str:
    """Blank lines go too, unless they lie inside a message."""
    return re.sub(r"\n+(?=\S)", "\n", re.sub(r"(?m)^#.*", "", source.replace("\r\n", "\n"))).strip()


class Wording:
    """One language. It fills each `{{message-id}}` in a file, with the variables of OLDEST."""

    def __init__(self, source: str) -> None:
        self._source = _without_comments(source)
        self._bundle = FluentBundle(["en"], use_isolating=False)
        self._bundle.add_resource(FluentResource(source))

    def about(self) -> dict[str, str]:
        """What the page knows of a language before it is fetched."""
        return {part: self._words(f"language-{part}") for part in ("name", "direction")}

    def needs(self) -> dict[str, str]:
        """What the page may have to say when it cannot load."""
        return {message_id: self._words(message_id) for message_id in NEEDS}

    def packed(self) -> bytes:
        """As JSON, which hosts compress, and which does not parse when it is cut short."""
        return json.dumps(self._source, ensure_ascii=False).encode()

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


def wordings_in(web: Files) -> dict[str, Wording]:
    """By tag, with English first."""
    tags = {PurePosixPath(name).stem: name for name in sorted(web) if name.startswith("locales/")}
    return {tag: Wording(web[tags[tag]].decode()) for tag in ("en", *tags)}
