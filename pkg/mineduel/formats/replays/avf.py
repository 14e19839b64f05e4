"""AVF, the replays of Minesweeper Arbiter. The format has no specification.

A file is a level and its mines, a summary in brackets, events of eight bytes, and lines of text.
Padding of no fixed length lies between them.
"""

import re

from mineduel.formats.boards.signatures import AVF_SUMMARY
from mineduel.formats.replays.cursor import Cursor
from mineduel.formats.replays.recording import Action, Event, Recording, square_at, squares_at
from mineduel.grid import Grid, grid_of, set_of

_LEVELS = {3: (8, 8, 10), 4: (16, 16, 40), 5: (30, 16, 99)}
_ACTIONS: dict[int, Action | None] = {
    1: None,
    3: "left down",
    5: "left up",
    9: "right down",
    11: "shift left down",
    17: "right up",
    21: "left up",
    33: "middle down",
    65: "middle up",
    145: "right up",
    193: "middle up",
}
_TIME = re.compile(rb"T([0-9]{1,5})[.,]([0-9]{2})$")
_EVENT, _MOST_PADDING, _CHECKSUM, _SIDE = 8, 24, 17, 16
_CLOCK_START = 1000
"""Arbiter's clock reads one second at the first dig."""


def read(file: Cursor) -> Recording:
    """The recording in a file of any version."""
    level = file.take(6)[-1]
    cols, rows, count = _LEVELS.get(level) or (file.number() + 1, file.number() + 1, file.number(2))
    grid = grid_of(cols, rows)
    mines = squares_at(file, grid, [(x - 1, y - 1) for y, x in file.pairs(count)])
    if not (summary := AVF_SUMMARY.search(file.data, file.at)):
        raise file.cut()
    file.at = summary.end()
    time = _TIME.search(file.until(b"]"))
    events = _events(file, grid)
    ms = int(time[1] + time[2]) * 10 - _CLOCK_START if time else None
    if ms is not None and events and ms < events[-1].ms:
        ms = None  # a few real files state a time that their own clicks outlast
    return Recording(grid, set_of(mines), events, _player(file), summary[1] == b"\x11", ms)


def _events(file: Cursor, grid: Grid) -> list[Event]:
    # Only from the right start do they make sense for long. None begins minutes into the game.
    starts = range(file.at, min(file.at + _MOST_PADDING, len(file.data) - _EVENT) + 1)
    runs = [_run(file.data, start) for start in starts if not file.data[start + 6]]
    if not runs:
        raise file.cut() if len(starts) <= _MOST_PADDING else file.damaged()
    run = max(runs, key=len)
    file.at = run.stop
    if _seconds(file.take(_EVENT), 0):
        raise file.damaged()
    events = []
    for at in run:
        if action := _ACTIONS[file.data[at]]:
            _, x_high, _, x, hundredths, y_high, _, y = file.data[at : at + _EVENT]
            ms = 1000 * _seconds(file.data, at) + 10 * hundredths - _CLOCK_START
            square = square_at(grid, x_high << 8 | x, y_high << 8 | y, _SIDE)
            events.append(Event(action, square, ms))
    return events


def _run(data: bytes, start: int) -> range:
    """Where each event lies, up to the first that is none. The end is marked by second 0."""
    at = start
    while at + _EVENT <= len(data) and data[at] in _ACTIONS and _seconds(data, at):
        at += _EVENT
    return range(start, at, _EVENT)


def _seconds(data: bytes, at: int) -> int:
    return data[at + 6] << 8 | data[at + 2]


def _player(file: Cursor) -> bytes:
    file.until(b"cs=")
    file.take(_CHECKSUM)
    # These two lines came with later versions.
    for label in (b"realtime:", b"skin:"):
        if file.data[file.at : file.at + len(label)].lower() == label:
            file.until(b"\r")
    return file.until(b"\r")
