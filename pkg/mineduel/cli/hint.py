"""Suggest a square for each position, and say why."""

import json
from argparse import ArgumentParser, Namespace
from functools import partial

from mineduel.cli.options import add_file
from mineduel.cli.reading import position_answers
from mineduel.coach.hints import hint
from mineduel.fields import FIELDS
from mineduel.view import View


def configure(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--game", choices=FIELDS, default="duel", help="default: %(default)s")
    parser.add_argument("--json", action="store_true", help="print one JSON object a position")


def run(args: Namespace) -> None:
    for text in position_answers(args, partial(_answer, args)):
        print(text, flush=True)


def _answer(args: Namespace, view: View) -> str:
    from mineduel.locales import english  # slow to load, and other commands do without it

    grid, (square, kind, because, _, sentences) = view.grid, hint(view, args.game)
    text = english(*sentences)
    if args.json:
        numbers = [grid.xy(place) for place in because]
        return json.dumps(
            {"square": grid.xy(square), "kind": kind, "because": numbers, "text": text}
        )
    marked = f" Marked: {' '.join(map(grid.name, because))}." if because else ""
    return f"{grid.name(square)} {kind}: {text}{marked}"
