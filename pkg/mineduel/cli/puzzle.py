"""Make puzzles from real games, one a line."""

import json
import secrets
from argparse import ArgumentParser, Namespace

from mineduel.cli.options import whole_number
from mineduel.formats.position import write_position
from mineduel.lessons.kinds import HARDEST, KINDS
from mineduel.rng import Rng

_MOST_PUZZLES = 1_000_000


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--kind", required=True, choices=KINDS, help="what is to be found")
    add("--seed", type=int, metavar="N", help="default: a fresh one")
    add("--count", type=whole_number(1, _MOST_PUZZLES), default=1, metavar="N", help="default: 1")
    add("--json", action="store_true", help="print one JSON object a puzzle, with its answers")


def run(args: Namespace) -> None:
    from mineduel.lessons.maker import make  # other commands do without the referee

    rng = Rng(secrets.randbits(128) if args.seed is None else args.seed)
    for _ in range(args.count):
        view, kind, answers, difficulty = make(args.kind, 1 + rng.below(HARDEST), rng)
        line, squares = write_position(view), [view.grid.xy(square) for square in answers]
        whole = {"position": line, "kind": kind, "answers": squares, "difficulty": difficulty}
        print(json.dumps(whole) if args.json else line, flush=True)
