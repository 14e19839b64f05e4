"""Finding a grid's rows among titles, frames and labels."""

import re
from itertools import pairwise
from string import ascii_lowercase

from mineduel.errors import BadInputError, quoted
from mineduel.formats.boards.typed.marks import (
    AS_SQUARES,
    CLOSED_MARKS,
    DOTS,
    FLAG,
    MINE,
    SQUARES,
    Line,
)
from mineduel.messages import say

_LABEL = re.compile(r"[|,]? *([0-9]{1,3}|[A-Za-z])( *[:)] *|\. +| *[|,] *| +)(?=\S)")
_SIZE = re.compile(r"([0-9]{1,3}) *[ x,] *([0-9]{1,3})(?: *[ x,/] *([0-9]{1,5}))?")
_SURELY_LABELS = 5
"""So many numbers that count up along an edge are too many to be chance."""


def rows_in(lines: list[Line]) -> tuple[list[str], list[int]]:
    """A mark for each square, and the total of mines if a line of sizes gives it."""
    block = _block(lines)
    if size := len(block) > 1 and _SIZE.fullmatch(block[0].text):
        rest = block[1 : -1 if block[-1].words == ["0", "0"] else None]
        shape = sorted([len(rest), len(rest[0].marks)]) if rest else []
        if shape == sorted(map(int, size.groups()[:2])) and not _is_like(block[0], rest[0]):
            return _squares(rest), [int(size[3])] if size[3] else []
    return _squares(_unlabelled(block)), []


def is_row(line: Line) -> bool:
    """Whether it holds squares alone, after a label if it has one."""
    label = _LABEL.match(line.text)
    rest = Line(0, line.text[label.end() :]) if label else line
    return bool(rest.marks) and rest.strangers in ([], [*label[1]] if label else [])


def _is_like(line: Line, row: Line) -> bool:
    return (len(line.words), len(line.marks)) == (len(row.words), len(row.marks))


def _block(lines: list[Line]) -> list[Line]:
    """The one run of rows, with its line of column labels. A row with a slip in it is refused."""
    rows = [line for line in lines if is_row(line) and not _is_frame(line, lines)]
    widths = [len(line.marks) for line in rows]
    width = max(widths, key=widths.count, default=0)
    runs: list[list[Line]] = [[]]
    for line in lines:
        if line in rows or _counts_up(line.words) or _counts_up([*line.marks]) or _is_size(line):
            runs[-1].append(line)
        elif not _is_frame(line, lines):
            _refuse_slip(line, width, len(runs[-1]) + 1)
            runs.append([])
    block, *others = sorted(runs, key=len, reverse=True)
    for run in others:
        if len(run) > 1 or (run and len(run[0].marks) == width):
            raise BadInputError(say("refused-typed-two", line=str(max(run, block)[0].number)))
    starts = [at for at, (a, b) in enumerate(pairwise(block), 1) if _is_gap(a, b, lines)]
    heights = {end - start for start, end in pairwise([0, *starts, len(block)])}
    if starts and len(heights) == 1 and heights != {1}:
        raise BadInputError(say("refused-typed-two", line=str(block[starts[0]].number)))
    return block


def _is_size(line: Line) -> bool:
    return bool(_SIZE.fullmatch(line.text))


def _is_gap(above: Line, below: Line, lines: list[Line]) -> bool:
    return below.number - above.number > lines.index(below) - lines.index(above)


def _is_frame(line: Line, lines: list[Line]) -> bool:
    """A line of dashes alone may as well be a row of squares."""
    marks = line.marks
    if marks.strip("-_=+:~"):
        return False
    if len(set(marks)) != 1 or marks[0] not in DOTS:
        return True
    mixed = [other for other in lines if other.marks.strip("-_=+:~") and is_row(other)]
    width = max((len(other.marks) for other in mixed), default=0)
    used = {mark for other in mixed for mark in other.marks}
    if marks[0] in used:
        return len(marks) > width
    if len(marks) != width or used & {*DOTS}:
        return True
    # Beside another mark for closed squares they would be blanks, which touch nothing closed.
    at = lines.index(line)
    beside = {
        mark for other in lines[max(at - 1, 0) : at + 2] if other in mixed for mark in other.marks
    }
    return bool(used & {*CLOSED_MARKS} and beside & {*CLOSED_MARKS, FLAG, MINE})


def _refuse_slip(line: Line, width: int, row: int) -> None:
    marks, words, strangers = line.marks, line.words, line.strangers
    nearly = abs(len(marks) - width) <= 1 and 3 * len(strangers) <= max(len(marks), 3)
    # A whole row with a remark before or after it.
    ends = ["".join(part) for at in range(1, len(words)) for part in (words[:at], words[at:])]
    remarked = any(len(e) == width > 2 and not e.strip(SQUARES) and not e.isdigit() for e in ends)
    remarked |= len(words) > 1 and len(words[0]) == width > 2 and not words[0].strip(SQUARES)
    if width and strangers and (nearly or remarked):
        raise BadInputError(say("refused-typed-square", row=row, given=quoted(strangers[0])))


