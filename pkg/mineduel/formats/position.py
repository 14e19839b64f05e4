"""The position line: `COLSxROWS MINES MOVER:RIVAL row/row/...`."""

import re

from mineduel.errors import BadInputError, quoted
from mineduel.grid import grid_of
from mineduel.view import FOUND, View

_NUMBER = "([0-9]{1,6})"
_PARTS = {
    "size": (f"{_NUMBER}[xX]{_NUMBER}", "COLSxROWS"),
    "count of mines": (_NUMBER, "a whole number"),
    "score": (f"{_NUMBER}:{_NUMBER}", "MOVER:RIVAL"),
}
_HEAD = re.compile(r"\s+".join(pattern for pattern, _ in _PARTS.values()) + r"\s+(?=\S)")
_STRANGER = re.compile(r"[^0-8.*/]")


def read_position(line: str) -> View:
    """The view that a position line describes."""
    if not isinstance(line, str):
        raise BadInputError(f"a position must be text, not {type(line).__name__}")
    line = line.lstrip("\ufeff").strip()
    head = _HEAD.match(line)
    if not head:
        raise _bad_head(line)
    cols, rows, mines, mover, rival = map(int, head.groups())
    grid = grid_of(cols, rows)
    body = line[head.end() :]
    cells = body.replace("/", "")
    if not body.isascii() or cells.encode().translate(None, b"012345678.*"):
        raise _bad_cell(body)
    if (len(cells), len(body), body[cols :: cols + 1]) != (
        grid.size,
        grid.size + rows - 1,
        "/" * (rows - 1),
    ):
        raise _bad_shape(body.split("/"), cols, rows)
    found = cells.count(FOUND)
    if found > mines:
        raise BadInputError(f"{found} mines are shown as found, but the field has only {mines}")
    if mover + rival not in (0, found):
        raise BadInputError(f"the score {mover}:{rival} does not add up to the {found} found mines")
    return View(grid, mines, cells, (mover, rival))


def write_position(view: View) -> str:
    """A view as a position line."""
    cols, rows = view.grid.cols, view.grid.rows
    body = "/".join(view.cells[y * cols : (y + 1) * cols] for y in range(rows))
    return f"{cols}x{rows} {view.mines} {view.scores[0]}:{view.scores[1]} {body}"


def _bad_head(line: str) -> BadInputError:
    parts = line.split(maxsplit=3)
    if len(parts) == 4:
        for part, (name, (pattern, form)) in zip(parts, _PARTS.items(), strict=False):
            if not re.fullmatch(pattern, part):
                return BadInputError(f"the {name} must be {form}, not {quoted(part)}")
    return BadInputError(
        f"a position has four parts, COLSxROWS MINES MOVER:RIVAL row/row/..., not {len(parts)}"
    )


def _bad_cell(body: str) -> BadInputError:
    stranger = _STRANGER.findall(body)[0]
    row = body.count("/", 0, body.index(stranger)) + 1
    return BadInputError(f"row {row} holds {quoted(stranger)}; squares are . or * or 0 to 8")


def _bad_shape(lines: list[str], cols: int, rows: int) -> BadInputError:
    if len(lines) != rows:
        return BadInputError(f"the size says {rows} rows, but there are {len(lines)}")
    row, text = next((row, text) for row, text in enumerate(lines, 1) if len(text) != cols)
    return BadInputError(f"row {row} has {len(text)} squares, but the size says {cols}")
