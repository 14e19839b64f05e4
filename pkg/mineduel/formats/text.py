"""Bytes as text, however an editor or a shell saved them."""

import codecs
import re
from contextlib import suppress

from mineduel.errors import BadInputError
from mineduel.messages import Message, say

INVISIBLE = str.maketrans("", "", "\ufeff\u200b\x1a")
"""Byte order marks left by joining files, zero-width spaces from web pages, and DOS's end mark."""

_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x19\x1b-\x1f]")

# These are built in. Looking a codec up by name imports a module, which the browser may lack.
_DECODERS = {
    "utf-8": codecs.utf_8_decode,
    "utf-16-le": codecs.utf_16_le_decode,
    "utf-16-be": codecs.utf_16_be_decode,
}


def encoding_of(start: bytes) -> str:
    """The encoding of data that begins with these bytes; two are enough."""
    # Our formats all begin with ASCII, so UTF-16 without a mark shows as a zero in one half.
    zeros = [byte == 0 for byte in start[:2]]
    if start.startswith(codecs.BOM_UTF16_LE) or zeros == [False, True]:
        return "utf-16-le"
    if start.startswith(codecs.BOM_UTF16_BE) or zeros == [True, False]:
        return "utf-16-be"
    return "utf-8"


def is_binary(data: bytes) -> bool:
    """Whether data, or the start of it, has control characters that no text would."""
    with suppress(UnicodeDecodeError):  # UTF-16 is full of zeros until it is decoded
        data = _DECODERS[encoding_of(data)](data, "strict", False)[0].encode()
    return bool(_CONTROL.search(data))


def decode(data: bytes) -> str:
    r"""The text, without a byte order mark and with `\n` ending its lines."""
    try:
        text, _ = _DECODERS[encoding_of(data)](data, "strict", True)
    except UnicodeDecodeError:
        raise BadInputError(say("refused-not-text")) from None
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")


def on_line(number: int, problem: Message) -> Message:
    """A refusal that names its line. The number goes as text, to be shown as an editor shows it."""
    return say("refused-on-line", line=str(number), problem=problem)
