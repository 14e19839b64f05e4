"""The game record: one line of letters, digits, dots and hyphens, for saving and for links.

    VERSION.GAME.PLAYERS.LEVEL.COLSxROWSxMINES.DEAL.FIRST.MARKS.MOVES.CHECK

docs/formats.md describes each part.
"""

import re
import zlib
from functools import lru_cache
from string import ascii_letters, digits
from typing import Literal, NamedTuple

from mineduel.errors import BadInputError, NewerVersionError
from mineduel.fields import Field, game_named
from mineduel.messages import say
from mineduel.moves import Move, MoveKind
from mineduel.referee import rules_of
from mineduel.referee.state import Reason, Setup

VERSION = 2
MAX_LENGTH = 200_000
MAX_WAIT = 31**7 - 1
"""About ten months, the most that a number in a record can hold."""

ASSISTED = "assisted"
"""The player had help. Such a game sets no best time."""
KNOWN = "known"
"""The field was played before, here or by whoever sent it. Such a game is not counted."""
IMPORTED = "imported"
UNPLACED = "unplaced"
"""With a count: an imported game's wasted clicks that no move could stand for."""
SOLVED = "solved"
"""With a count: the 3BV that it cleared, if a wrong flag made that differ from its moves'."""
NO_GUESS = "noguess"
QUITS: tuple[Reason, ...] = ("resigned", "late", "left", "void")
"""Each is followed by a side. Only a resignation has a winner."""
Standing = Literal["counted", "assisted", "practice"]
_DAY = re.compile("day([0-9]{1,6})")


class _Coding(NamedTuple):
    """How one version writes its moves. All of it is released."""

    kinds: tuple[MoveKind, ...]
    radix: int
    last: str
    """The digits that end a number."""
    inner: str


_CODINGS = {
    1: _Coding(("dig", "flag", "chord"), 3, digits + ascii_letters[:21], ascii_letters[21:]),
    2: _Coding(
        ("dig", "flag", "chord", "bomb"), 4, digits + ascii_letters[:8], ascii_letters[8:26]
    ),
}
_BOMBS = "bombs"
"""Part of the setup, written among the marks of version 2."""
_NONE = "-"
_PARTS = re.compile(
    r"[12]\.(?P<game>[a-z]+)\.(?P<players>[12])\.(?P<level>[a-z]{1,12}|-)"
    r"\.(?P<cols>[0-9]{1,3})x(?P<rows>[0-9]{1,3})x(?P<mines>[0-9]{1,5})"
    r"\.(?:s(?P<seed>[0-9a-f]{1,32})|m(?P<layout>[0-9a-f]{1,2500})(?:-(?P<start>[0-9]{1,4}))?)"
    r"\.(?P<first>[01])\.(?P<marks>[a-z0-9-]{1,200})\.(?P<moves>[0-9a-zA-Z]+|-)"
)


class Record(NamedTuple):
    """A whole game."""

    setup: Setup
    level: str | None = None
    """The computer's, in a duel for one."""
    marks: frozenset[str] = frozenset()
    """Words that say how the game came about, such as `assisted`."""
    moves: tuple[Move, ...] = ()

    def marked(self, *marks: str) -> "Record":
        """The record with these marks added."""
        return self._replace(marks=self.marks.union(marks))

    def again(self) -> "Record":
        """The record for another go at the same field."""
        return self._replace(marks=self.marks & {IMPORTED, NO_GUESS} | {KNOWN})

    @property
    def standing(self) -> Standing:
        """Version 1 called every known field assisted too, so practice comes first."""
        helped: Standing = "assisted" if ASSISTED in self.marks else "counted"
        return "practice" if KNOWN in self.marks else helped

    @property
    def imported(self) -> bool:
        """Whether the layout came from another program, and owes nothing to the first dig."""
        return IMPORTED in self.marks

    @property
    def day(self) -> int | None:
        """For an attempt at a daily board, its UTC date in days since 1970 began."""
        days = (_DAY.fullmatch(mark) for mark in self.marks)
        return min((int(day[1]) for day in days if day), default=None)

    def count_of(self, word: str) -> int | None:
        """The number that follows this word in a mark."""
        counts = (re.fullmatch(word + "([0-9]{1,6})", mark) for mark in self.marks)
        return max((int(count[1]) for count in counts if count), default=None)

    @property
    def clicks(self) -> int:
        """As speed players count them, the wasted ones too."""
        return len(self.moves) + (self.count_of(UNPLACED) or 0)

    @property
    def unaided(self) -> bool:
        """Whether help is off, as on a first attempt at a daily board."""
        return self.day is not None and KNOWN not in self.marks

    @property
    def quits(self) -> list[tuple[Reason, int]]:
        """How a duel for two was ended early, and by which side."""
        duel = not self.level and rules_of(self.setup).seeks_mines
        return [
            (how, side) for how in QUITS for side in (0, 1) if duel and f"{how}{side}" in self.marks
        ]

    def dated(self, day: int) -> "Record":
        """The record as an attempt at this day's board."""
        return self.marked(f"day{day}")


