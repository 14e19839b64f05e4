"""Suggest a square for each position line, and say why."""

import json
from argparse import ArgumentParser, Namespace
from functools import partial

from mineduel.cli.options import add_file
from mineduel.cli.reading import answers
from mineduel.coach.hints import hint
from mineduel.fields import FIELDS
from mineduel.formats.position import read_position


def configure(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--game", choices=FIELDS, default="duel", help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help="print one JSON object a position")


def run(args: Namespace) -> None:
    for text in answers(args.file, partial(_answer, args)):
        print(text, flush=True)


def _answer(args: Namespace, line: str) -> str:
    from mineduel.locales import english  # slow to load, and other commands do without it

    view = read_position(line)
    grid, (square, kind, because, _, sentences) = view.grid, hint(view, args.game)
    text = english(*sentences)
    if args.json:
        numbers = [grid.xy(place) for place in because]
        return json.dumps(
            {"square": grid.xy(square), "kind": kind, "because": numbers, "text": text}
        )
    marked = f" Marked: {' '.join(map(grid.name, because))}." if because else ""
    return f"{grid.name(square)} {kind}: {text}{marked}"
