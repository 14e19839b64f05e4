"""Deal Classic boards, one a line, as MBF hex."""

import re
import secrets
from argparse import ArgumentParser, Namespace

from mineduel.cli.options import whole_number
from mineduel.errors import BadInputError, quoted
from mineduel.fields import FIELDS, field_named
from mineduel.formats.boards import Board, mbf
from mineduel.referee.layout import deal_classic
from mineduel.referee.no_guess import deal_no_guess
from mineduel.rng import Rng

_MOST_BOARDS = 10_000_000


def configure(parser: ArgumentParser) -> None:
    add = parser.add_argument
    fields = f"{', '.join(FIELDS['classic'])}, or a size such as 30x16/99"
    add("--field", required=True, metavar="F", help=fields)
    add("--start", required=True, metavar="X,Y", help="the first dig, counted from 0")
    add("--no-guess", action="store_true", help="only boards that logic clears from there")
    add("--seed", type=int, metavar="N", help="default: a fresh one")
    add("--count", type=whole_number(1, _MOST_BOARDS), default=1, metavar="N", help="default: 1")


def run(args: Namespace) -> None:
    field = field_named("classic", args.field.lower())
    if not (place := re.fullmatch(r"\s*([0-9]{1,6})\s*,\s*([0-9]{1,6})\s*", args.start)):
        raise BadInputError(f"the start must be X,Y, such as 4,4, not {quoted(args.start)}")
    start = field.grid.square(int(place[1]), int(place[2]))
    rng = Rng(secrets.randbits(128) if args.seed is None else args.seed)
    for _ in range(args.count):
        if args.no_guess:
            mines = deal_no_guess(field, start, rng.seed())
        else:
            mines = deal_classic(field, start, rng).mines
        print(mbf.write_hex(Board(field.grid, mines)))
