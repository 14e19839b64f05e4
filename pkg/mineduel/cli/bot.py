"""Answer each position line on standard input with a level's move, as x,y."""

import zlib
from argparse import ArgumentParser, Namespace
from functools import partial

from mineduel import bots
from mineduel.cli.options import add_seed
from mineduel.cli.reading import answers
from mineduel.formats.position import read_position
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", help=", ".join(bots.LEVELS))
    add_seed(parser)


def run(args: Namespace) -> None:
    level = bots.level_named(args.level)
    for move in answers(partial(_move, level, args.seed)):
        print(move, flush=True)


def _move(level: str, seed: int, line: str) -> str:
    view = read_position(line)
    chances_or_estimate(view)  # the lower levels would not notice every impossible position
    # Seeding from the position makes each answer independent of the lines before it.
    rng = Rng(seed, zlib.crc32(view.cells.encode()))
    return view.grid.name(bots.choose(level, view, rng))