def write_record(record: Record, any_case: bool = False) -> str:
    """A record as text, in the oldest version that will do. Only version 2 has no capitals."""
    setup, version = record.setup, 2 if record.setup.bombs else 1
    moves = "".join(_write_move(move, version) for move in record.moves)
    if any_case and moves != moves.lower():
        version = 2
        moves = "".join(_write_move(move, version) for move in record.moves)
    if setup.mines is None:
        deal = f"s{setup.seed:x}"
    else:
        bits = int(f"{setup.mines:x}", 2)
        deal = f"m{bits:x}" if setup.start is None else f"m{bits:x}-{setup.start}"
    parts = (
        version,
        setup.game,
        setup.players,
        record.level or _NONE,
        "{}x{}x{}".format(*setup.field),
        deal,
        setup.first,
        "-".join(sorted([*record.marks, *[_BOMBS] * setup.bombs])) or _NONE,
        moves or _NONE,
    )
    body = ".".join(map(str, parts))
    return f"{body}.{_check(body)}"


def read_record(text: str) -> Record:
    """The record that this text holds. Whether its moves are legal is the referee's to say."""
    if len(text) > MAX_LENGTH:
        raise BadInputError(say("refused-record-too-long", most=MAX_LENGTH))
    version = re.match(r"([1-9][0-9]{0,3})\.", text)
    if not version or not text.isascii():
        raise BadInputError(say("refused-not-record"))
    if int(version[1]) > VERSION:
        raise NewerVersionError(say("refused-record-newer"))
    body, _, check = (text.lower() if text.isupper() else text).rpartition(".")
    parts = _PARTS.fullmatch(body)
    if not parts or check != _check(body):
        whole = parts and version[1] == "1" and len(check) == 8 and parts["moves"].islower()
        raise BadInputError(say("refused-record-case" if whole else "refused-record-altered"))

    marks = frozenset(filter(None, parts["marks"].split("-")))
    setup = Setup(
        game_named(parts["game"]),
        int(parts["players"]),
        Field(int(parts["cols"]), int(parts["rows"]), int(parts["mines"])),
        seed=int(parts["seed"] or "0", 16),
        first=int(parts["first"]),
        mines=int(f"{int(parts['layout'], 16):b}", 16) if parts["layout"] else None,
        start=int(parts["start"]) if parts["start"] else None,
        bombs=_BOMBS in marks and version[1] != "1",
    )
    setup.check()
    level = None if parts["level"] == _NONE else parts["level"]
    if (level is not None) != (setup.players < rules_of(setup).sides):
        raise BadInputError(say("refused-record-level"))
    moves = _read_moves(parts["moves"].strip(_NONE), int(version[1]))
    return Record(setup, level, marks - {_BOMBS}, moves)


def _check(body: str) -> str:
    return f"{zlib.crc32(body.encode()):08x}"


@lru_cache(maxsize=20_000)  # every move writes the whole record again
def _write_move(move: Move, version: int) -> str:
    coding = _CODINGS[version]
    action = move.square * coding.radix + coding.kinds.index(move.kind)
    return _write_number(action, coding) + _write_number(move.wait, coding)


def _write_number(number: int, coding: _Coding) -> str:
    base = len(coding.last)
    text = coding.last[number % base]
    while number := number // base:
        text = coding.inner[number % base] + text
    return text


def _read_moves(text: str, version: int) -> tuple[Move, ...]:
    kinds, radix, last, inner = coding = _CODINGS[version]
    words = re.findall(f"[{inner}]{{0,8}}[{last}]", text)
    numbers = [_read_number(word, coding) for word in words]
    if len(words) % 2 or "".join(words) != text or max(numbers, default=0) > MAX_WAIT:
        raise BadInputError(say("refused-record-moves"))
    return tuple(
        Move(kinds[action % radix], action // radix, wait)
        for action, wait in zip(numbers[::2], numbers[1::2], strict=True)
    )


def _read_number(word: str, coding: _Coding) -> int:
    number, base = 0, len(coding.last)
    for digit in word[:-1]:
        number = number * base + coding.inner.index(digit)
    return number * base + coding.last.index(word[-1])
