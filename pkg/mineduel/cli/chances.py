"""Show each closed square's exact chance of a mine."""

import json
from argparse import ArgumentParser, Namespace

from mineduel.cli.options import add_file
from mineduel.cli.reading import position_answers
from mineduel.solver.exact import closed_chances, solve
from mineduel.view import CLOSED, View


def configure(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON list a position")


def run(args: Namespace) -> None:
    texts = position_answers(args, _as_json if args.json else _as_grid)
    for count, text in enumerate(texts):
        print(f"\n{text}" if count and not args.json else text, flush=True)


def _as_json(view: View) -> str:
    return json.dumps(closed_chances(view))


def _as_grid(view: View) -> str:
    cols = view.grid.cols
    words = [
        f"{_percent(chance) if cell == CLOSED else cell:>5}"
        for cell, chance in zip(view.cells, solve(view).chances, strict=True)
    ]
    return "\n".join("".join(words[start : start + cols]) for start in range(0, len(words), cols))


def _percent(chance: float) -> str:
    """Only a sure square shows 0% or 100%."""
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
