"""Do both sides end with the same records, whatever the network loses and whenever they crash?"""

import sys
from argparse import ArgumentParser

from support.lossy import records_of_match


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=500, help="each of two games")
    games = resigned = 0
    for seed in range(parser.parse_args().matches):
        host, guest = records_of_match(seed)
        if host != guest or len(host) != 2:
            sys.exit(f"With seed {seed}, the host has {host} and the guest {guest}.")
        games += len(host)
        resigned += sum("resigned" in record for record in host.values())
    print(f"Both sides agree on all {games:,} games, of which {resigned:,} were resigned.")


if __name__ == "__main__":
    main()
