"""Telling other programs' replay files by their content, without loading their readers."""

import re

from mineduel.formats.boards import mbf

MAX_REPLAY_BYTES = 4_000_000

AVF_SUMMARY = re.compile(rb"([\x11\x7f]).\[[0-3]\|", re.DOTALL)
"""Follows the mines. Its first byte says whether question marks were on."""

_AVF_START = re.compile(rb"[\x20-\x3f][\0-\x1f]{4}[\3-\6]")
_AVF_LONGEST_HEAD = 140_000
_EVF_LAST_MODE = 32
_MVF_LEVELS = (b"\x08\x08\0\x0a", b"\x10\x10\0\x28", b"\x1e\x10\0\x63")
"""Before version 0.97 it began with its board, just as MBF does."""
_MVF_SHORTEST = 250


def replay_format(data: bytes) -> str:
    """`AVF`, `EVF`, `RMV`, `MVF` or `RAWVF`, or nothing. The start of a file is enough."""
    if data.startswith(b"*rmv"):
        return "RMV"
    if b"rawvf_version" in data[:80].replace(b"\0", b"").lower():
        return "RAWVF"
    if data[5:6] in (b"\3", b"\4", b"\5", b"\6") and AVF_SUMMARY.search(data, 0, _AVF_LONGEST_HEAD):
        return "AVF"
    # The other signs are weak enough to be found in a damaged MBF.
    if _starts_as_evf(data):
        name = "EVF"
    elif data[:2] == b"\x11M" or (data[:4] in _MVF_LEVELS and len(data) > _MVF_SHORTEST):
        name = "MVF"
    else:
        name = "AVF" if _AVF_START.match(data) else ""
    return name if name and not mbf.lists_mines(data[:_AVF_LONGEST_HEAD]) else ""


def _starts_as_evf(data: bytes) -> bool:
    """It has no signature, but its first figures must make sense. Later versions are let in."""
    head = data[3:12] if data[:1] >= b"\3" else data[2:11]
    if len(head) < 9 or data[0] > 8:
        return False
    squares = head[0] * head[1]
    mines, mode, bbbv = (int.from_bytes(head[at : at + 2], "big") for at in (2, 5, 7))
    is_mode = mode <= _EVF_LAST_MODE or mode == 0xFFFF
    return is_mode and head[4] >= 5 and mines < squares and bbbv <= squares
