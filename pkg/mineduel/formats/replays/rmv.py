"""RMV, the replays of Vienna MineSweeper, in versions 1 and 2."""

from mineduel.formats.replays.cursor import Cursor
from mineduel.formats.replays.recording import (
    BUTTONS,
    Event,
    Recording,
    check_mode,
    square_at,
    squares_at,
)
from mineduel.grid import Grid, grid_of, set_of

_LATEST = 2
_SIDE, _WINDOW_CORNER = 16, (12, 56)
"""Version 1 has one size of square, and measures from the corner of its window."""
_LENGTHS = {0: 4, 1: 8, **dict.fromkeys([*range(9, 15), *range(18, 29)], 2)}
"""By code, of the events that are no button's: a date, a move, a square's look, a short move."""
_ENDINGS, _WON = (15, 16, 17), 16


def read(file: Cursor) -> Recording:
    """The recording in a file of either version."""
    file.take(4)
    if not 1 <= (version := file.number(2)) <= _LATEST:
        raise file.newer() if version else file.damaged()
    is_old = version == 1
    file.take(4 if is_old else 6)  # the program, and the file's length
    result = file.number(2) if is_old else 0
    program, _, _, flagged, properties = (file.number(2) for _ in range(5))
    extensions = 0 if is_old else file.number(2)
    file.take(4)
    checksum = file.number(2)

    file.take(result + program)
    names = [file.take(file.number()) for _ in range(file.number(2))]
    file.take(4)  # the date
    grid = grid_of(file.number(), file.number())
    mines = set_of(squares_at(file, grid, file.pairs(file.number(2))))
    flags = squares_at(file, grid, file.pairs(file.number(2))) if flagged else []
    settings = file.take(properties).ljust(7, b"\0")
    check_mode(settings[2])
    file.take(extensions)
    if not (side := _SIDE if is_old else settings[6]):
        raise file.damaged()

    events, ending = _events(file, grid, side, _WINDOW_CORNER if is_old else (0, 0))
    file.take(3 + checksum)
    events[:0] = [Event("flagged", square, 0) for square in flags]
    player = next(filter(None, names[:2]), b"")  # a name, or else a nickname
    return Recording(grid, mines, events, player, bool(settings[0]), won=ending == _WON)


def _events(
    file: Cursor, grid: Grid, side: int, corner: tuple[int, int]
) -> tuple[list[Event], int]:
    events = []
    while (code := file.number()) not in _ENDINGS:
        if code in BUTTONS:
            # Read as unsigned, a place before the field is far beyond it.
            ms, _, x, y = file.number(3), file.number(), file.number(2), file.number(2)
            square = square_at(grid, x - corner[0], y - corner[1], side)
            events.append(Event(BUTTONS[code], square, ms))
        elif code in _LENGTHS:
            file.take(_LENGTHS[code])
        else:
            raise file.damaged()
    return events, code
