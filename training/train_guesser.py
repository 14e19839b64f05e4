"""Train the Classic guesser's weights from nothing.

Each round tries the guesses that look best by the weights so far, and fits new ones to how they
compare. Run it again after a stop, and it goes on from the last trials that it saved.
"""

from argparse import Namespace
from functools import partial
from pathlib import Path

import numpy as np
from stages import kept, options
from trials import Trial, trials_of

from mineduel.arena.workers import results_of
from mineduel.bots.guesser import weights as shipped
from mineduel.bots.guesser.signs import Sight, Site, Weights
from mineduel.fields import FIELDS
from mineduel.rng import Rng
from mineduel.solver.arrays import Array

ROUNDS = (1000, 3000, 10_000)
"""Games on the hard field."""
GAMES_A_SAVE = 500

_STREAM = 2000  # apart from the seeds of every reported game
_SETTLING = 3


def game_of(weights: Weights, stream: tuple[int, int, int], number: int) -> list[list[Trial]]:
    """The trials of one game, by position."""
    seed, stage, first = stream
    rng = Rng(_STREAM, seed, stage, first + number)
    return list(trials_of(FIELDS["classic"]["hard"], weights, rng))


def positions_of(stage: int, weights: Weights, args: Namespace) -> list[list[Trial]]:
    """A round's trials, by position."""
    wanted = round(ROUNDS[stage] * args.scale)

    def played(first: int) -> list[list[Trial]]:
        task = partial(game_of, weights, (args.seed, stage, first))
        with results_of(task, min(wanted - first, GAMES_A_SAVE), args.jobs) as games:
            return [position for game in games for position in game]

    return [
        position
        for first in range(0, wanted, GAMES_A_SAVE)
        for position in kept(args.keep / f"{stage}-{first}.trials", partial(played, first))
    ]


def fit(positions: list[list[Trial]]) -> Weights:
    """By least squares, taking a guess to win `base × (1 + signs · weights)` if it is safe.

    The base belongs to the position, so only the differences within a position tell.
    """
    owner = np.arange(len(positions)).repeat([len(position) for position in positions])
    trials = [trial for position in positions for trial in position]
    signs = np.array([(*trial.site, *trial.sight) for trial in trials], np.float64)
    wins = np.array([trial.winning for trial in trials])

    def usual(values: Array) -> Array:
        means: Array = (np.bincount(owner, values) / np.bincount(owner))[owner]
        return means

    apart = signs - np.column_stack([usual(column) for column in signs.T])
    weights = np.zeros(signs.shape[1])
    for _ in range(_SETTLING):
        base = usual(wins) / (1 + usual(signs @ weights))
        weights = np.linalg.lstsq(apart.T @ (apart * base[:, None]), apart.T @ wins)[0]
    seen = len(Site._fields)
    glance = np.linalg.lstsq(apart[:, :seen], apart @ weights)[0]
    glance, weights = glance.round(4).tolist(), weights.round(4).tolist()
    return Weights(Site(*glance), Site(*weights[:seen]), Sight(*weights[seen:]))


def as_source(weights: Weights) -> str:
    """A module, so that the browser reads no file for so few numbers."""
    lines = ['"""Written by training/train_guesser.py."""', ""]
    lines += ["from mineduel.bots.guesser.signs import Sight, Site, Weights", ""]
    lines.append("WEIGHTS = Weights(")
    for name, part in weights._asdict().items():
        values = (f"        {sign}={weight}," for sign, weight in part._asdict().items())
        lines += [f"    {name}={type(part).__name__}(", *values, "    ),"]
    return "\n".join([*lines, ")", ""])


def main() -> None:
    args = options("guesser", __doc__, Path(shipped.__file__))
    weights, positions = Weights(), list[list[Trial]]()
    for stage in range(len(ROUNDS)):
        positions += positions_of(stage, weights, args)
        weights = fit(positions)
        print(f"Round {stage + 1} of {len(ROUNDS)}, {len(positions):,} positions: {weights}")
    args.out.write_text(as_source(weights), "utf-8")


if __name__ == "__main__":
    main()
