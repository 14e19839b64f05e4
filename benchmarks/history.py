"""Time a move on a new device, and on one that has played both daily boards for ten years."""

import json
from argparse import ArgumentParser
from contextlib import suppress
from statistics import median
from time import perf_counter

from mineduel.api import handle
from mineduel.errors import BadInputError
from mineduel.storage.importing import LARGEST_EXPORT
from support.device import DAY, Device, Tab

GAMES = [{"game": "classic", "field": "hard"}, {"game": "duel", "field": "big", "players": "2"}]


def aged(days: int) -> Tab:
    tab = Device().open()
    for _ in range(days):
        tab.device.now += DAY
        tab.do("daily", game="classic").win().do("daily", game="duel").win()
    return tab


def requests_of_a_game(tab: Tab, wishes: dict[str, str]) -> list[list[str]]:
    """All that the page sends for each move, from the first to the last."""
    tab.device.rng, moves = (
        Device(seed=1 + GAMES.index(wishes)).rng,
        [],
    )  # the same deal on either device
    tab.choose(**wishes)
    while not tab.state.over:
        moves.append(tab.dig(mine=wishes["game"] == "duel").requests)
    return moves


def milliseconds(requests: list[str]) -> float:
    began = perf_counter()
    for text in requests:
        handle(text)
    return 1000 * (perf_counter() - began)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=3653)
    tabs = [aged(1), aged(parser.parse_args().days)]
    print("Stored:", " and ".join(f"{len(json.dumps(t.device.storage)):,}" for t in tabs), "bytes")
    for wishes in GAMES:
        games = [requests_of_a_game(tab, wishes) for tab in tabs]
        rounds = [[[milliseconds(move) for move in game] for game in games] for _ in range(9)]
        for name, part in (("a move", slice(-1)), ("the last move", slice(-1, None))):
            new, old = (median(ms for each in rounds for ms in each[n][part]) for n in (0, 1))
            print(f"{wishes['game']}, {name}: {new:.2f} and {old:.2f} ms, {old / new:.2f} times")

    began = perf_counter()
    with suppress(BadInputError):
        tabs[0].import_data(b'{"format": "mineduel-data", "x": [' + b"[]," * (LARGEST_EXPORT // 4))
    print(f"A file of brackets near the limit is refused in {perf_counter() - began:.2f} s")


if __name__ == "__main__":
    main()
