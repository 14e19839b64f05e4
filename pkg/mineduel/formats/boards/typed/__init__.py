"""Boards and positions as people type them in forums. docs/formats.md has the readings."""

import re

from mineduel.errors import BadInputError
from mineduel.formats.boards.shapes import Board, Position
from mineduel.formats.boards.typed.marks import (
    CLOSED_MARKS,
    DOTS,
    FLAG,
    GLYPHS,
    MINE,
    Line,
    line_of,
)
from mineduel.formats.boards.typed.rows import is_row, rows_in
from mineduel.grid import MAX_SIDE, Grid, grid_of, only, set_of
from mineduel.messages import say
from mineduel.view import CLOSED, View

_MOST_LINES = 3 * MAX_SIDE
_LONGEST_LINE = 40 * MAX_SIDE
_MINES = r"(?:mines?|bombs?)\b"
_LEFT = r"( (?:are |is )?(?:left|remain\w*|to go))?"
_NAMED_FIRST = re.compile(rf"\b(?:{_MINES}|total)(?: total| count)?{_LEFT} *[:=] *([0-9]{{1,5}})\b")
_NAMED_LAST = re.compile(rf"\b([0-9]{{1,5}}) *(?:total )?{_MINES}{_LEFT}")


def is_drawn(lines: list[tuple[int, str]]) -> bool:
    """Whether these numbered lines look like a grid, and like no other format."""
    plain = [line_of(*line) for line in lines[:_MOST_LINES] if len(line[1]) <= _LONGEST_LINE]
    rows = [line.marks for line in plain if is_row(line) and len(line.marks) > 1]
    squares = "".join(rows)
    return len(plain) > 1 and bool(squares.strip(DOTS) and re.search("[^0-9a-fA-F]", squares))


def read(lines: list[tuple[int, str]], fenced: range, total: int | None) -> Board | Position:
    """The grid lies among the `fenced` lines. A `total` outranks any that the text gives."""
    if len(lines) > _MOST_LINES or any(len(text) > _LONGEST_LINE for _, text in lines):
        raise BadInputError(say("refused-typed-large", most=MAX_SIDE))
    plain = [line_of(*line) for line in lines]
    drawn = [line for line in plain if line.number in fenced and line.marks and not _totals(line)]
    rows, sized = rows_in(drawn)
    grid, marks = grid_of(len(rows[0]), len(rows)), "".join(rows)
    hidden = all("||" in line.text for line in drawn if is_row(line))
    found = _board(grid, marks, hidden) or _position(grid, marks)
    flags = (found.mines if isinstance(found, Board) else found.flags).bit_count()
    said = {count + flags * left for line in plain for count, left in _totals(line)}
    totals = [total] if total is not None else sorted(said.union(sized))
    if len(totals) > 1:
        raise BadInputError(say("refused-typed-totals", one=totals[0], other=totals[1]))
    if isinstance(found, Position):
        view = View(grid, totals[0] if totals else flags, found.view.cells)
        return found._replace(view=view, counted=bool(totals))
    if totals and totals != [flags]:
        raise BadInputError(say("refused-typed-totals", one=totals[0], other=flags))
    start = re.search(r"\bstart: ([0-9]{1,3}),([0-9]{1,3})\b", lines[0][1])
    square = grid.square(int(start[1]), int(start[2])) if start else None
    return found if square is None or only(square) & found.mines else found._replace(start=square)


def _totals(line: Line) -> list[tuple[int, bool]]:
    """Each count of mines, and whether it is only of those that are left."""
    text = line.text.lower()
    first = [(int(count), bool(left)) for left, count in _NAMED_FIRST.findall(text)]
    return first or [(int(count), bool(left)) for count, left in _NAMED_LAST.findall(text)]


def _board(grid: Grid, marks: str, hidden: bool) -> Board | None:
    """Mines and dots alone, or mines and numbers. Behind spoilers, a plain square is a blank."""
    others = set(marks) - {MINE}
    if hidden and len(blank := others - {*"012345678"}) == 1 and blank <= {*GLYPHS, *DOTS}:
        marks = marks.replace(min(blank), "0") if others != blank else marks
        others = set(marks) - {MINE}
    mines = set_of(square for square, mark in enumerate(marks) if mark == MINE)
    if not mines or not (others <= {*DOTS} or others <= {*"012345678 "}):
        return None
    numbers = grid.text(grid.tally(mines))
    for square, mark in enumerate(marks.replace(" ", "0")):
        if mark.isdigit() and mark != numbers[square]:
            x, y = grid.xy(square)
            raise BadInputError(say("refused-typed-number", number=mark, row=y + 1, column=x + 1))
    return Board(grid, mines)


def _position(grid: Grid, marks: str) -> Position:
    closed = set(marks) & {*CLOSED_MARKS}
    if " " in marks and not closed:
        raise BadInputError(say("refused-typed-gaps", row=marks.index(" ") // grid.cols + 1))
    for glyph in sorted(closed & {*GLYPHS}) if len(closed) > 1 and "0" not in marks else ():
        squares = [square for square, mark in enumerate(marks) if mark == glyph]
        beside = {marks[other] for square in squares for other in grid.neighbours[square]}
        if beside <= {glyph, *"12345678"}:  # as a blank's neighbours would be
            row = squares[0] // grid.cols + 1
            raise BadInputError(say("refused-typed-blank-or-closed", row=row, given=glyph))
    dot = "0" if closed else CLOSED
    cells = (mark if mark.isdigit() else dot if mark in f"{DOTS} " else CLOSED for mark in marks)
    flags = set_of(square for square, mark in enumerate(marks) if mark in (FLAG, MINE))
    return Position(View(grid, flags.bit_count(), "".join(cells)), flags)
