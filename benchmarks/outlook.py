"""On fresh duels between two Experts: is the chance of winning calibrated, and is the work budget
of the solver ever reached?"""

from argparse import ArgumentParser
from functools import partial
from statistics import fmean
from typing import NamedTuple

from mineduel import bots
from mineduel.arena.workers import cores, results_of
from mineduel.bots.master.outlook import winning_chance
from mineduel.errors import TooComplexError
from mineduel.fields import FIELDS
from mineduel.referee import Setup, begin, play
from mineduel.rng import Rng
from mineduel.solver.exact import solve
from mineduel.solver.regions import WORK_BUDGET, Budget

_STREAM = 77  # apart from the seeds of training
_ONE_IN = 8


class Game(NamedTuple):
    forecasts: list[tuple[float, bool]]
    """The mover's chance at a random eighth of the moves, and whether that side won."""
    most_work: int


def _play(level: str, field: str, bombs: bool, number: int) -> Game:
    rng = Rng(_STREAM, number)
    state = begin(Setup("duel", 2, FIELDS["duel"][field], rng.seed(), number % 2, bombs=bombs))
    forecasts, most_work = [], 0
    while not state.over:
        view, budget = state.view(), Budget()
        try:
            solve(view, budget)
        except TooComplexError:
            print(f"game {number} on the {field} field needed the estimate")
        most_work = max(most_work, WORK_BUDGET - budget.left)
        if not rng.below(_ONE_IN):
            forecasts.append((winning_chance(view), state.turn))
        state = play(state, bots.choose(level, view, rng))
    return Game([(chance, side == state.winner) for chance, side in forecasts], most_work)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1000, help="on each field")
    parser.add_argument("--level", default="expert")
    parser.add_argument("--bombs", action="store_true")
    args = parser.parse_args()
    games: list[Game] = []
    for field in FIELDS["duel"]:
        with results_of(
            partial(_play, args.level, field, args.bombs), args.games, cores()
        ) as results:
            games += results
        most = max(game.most_work for game in games[-args.games :])
        print(f"{field}: the hardest position took {most / WORK_BUDGET:.1%} of the budget")

    print("\n| Forecast | Positions | Mean forecast | Won | 95% margin |")
    for fifth in range(5):
        by_game = [[f for f in game.forecasts if min(int(f[0] * 5), 4) == fifth] for game in games]
        chances, wins = zip(*(forecast for game in by_game for forecast in game), strict=True)
        # A game's positions share its result, so the game is the unit of sampling error.
        errors = [sum(won - chance for chance, won in game) for game in by_game]
        margin = 1.96 * sum(error * error for error in errors) ** 0.5 / len(wins)
        print(
            f"| {fifth * 20} to {fifth * 20 + 20}% | {len(wins)} | {fmean(chances):.1%} "
            f"| {fmean(wins):.1%} | {margin:.1%} |"
        )


if __name__ == "__main__":
    main()
