"""The parts of argument parsing that commands share."""

from argparse import Action, ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from typing import NoReturn

from mineduel.errors import BadInputError, quoted

_LONGEST_TIMEOUT = 86_400


class Parser(ArgumentParser):
    """Reports a mistake in one line, like any other bad input."""

    def error(self, message: str) -> NoReturn:
        raise BadInputError(f"{message} (see {self.prog} --help)")


class ShowVersion(Action):
    """Looks the version up only when asked, since that is slow."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> NoReturn:
        from importlib.metadata import PackageNotFoundError, version

        try:
            print("mineduel", version("mineduel"))
        except PackageNotFoundError:
            print("mineduel (not installed)")
        parser.exit()


def add_file(parser: ArgumentParser) -> None:
    """An optional FILE and total of mines, for `cli.reading`."""
    parser.add_argument("file", nargs="?", metavar="FILE", help="default: standard input")
    parser.add_argument(
        "--mines", type=whole_number(0, 10_000), metavar="N", help="a typed position's total"
    )


def add_seed(parser: ArgumentParser) -> None:
    """`--seed N`."""
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="default: 0")


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """The type of an option that takes a whole number in this range."""

    def read(text: str) -> int:
        try:
            if least <= (number := int(text)) <= most:
                return number
        except ValueError:
            pass
        raise ArgumentTypeError(f"must be a whole number, {least} to {most}, not {quoted(text)}")

    return read


def seconds(text: str) -> float:
    """The type of an option that takes a time limit."""
    try:
        if 0 < (limit := float(text)) <= _LONGEST_TIMEOUT:
            return limit
    except ValueError:
        pass
    raise ArgumentTypeError(f"must be seconds, above 0 and up to a day, not {quoted(text)}")


def add_site_options(parser: ArgumentParser) -> None:
    parser.add_argument("--stock-runtime", action="store_true", help="ship Pyodide uncut")
    parser.add_argument(
        "--relays",
        metavar="URLS",
        help="for duels at a distance: wss:// addresses joined by commas, or none",
    )
