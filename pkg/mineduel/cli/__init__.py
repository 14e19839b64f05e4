"""The `mineduel` command.

To add a subcommand, write a module with a one-line docstring, `configure(parser)` and `run(args)`,
and list it in `_COMMANDS`. It reports bad input by raising one of our errors.
"""

import os
import sys
from collections.abc import Sequence

from mineduel.cli import arena, board, bot, chances, deal, hint, puzzle, relays, replay, serve, site
from mineduel.cli.options import Parser, ShowVersion
from mineduel.errors import MineDuelError

_COMMANDS = (chances, hint, bot, arena, deal, puzzle, board, replay, serve, site, relays)

_BAD_INPUT = 2
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command line and give its exit status."""
    try:
        args = _parser().parse_args(argv)
        args.run(args)
        sys.stdout.flush()
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        _drop_output()
        return _PIPE_CLOSED
    except MineDuelError as error:
        return _refuse(str(error))
    except OSError as error:
        cause = error.strerror or str(error)
        return _refuse(f"{error.filename}: {cause}" if error.filename else cause)
    return 0


def _parser() -> Parser:
    parser = Parser(prog="mineduel", description="Minesweeper as a duel and as the classic game.")
    parser.add_argument("--version", action=ShowVersion, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", required=True)
    for module in _COMMANDS:
        name = module.__name__.rpartition(".")[2]
        command = commands.add_parser(name, help=module.__doc__, description=module.__doc__)
        module.configure(command)
        command.set_defaults(run=module.run)
    return parser


def _refuse(message: str) -> int:
    try:
        sys.stdout.flush()
    except OSError:
        _drop_output()
    print("mineduel:", *message.splitlines(), file=sys.stderr)
    return _BAD_INPUT


def _drop_output() -> None:
    """Python flushes once more on its way out, and would complain of the same failure."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
