"""Show a board or position from another program, or convert it."""

import json
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from functools import partial
from itertools import islice

from mineduel.cli.options import add_file
from mineduel.cli.reading import board_answers
from mineduel.errors import BadInputError
from mineduel.formats.boards import FORMATS, Board, Position, write_board
from mineduel.referee.layout import layout_of
from mineduel.referee.measures import bbbv, openings
from mineduel.solver.estimate import chances_or_estimate

_ONE_TO_A_FILE = ("mbf", "mine")


def configure(parser: ArgumentParser) -> None:
    add_file(parser)
    output = parser.add_mutually_exclusive_group()
    output.add_argument("--json", action="store_true", help="print one JSON object a board")
    output.add_argument("--to", choices=FORMATS, metavar="FORMAT", help=", ".join(FORMATS))


def run(args: Namespace) -> None:
    outputs: Iterable[bytes] = board_answers(args, partial(_answer, args))
    if args.to in _ONE_TO_A_FILE:
        outputs = list(islice(outputs, 2))
        if len(outputs) > 1:
            raise BadInputError(f"The {args.to} format holds one board, and here are more.")
    for output in outputs:
        if args.to:
            sys.stdout.buffer.write(output)
        else:
            print(output.decode())
        sys.stdout.flush()


def _answer(args: Namespace, board: Board | Position) -> bytes:
    if isinstance(board, Position):
        chances_or_estimate(board.view)  # refuses one that no layout fits
    if args.to:
        return write_board(board, args.to)
    return (json.dumps(_facts(board)) if args.json else _drawing(board)).encode()


def _facts(board: Board | Position) -> dict[str, object]:
    grid = board.grid if isinstance(board, Board) else board.view.grid
    facts: dict[str, object] = {"cols": grid.cols, "rows": grid.rows}
    if isinstance(board, Position):
        return facts | {"total_mines": board.view.mines, "grid": board.rows()}
    layout = layout_of(grid, board.mines)
    facts["mines"] = [grid.xy(mine) for mine in grid.members(board.mines)]
    facts |= {"bbbv": bbbv(layout), "openings": openings(layout)}
    return facts if board.start is None else facts | {"start": grid.xy(board.start)}


def _drawing(board: Board | Position) -> str:
    facts = _facts(board)
    if isinstance(board, Position):
        return "\n".join(["{cols}x{rows}, mines: {total_mines}".format(**facts), *board.rows()])
    cols, _, count = board.field
    head = "{cols}x{rows}, mines: {0}, 3BV: {bbbv}, openings: {openings}".format(count, **facts)
    start = "" if board.start is None else f", start: {board.grid.name(board.start)}"
    cells = board.grid.text(board.mines).replace("0", ".").replace("1", "*")
    return "\n".join([head + start, *(cells[at : at + cols] for at in range(0, len(cells), cols))])