def _counts_up(labels: list[str]) -> bool:
    """As 0 1 2, 1 2 3 or A B C do. Past 9, only the last digit may be written."""
    labels, count = [label.lower() for label in labels], len(labels)
    numbers = [[str(at) for at in range(first, first + count)] for first in (0, 1)]
    ways = [[*ascii_lowercase[:count]], *numbers, *([at[-1] for at in way] for way in numbers)]
    return count > 1 and labels in ways


def _unlabelled(block: list[Line]) -> list[Line]:
    """Labels are told from numbers by their look, by each other, or by being impossible numbers."""
    if len(block) > 2 and block[-1].strangers and _counts_up([*block[-1].marks]):
        block = [block[-1], *block[block[0].marks == block[-1].marks : -1]]
    head, foot = block[:1], block[-1:]
    labels = [word for line in head for word in (line.words if line.words[1:] else line.marks)]
    if len(block) < 2 or not _counts_up(labels):
        return _without_row_labels(block, None)
    body = block[1:-1] if len(block) > 3 and foot[0].marks == head[0].marks else block[1:]
    if (bare := _without_row_labels(body, len(labels))) != body or head[0].strangers:
        return bare
    if len(body[0].marks) == len(labels) and _is_edge_of_labels(head[0].marks, body[0].marks):
        return body
    return _without_row_labels(block, None)


def _without_row_labels(block: list[Line], cols: int | None) -> list[Line]:
    found = [label for line in block if (label := _LABEL.match(line.text))]
    labels = [label[1] for label in found]
    if len(found) < len(block) or not (_counts_up(labels) or _counts_up(labels[::-1])):
        return block
    rest = [Line(line.number, line.text[f.end() :]) for line, f in zip(block, found, strict=True)]
    gaps = re.findall(r"(?<=[^ ,|])[ ,|]+(?=[^ ,|])", rest[-1].text)
    set_apart = found[-1][2] not in gaps and (len(rest[-1].marks) > 1 or ":" in found[-1][2])
    if all(line.words[-1:] == [label] for line, label in zip(rest, labels, strict=True)):
        inner = [Line(line.number, line.text.rstrip(" |")[: -len(line.words[-1])]) for line in rest]
        if len(inner[0].marks) == cols or (cols is None and set_apart and len(gaps) == 1):
            return inner
    if cols is not None and len(rest[0].marks) == cols:
        return rest
    if set_apart or "".join(labels).strip("012345678") or len("".join(labels)) > len(labels):
        return rest
    beside = "".join(line.marks[:1] for line in rest)
    return rest if cols is None and _is_edge_of_labels("".join(labels), beside) else block


def _is_edge_of_labels(edge: str, beside: str) -> bool:
    """As squares, these digits could have mines only in the line beside them."""
    for at, digit in enumerate(edge):
        near = beside[max(at - 1, 0) : at + 2]
        if (
            not near.translate(AS_SQUARES).count(MINE)
            <= int(digit)
            <= sum(not mark.isdigit() for mark in near)
        ):
            return True
    if len(edge) >= _SURELY_LABELS:
        raise BadInputError(say("refused-typed-labels"))
    return False


def _squares(block: list[Line]) -> list[str]:
    """An empty place between bars or commas is kept, as a space."""
    rows = []
    for row, line in enumerate(block, 1):
        if line.strangers:
            raise BadInputError(
                say("refused-typed-square", row=row, given=quoted(line.strangers[0]))
            )
        cells = [cell.strip() for cell in re.split("[,|]", line.text.strip("|"))]
        if "||" not in line.text and len(cells) > 2 and all(len(cell) < 2 for cell in cells):
            rows.append("".join(cell or " " for cell in cells))
        elif len(line.words) in (1, len(line.marks)):
            rows.append(line.marks)
        else:
            raise BadInputError(say("refused-typed-gaps", row=row))
    if all(line.text.endswith(",") for line in block[:-1]):
        rows = [row.removesuffix(" ") for row in rows]
    if block and all(_has_hole(line) for line in block):
        raise BadInputError(say("refused-typed-gaps", row=1))
    widths = [len(row) for row in rows]
    usual = max(widths, key=widths.count, default=0)
    for row, width in enumerate(widths, 1):
        if width != usual:
            raise BadInputError(say("refused-typed-ragged", row=row, given=width, cols=usual))
    return [row.translate(AS_SQUARES) for row in rows]


def _has_hole(line: Line) -> bool:
    """Whether a gap is wide enough for a blank that was typed as a space."""
    gaps = [len(gap) for gap in re.findall(" +", line.text)] if "|" not in line.text else []
    return bool(gaps) and max(gaps) > 2 * min(gaps)
