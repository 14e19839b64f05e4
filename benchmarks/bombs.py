"""Does Master throw well? It plays two other Masters, which differ only in their use of a bomb."""

from argparse import ArgumentParser

from mineduel.arena import Match, entrant_named, play_match
from mineduel.bombs import may_throw, richest
from mineduel.bots.master import MASTER
from mineduel.grid import Square
from mineduel.moves import Move
from mineduel.rng import Rng
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import View

REPORTED_SEED = 1


def never_throws(view: View, rng: Rng, _last: Square | None) -> Move:
    """It knows that it will not, and that its rival may."""
    return MASTER(view._replace(bombs=view.bombs and (0, view.bombs[1])), rng)


def throws_at_once(view: View, rng: Rng, _last: Square | None) -> Move:
    if may_throw(view):
        return Move("bomb", richest(view, chances_or_estimate(view)[0])[0][1])
    return MASTER(view, rng)


RIVALS = {"never": never_throws, "at-once": throws_at_once}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rivals", nargs="*", default=list(RIVALS), help=", ".join(RIVALS))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=REPORTED_SEED)
    parser.add_argument("--jobs", type=int)
    args = parser.parse_args()
    print(
        f"| A Master that throws | Master's wins in {args.games:,} | 95% interval |\n|---|---|---|"
    )
    for name in args.rivals:
        players = entrant_named("master"), RIVALS[name]
        result = play_match(
            Match(*players, games=args.games, seed=args.seed, bombs=True), args.jobs
        )
        interval = "{:.1%} to {:.1%}".format(*result.interval)
        print(f"| {name} | {result.wins:,} | {interval} |", flush=True)


if __name__ == "__main__":
    main()
