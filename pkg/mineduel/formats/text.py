"""Bytes as text, however an editor or a shell saved them."""

import json
import re

from mineduel.errors import BadInputError
from mineduel.messages import Message, say

INVISIBLE = str.maketrans("", "", "\ufeff\u200b\x1a")
"""Byte order marks left by joining files, zero-width spaces from web pages, and DOS's end mark."""

_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1b-\x1f]")


def encoding_of(start: bytes) -> str:
    """The encoding of data that begins with these bytes; two are enough."""
    # Like JSON, our formats all begin with ASCII. More bytes could make a binary board UTF-32.
    return json.detect_encoding(start[:2])


def is_binary(data: bytes) -> bool:
    """Whether data, or the start of it, has control characters that no text would."""
    try:
        data = data.decode(encoding_of(data)).encode()  # UTF-16 is full of zeros until then
    except UnicodeDecodeError as error:
        if error.end == len(data):  # the start of a text may end within a character
            return is_binary(data[: error.start])
    return bool(_CONTROL.search(data))


def decode(data: bytes) -> str:
    r"""The text, without a byte order mark and with `\n` ending its lines."""
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError:
        raise BadInputError(say("refused-not-text")) from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def on_line(number: int, problem: Message) -> Message:
    """A refusal that names its line. The number goes as text, to be shown as an editor shows it."""
    return say("refused-on-line", line=str(number), problem=problem)
