"""EVF, the replays of Metasweeper, in versions 0 to 4."""

from collections.abc import Iterator

from mineduel.formats.boards.shapes import mines_in
from mineduel.formats.replays.cursor import Cursor
from mineduel.formats.replays.recording import (
    BUTTONS,
    Action,
    Event,
    Recording,
    check_mode,
    square_at,
)
from mineduel.grid import grid_of

_LATEST = 4
_WON, _CONVERTED = 0x80, 0x08
_ACTIONS: dict[int, Action | None] = {
    1: None,
    **BUTTONS,
    8: "flagged",
    9: "both down",
    10: "left",
    11: "right",
    12: "middle",
}
_END, _END_UNSIGNED, _CHECKSUM = 0, 255, 32
_PAUSE, _NUMBER, _TEXT = 255, 200, 201
_ENDINGS, _SQUARE_CHANGES = range(81, 100), range(100, 200)

Sighting = tuple[int, int, int, int]
"""An action's code, the time, and the mouse's x and y."""


def read(file: Cursor) -> Recording:
    """The recording in a file of any version."""
    version, summary = file.take(2)
    if version > _LATEST:
        raise file.newer()
    file.take(1 if version >= 3 else 0)  # settings
    rows, cols, count, side = file.number(), file.number(), file.number(2), file.number()
    grid = grid_of(cols, rows)
    check_mode(file.number(2))
    file.take(2)  # the 3BV
    ms = file.number(4 if version >= 4 else 3)
    player = _player(file, version, bool(summary & _CONVERTED))
    size = (grid.size + 7) // 8
    mines = mines_in(grid, f"{file.number(size):b}".zfill(8 * size))
    if mines.bit_count() != count:
        raise file.damaged()
    events = [
        Event(action, square_at(grid, x, y, side), at)
        for code, at, x, y in (_relative(file) if version >= 4 else _absolute(file))
        if (action := _ACTIONS[code])
    ]
    # Real files leave clear the setting that turns question marks off, and have none all the same.
    return Recording(grid, mines, events, player, False, ms, bool(summary & _WON))


def _player(file: Cursor, version: int, converted: bool) -> bytes:
    """Passes all that says who played, when, and with what."""
    if version < 4:
        return [file.until() for _ in range(8 if version >= 2 else 7)][1]
    file.take(18)  # the country, and the times of day
    player = [file.until() for _ in range(6 if converted else 4)][-3]
    file.take(file.number(2))
    return player


def _absolute(file: Cursor) -> Iterator[Sighting]:
    while (code := file.number()) in _ACTIONS:
        yield code, file.number(3), file.number(2), file.number(2)
    if code not in (_END, _END_UNSIGNED):
        raise file.damaged()
    file.take(_CHECKSUM if code == _END else 0)


def _relative(file: Cursor) -> Iterator[Sighting]:
    """From version 4, each event holds only what has changed since the last."""
    for _ in range(file.number(2)):
        file.until()  # the names of a program's own measures
    ms = x = y = 0
    while (code := file.number()) != _END:
        ms += file.number(2 if code == _PAUSE else 1)
        if code in _ACTIONS:
            # A step back is in two's complement.
            x, y = (x + file.number(2)) & 0xFFFF, (y + file.number(2)) & 0xFFFF
            yield code, ms, x, y
        elif code in _SQUARE_CHANGES:
            file.take(2)
        elif code == _NUMBER:
            file.take(10)
        elif code == _TEXT:
            file.take(2)
            file.until()
        elif code != _PAUSE and code not in _ENDINGS:
            raise file.damaged()
    file.take(file.number(2))
