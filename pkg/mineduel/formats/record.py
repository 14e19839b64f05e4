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
from mineduel.referee import rules_of
from mineduel.referee.state import Move, MoveKind, Reason, Setup

VERSION = 1
MAX_LENGTH = 200_000
MAX_WAIT = 31**7 - 1
"""About ten months, the most that a number in a record can hold."""

ASSISTED = "assisted"
"""The player had help. Such a game sets no best time."""
KNOWN = "known"
"""The field was played before, here or by whoever sent it. Such a game is not counted."""
IMPORTED = "imported"
NO_GUESS = "noguess"
QUITS: tuple[Reason, ...] = ("resigned", "left", "void")
"""Each is followed by a side. Only a resignation has a winner."""
Standing = Literal["counted", "assisted", "practice"]
_DAY = re.compile("day([0-9]{1,6})")

_KINDS: tuple[MoveKind, MoveKind, MoveKind] = ("dig", "flag", "chord")
_RADIX = 3
"""Released, as is the order above. Another kind of move needs another version of the record."""
_BASE = 31
_LAST_DIGITS, _INNER_DIGITS = (digits + ascii_letters)[:_BASE], (digits + ascii_letters)[_BASE:]
_NUMBER = re.compile(f"[{_INNER_DIGITS}]{{0,6}}[{_LAST_DIGITS}]")
_NONE = "-"
_PARTS = re.compile(
    r"1\.(?P<game>[a-z]+)\.(?P<players>[12])\.(?P<level>[a-z]{1,12}|-)"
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


def write_record(record: Record) -> str:
    """A record as text."""
    setup = record.setup
    if setup.mines is None:
        deal = f"s{setup.seed:x}"
    else:
        bits = int(f"{setup.mines:x}", 2)
        deal = f"m{bits:x}" if setup.start is None else f"m{bits:x}-{setup.start}"
    parts = (
        VERSION,
        setup.game,
        setup.players,
        record.level or _NONE,
        "{}x{}x{}".format(*setup.field),
        deal,
        setup.first,
        "-".join(sorted(record.marks)) or _NONE,
        "".join(map(_write_move, record.moves)) or _NONE,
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
    body, _, check = text.rpartition(".")
    parts = _PARTS.fullmatch(body)
    if not parts or check != _check(body):
        raise BadInputError(say("refused-record-altered"))

    setup = Setup(
        game_named(parts["game"]),
        int(parts["players"]),
        Field(int(parts["cols"]), int(parts["rows"]), int(parts["mines"])),
        seed=int(parts["seed"] or "0", 16),
        first=int(parts["first"]),
        mines=int(f"{int(parts['layout'], 16):b}", 16) if parts["layout"] else None,
        start=int(parts["start"]) if parts["start"] else None,
    )
    setup.check()
    level = None if parts["level"] == _NONE else parts["level"]
    if (level is not None) != (setup.players < rules_of(setup).sides):
        raise BadInputError(say("refused-record-level"))
    marks = frozenset(filter(None, parts["marks"].split("-")))
    return Record(setup, level, marks, _read_moves(parts["moves"].strip(_NONE)))


def _check(body: str) -> str:
    return f"{zlib.crc32(body.encode()):08x}"


@lru_cache(maxsize=20_000)  # every move writes the whole record again
def _write_move(move: Move) -> str:
    action = move.square * _RADIX + _KINDS.index(move.kind)
    return _write_number(action) + _write_number(move.wait)


def _write_number(number: int) -> str:
    text = _LAST_DIGITS[number % _BASE]
    while number := number // _BASE:
        text = _INNER_DIGITS[number % _BASE] + text
    return text


def _read_moves(text: str) -> tuple[Move, ...]:
    words = _NUMBER.findall(text)
    if len(words) % 2 or "".join(words) != text:
        raise BadInputError(say("refused-record-moves"))
    numbers = [_read_number(word) for word in words]
    return tuple(
        Move(_KINDS[action % _RADIX], action // _RADIX, wait)
        for action, wait in zip(numbers[::2], numbers[1::2], strict=True)
    )


def _read_number(word: str) -> int:
    number = 0
    for digit in word[:-1]:
        number = number * _BASE + _INNER_DIGITS.index(digit)
    return number * _BASE + _LAST_DIGITS.index(word[-1])
