"""Write the game as a static site."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from mineduel.cli.options import add_site_options
from mineduel.errors import MineDuelError


def configure(parser: ArgumentParser) -> None:
    parser.add_argument("directory", type=Path, nargs="?", metavar="DIR", help="where to write it")
    parser.add_argument(
        "--zip", nargs="?", const="", metavar="FILE", help="write a zip; default: DIR.zip"
    )
    parser.add_argument("--portal", action="store_true", help="be the whole game in a frame too")
    parser.add_argument("--url", help="where it will be hosted, for the picture in link previews")
    add_site_options(parser)


def run(args: Namespace) -> None:
    from mineduel.site import write_site  # the other commands start sooner without it

    directory, archive = args.directory, Path(args.zip) if args.zip else None
    if args.zip == "":
        name = f"{directory.resolve() if directory else 'mine-duel'}"
        directory, archive = None, Path(f"{name.removesuffix('.zip')}.zip")
    if not (directory or archive):
        raise MineDuelError("Name a DIR to write the site to, or give --zip.")
    write_site(directory, args.url, args.relays, args.stock_runtime, args.portal, archive)
