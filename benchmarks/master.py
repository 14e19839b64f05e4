"""Master's matches, and with --parts what each part of it is worth."""

import sys
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from statistics import fmean, stdev

from mineduel.arena import Match, entrant_named, play_match
from mineduel.arena.workers import cores, results_of
from mineduel.bots import hard
from mineduel.bots.master import MASTER, Master
from mineduel.bots.master.evaluation import evaluate, shipped
from mineduel.fields import FIELDS
from mineduel.rng import Rng

sys.path.append(str(Path(__file__).parents[1] / "training"))
from fitting import forecasts
from self_play import Pairing, play
from train_master import COUNTING_MINES

MATCHES = (
    ("hard", "medium", 1000),
    ("hard", "small", 400),
    ("hard", "big", 400),
    ("expert", "medium", 600),
)
REPORTED_SEED = 1
"""Tuning uses seeds from 100 up, and never this one."""

_ONE_MOVE = MASTER._replace(finalists=1)
PARTS = {
    "One move ahead, counting only the lead in mines": _ONE_MOVE._replace(weights=COUNTING_MINES),
    "With the fitted evaluation": _ONE_MOVE,
    "With the rival's reply: Master": MASTER,
}
_STREAM = 79  # apart from the seeds of training and tuning


def _without_luck(player: Master, field: str, number: int) -> float:
    """A game's result, less how much better each move turned out than was to be expected.

    Those surprises average zero whatever the evaluation, so this has the result's mean.
    """
    turns = play(
        Pairing((player, hard.choose), MASTER.slack), FIELDS["duel"][field], Rng(_STREAM, number)
    )
    inputs = dict(zip(turns.names, turns.inputs.T, strict=True))
    expected, reached = forecasts(turns, evaluate(shipped(), inputs))
    return float(reached[-1] - (reached - expected).sum())


def _report_parts(field: str, games: int) -> None:
    print(f"| Against Hard, {games} games, {field} field | Wins | Gain |\n|---|---|---|")
    before: list[float] = []
    for name, player in PARTS.items():
        with results_of(partial(_without_luck, player, field), games, cores()) as results:
            now = list(results)
        gains = [new - old for new, old in zip(now, before, strict=False)]
        print(
            f"| {name} | {_with_margin(now)} | {_with_margin(gains) if gains else ''} |", flush=True
        )
        before = now


def _with_margin(values: list[float]) -> str:
    return f"{100 * fmean(values):.1f} ± {196 * stdev(values) / len(values) ** 0.5:.1f}"


def _report_matches() -> None:
    print("| Master over | Field | Wins | Share | 95% interval |\n|---|---|---|---|---|")
    for rival, field, games in MATCHES:
        players = entrant_named("master"), entrant_named(rival)
        result = play_match(Match(*players, FIELDS["duel"][field], games, REPORTED_SEED))
        wins = f"{result.wins} of {games:,} | {result.wins / games:.1%}"
        interval = "{:.1%} to {:.1%}".format(*result.interval)
        print(f"| {rival.title()} | {field.title()} | {wins} | {interval} |", flush=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--parts", action="store_true")
    parser.add_argument("--field", default="small", choices=FIELDS["duel"], help="for --parts")
    parser.add_argument("--games", type=int, default=1500, help="for --parts")
    args = parser.parse_args()
    if args.parts:
        _report_parts(args.field, args.games)
    else:
        _report_matches()


if __name__ == "__main__":
    main()
