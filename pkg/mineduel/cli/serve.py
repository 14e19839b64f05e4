"""Play the game in a browser, served from this computer."""

from argparse import ArgumentParser, Namespace

from mineduel.cli.options import add_site_options, whole_number

DEFAULT_PORT = 8000


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--port",
        type=whole_number(0, 65_535),
        default=DEFAULT_PORT,
        metavar="N",
        help="0 for any free one; default: %(default)s",
    )
    parser.add_argument("--no-open", action="store_true", help="do not open a browser")
    add_site_options(parser)


def run(args: Namespace) -> None:
    from mineduel.site import serve  # the other commands start sooner without it

    serve(args.port, not args.no_open, args.relays, args.stock_runtime)
