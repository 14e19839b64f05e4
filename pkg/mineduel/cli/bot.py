"""Answer each position line on standard input with a level's move, as x,y or bomb x,y."""

from argparse import ArgumentParser, Namespace

from mineduel import bots
from mineduel.cli.options import add_seed
from mineduel.cli.reading import answers
from mineduel.library import choose


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("level", metavar="LEVEL", help=", ".join(bots.LEVELS))
    add_seed(parser)


def run(args: Namespace) -> None:
    level = bots.level_named(args.level)
    for move in answers(lambda line: str(choose(level, line, args.seed))):
        print(move, flush=True)
