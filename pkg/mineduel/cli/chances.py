"""Show each closed square's exact chance of a mine."""

import json
from argparse import ArgumentParser, Namespace

import mineduel
from mineduel.cli.options import add_file
from mineduel.cli.reading import answers
from mineduel.formats.position import read_position
from mineduel.solver.exact import solve
from mineduel.view import CLOSED


def configure(parser: ArgumentParser) -> None:
    add_file(parser)
    parser.add_argument("--json", action="store_true", help="print one JSON list a position")


def run(args: Namespace) -> None:
    for count, text in enumerate(answers(args.file, _as_json if args.json else _as_grid)):
        print(f"\n{text}" if count and not args.json else text, flush=True)


def _as_json(line: str) -> str:
    return json.dumps(mineduel.chances(line))


def _as_grid(line: str) -> str:
    view = read_position(line)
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
