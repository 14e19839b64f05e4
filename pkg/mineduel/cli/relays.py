"""Try relays as the page does, and say which work."""

import sys
from argparse import ArgumentParser, Namespace

from mineduel.distance.relays import complaint, read_relays, trouble_in
from mineduel.errors import quoted
from mineduel.locales import english

_NONE_WORKS = 1


def configure(parser: ArgumentParser) -> None:
    about = "wss:// addresses; default: those that a site ships with"
    parser.add_argument("relays", nargs="*", metavar="URL", help=about)


def run(args: Namespace) -> None:
    from mineduel.site.relays import site_relays  # the other commands start sooner without these
    from mineduel.site.trial import refusals_of

    refusals = refusals_of(read_relays(",".join(args.relays) or site_relays(None)))
    for relay, refusal in refusals.items():
        said = f" It said {quoted(refusal)}." * (refusal not in ("unreachable", "withholds"))
        cause = english(complaint(relay, trouble_in(refusal))) + said
        print(f"{relay} fails: {cause}" if refusal else f"{relay} works")
    if all(refusals.values()):
        sys.exit(_NONE_WORKS)
