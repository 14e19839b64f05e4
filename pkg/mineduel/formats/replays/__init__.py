"""Other programs' replay files, as records. docs/formats.md says what is kept of them."""

from itertools import pairwise

from mineduel.errors import BadInputError
from mineduel.formats.boards.signatures import MAX_REPLAY_BYTES
from mineduel.formats.links import LONGEST_NAME, Link
from mineduel.formats.replays import avf, evf, rmv
from mineduel.formats.replays.cursor import Cursor
from mineduel.formats.replays.transcript import record_of
from mineduel.messages import say

_READERS = {"AVF": avf.read, "EVF": evf.read, "RMV": rmv.read}


def read_replay(data: bytes, name: str) -> Link:
    """The game in a file of the format with this name."""
    if name not in _READERS:
        raise BadInputError(say("refused-replay-format", format=name))
    if len(data) > MAX_REPLAY_BYTES:
        raise BadInputError(say("refused-replay-large", most=MAX_REPLAY_BYTES // 1_000_000))
    recording = _READERS[name](Cursor(data, name))
    player = _legible(recording.player)
    return Link("replay", record_of(recording), (player,) if player else ())


def _legible(name: bytes) -> str:
    """A name as plain text. Older files do not say which code page theirs is in."""
    try:
        text = name.decode()
    except UnicodeDecodeError:
        # Accents come singly. A run of such bytes is another script, and would be gibberish.
        is_latin = all(min(pair) < 0x80 for pair in pairwise(name))
        text = name.decode("latin-1") if is_latin else ""
    return "".join(filter(str.isprintable, " ".join(text.split())))[:LONGEST_NAME].strip()
