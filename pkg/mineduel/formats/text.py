"""Bytes as text, however an editor or a shell saved them."""

import codecs

from mineduel.errors import BadInputError

NOT_TEXT = "this is not UTF-8 or UTF-16 text"
INVISIBLE = str.maketrans("", "", "\ufeff\u200b\x1a")
"""Byte order marks left by joining files, zero-width spaces from web pages, and DOS's end mark."""


def encoding_of(start: bytes) -> str:
    """The codec for data that begins with these bytes; two are enough."""
    if start.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return "utf-16"
    # Our formats all begin with ASCII, so UTF-16 without a mark shows as a zero in one half.
    zeros = [byte == 0 for byte in start[:2]]
    if zeros == [False, True]:
        return "utf-16-le"
    return "utf-16-be" if zeros == [True, False] else "utf-8-sig"


def decode(data: bytes) -> str:
    r"""The text, without a byte order mark and with `\n` ending its lines."""
    try:
        text = data.decode(encoding_of(data))
    except UnicodeDecodeError:
        raise BadInputError(NOT_TEXT) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")
