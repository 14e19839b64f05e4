"""Write the game as a static site."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mineduel.cli.options import add_site_options


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("directory", type=Path, metavar="DIR", help="where to write it")
    parser.add_argument("--url", help="where it will be hosted, for the picture in link previews")
    add_site_options(parser)


def run(args: Namespace) -> None:
    from mineduel.site import write_site  # the other commands start sooner without it

    write_site(args.directory, args.url, args.relays, args.stock_runtime)
