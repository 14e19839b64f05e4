"""The position line: `COLSxROWS MINES MOVER:RIVAL row/row/...`, and with bombs `bombs=1:1`."""

import re

from mineduel.errors import BadInputError, quoted
from mineduel.grid import grid_of
from mineduel.messages import say
from mineduel.view import FOUND, View

_NUMBER = "([0-9]{1,6})"
_SIZE, _SCORE = f"{_NUMBER}[xX]{_NUMBER}", f"{_NUMBER}:{_NUMBER}"
_HEAD = re.compile(rf"{_SIZE}\s+{_NUMBER}\s+{_SCORE}\s+(?=\S)")
_BOMBS = re.compile("bombs=([01]):([01])", re.IGNORECASE)
_STRANGER = re.compile(r"[^0-8.*/]")


def read_position(line: str) -> View:
    """The view that a position line describes."""
    if not isinstance(line, str):
        raise BadInputError(say("refused-position-type", type=type(line).__name__))
    line = line.lstrip("\ufeff").strip()
    head = _HEAD.match(line)
    if not head:
        raise _bad_head(line)
    cols, rows, mines, mover, rival = map(int, head.groups())
    grid = grid_of(cols, rows)
    body, bombs = _with_bombs(line[head.end() :])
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
        raise BadInputError(say("refused-position-found", found=found, mines=mines))
    if mover + rival not in (0, found):
        raise BadInputError(say("refused-position-sum", score=f"{mover}:{rival}", found=found))
    return View(grid, mines, cells, (mover, rival), bombs)


def write_position(view: View) -> str:
    """A view as a position line."""
    cols, rows = view.grid.cols, view.grid.rows
    body = "/".join(view.cells[y * cols : (y + 1) * cols] for y in range(rows))
    bombs = " bombs={}:{}".format(*view.bombs) if view.bombs else ""
    return f"{cols}x{rows} {view.mines} {view.scores[0]}:{view.scores[1]} {body}{bombs}"


def _with_bombs(text: str) -> tuple[str, tuple[int, int] | None]:
    *rows, last = text.rsplit(maxsplit=1)
    if not (rows and last.lower().startswith("bombs")):
        return text, None
    if not (bombs := _BOMBS.fullmatch(last)):
        raise BadInputError(say("refused-position-bombs", given=quoted(last)))
    return rows[0], (int(bombs[1]), int(bombs[2]))


def _bad_head(line: str) -> BadInputError:
    parts = line.split(maxsplit=3)
    if len(parts) == 4:
        size, mines, score, _ = parts
        if not re.fullmatch(_SIZE, size):
            return BadInputError(say("refused-position-size", given=quoted(size)))
        if not re.fullmatch(_NUMBER, mines):
            return BadInputError(say("refused-position-mines", given=quoted(mines)))
        if not re.fullmatch(_SCORE, score):
            return BadInputError(say("refused-position-score", given=quoted(score)))
    return BadInputError(say("refused-position-parts", parts=len(parts)))


def _bad_cell(body: str) -> BadInputError:
    stranger = _STRANGER.findall(body)[0]
    row = body.count("/", 0, body.index(stranger)) + 1
    return BadInputError(say("refused-position-square", row=row, given=quoted(stranger)))


def _bad_shape(lines: list[str], cols: int, rows: int) -> BadInputError:
    if len(lines) != rows:
        return BadInputError(say("refused-position-rows", rows=rows, given=len(lines)))
    row, text = next((row, text) for row, text in enumerate(lines, 1) if len(text) != cols)
    return BadInputError(say("refused-position-row", row=row, given=len(text), cols=cols))
