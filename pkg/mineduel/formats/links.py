"""A link's fragment: a replay, a challenge or a position. docs/formats.md describes each."""

import re
from typing import NamedTuple, TypedDict

from mineduel.errors import BadInputError, quoted
from mineduel.formats.position import read_position
from mineduel.formats.record import MAX_LENGTH, Record, read_record, write_record
from mineduel.messages import say
from mineduel.view import CLOSED, FOUND, View

LONGEST_NAME = 60
PUZZLES = ("mine", "safe", "wait", "guess")
_START = re.compile(r"(?:^|#)\s*(replay|challenge|position|join)\s*=", re.IGNORECASE)
_MOST_WORDS_AFTER = 40
_LETTERS = "cm"
"""For closed squares and found mines, since chats cut a link at a dot or a star."""


class Score(TypedDict):
    """As much of a game's outcome as a challenge carries."""

    winner: int | None
    scores: list[int]
    elapsed: int


class Link(NamedTuple):
    """A game to step through, or a start to play from."""

    kind: str
    record: Record
    names: tuple[str, ...] = ()
    """Each side's, or blank."""
    score: Score | None = None
    """A challenge's sender's."""


class PositionLink(NamedTuple):
    """What a player sees, and for a puzzle what is to be found."""

    view: View
    kind: str = ""


def write_link(link: Link) -> str:
    """The part of the address after `#`."""
    # In hex, since chats cut a link at anything unusual.
    names = "-".join(name.encode(errors="replace").hex() for name in link.names).rstrip("-")
    parts = [f"{link.kind}={write_record(link.record, any_case=True)}"]
    if score := link.score:
        winner = "n" if score["winner"] is None else score["winner"]
        parts.append("beat={}-{}-{}-{}s".format(winner, *score["scores"], score["elapsed"]))
    return "&".join([*parts, f"names={names}"] if names else parts)


def write_position_link(view: View, kind: str = "") -> str:
    """The same, for what a player sees."""
    cells = view.cells.translate(str.maketrans(CLOSED + FOUND, _LETTERS))
    size = f"{view.grid.cols}x{view.grid.rows}x{view.mines}"
    return f"position={size}-{view.scores[0]}-{view.scores[1]}-{cells}" + (kind and f"&kind={kind}")


def kind_of(text: str) -> str:
    """`replay`, `challenge`, `position` or `join`, if the text holds such a link."""
    found = _START.search(unescaped(text))
    return found[1].lower() if found else ""


def unescaped(text: str) -> str:
    """As it was before a page or a tracker escaped it, perhaps more than once."""
    for _ in range(3):
        text = re.sub("%([0-7][0-9a-fA-F])", lambda code: chr(int(code[1], 16)), text)
    return re.sub(r"&(amp;|#0*38;|#x26;)+", "&", text, flags=re.IGNORECASE)


def read_link(text: str) -> Link | PositionLink:
    """The link in a fragment, an address or a message, less what a trip through chat did to it."""
    if len(text) > 2 * MAX_LENGTH:
        raise BadInputError(say("refused-link-too-long"))
    plain = unescaped(text)
    start = _START.search(plain)
    if not start or (kind := start[1].lower()) == "join":
        raise BadInputError(say("refused-link-no-game"))
    # A link has no spaces, so these are breaks within it, or else it is followed by other words.
    words = re.sub(
        r"%[0-9a-fA-F]{2}|[^\s\w.=&?#-]", " ", plain[start.end() :], flags=re.ASCII
    ).split()
    problems = []
    for _ in range(_MOST_WORDS_AFTER):
        try:
            return _read_parts(kind, "".join(words).rstrip(".?_-"))
        except BadInputError as error:
            problems.append(error)
        if len(words) < 2 or "=" in words.pop():
            break
    raise problems[0]


def _read_parts(kind: str, text: str) -> Link | PositionLink:
    record, *extras = re.split("[&?#]", text)
    if not record:
        raise BadInputError(say("refused-link-cut"))
    beside = dict(extra.lower().partition("=")[::2] for extra in extras)
    if kind == "position":
        if (asked := beside.get("kind", "")) not in ("", *PUZZLES):
            known = ", ".join(PUZZLES)
            raise BadInputError(say("refused-puzzle-kind", names=known, given=quoted(asked)))
        return PositionLink(_read_view(record.lower()), asked)
    names = tuple(map(_read_name, beside["names"].split("-")[:2])) if "names" in beside else ()
    return Link(kind, read_record(record), names, _read_score(beside.get("beat")))


def _read_view(text: str) -> View:
    parts = re.fullmatch("([0-9]{1,3})x([0-9]{1,3})x([0-9]+)-([0-9]+)-([0-9]+)-([0-8cm]+)", text)
    if not parts or len(parts[6]) != int(parts[1]) * int(parts[2]):
        raise BadInputError(say("refused-link-cut"))
    cols, rows, mines, mover, rival, letters = parts.groups()
    cells = letters.translate(str.maketrans(_LETTERS, CLOSED + FOUND))
    lines = "/".join(cells[at : at + int(cols)] for at in range(0, len(cells), int(cols)))
    return read_position(f"{cols}x{rows} {mines} {mover}:{rival} {lines}")


def _read_score(text: str | None) -> Score | None:
    if text is None:
        return None
    if not (parts := re.fullmatch("([01n])-([0-9]{1,5})-([0-9]{1,5})-([0-9]{1,12})s", text)):
        raise BadInputError(say("refused-link-cut"))
    winner, scores = None if parts[1] == "n" else int(parts[1]), [int(parts[2]), int(parts[3])]
    return {"winner": winner, "scores": scores, "elapsed": int(parts[4])}


def _read_name(digits: str) -> str:
    try:
        return bytes.fromhex(digits).decode()[:LONGEST_NAME]
    except ValueError:
        raise BadInputError(say("refused-link-cut")) from None
