"""Work that is saved as it is finished, so that training can be stopped and resumed."""

import pickle
from argparse import ArgumentParser, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from mineduel.arena.workers import cores

T = TypeVar("T")

FOLDER = Path(__file__).parents[1] / ".cache" / "training"


def options(name: str, about: str | None, out: Path) -> Namespace:
    """A training command's. `keep` is a folder for this run alone."""
    parser = ArgumentParser(description=about)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--scale", type=float, default=1.0, help="times the games in each round")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--keep", type=Path, default=FOLDER, help="where to save its progress")
    parser.add_argument("--out", type=Path, default=out, help="default: over the shipped weights")
    args = parser.parse_args()
    args.keep /= f"{name}-{args.seed}-{args.scale}"
    return args


def kept(path: Path, make: Callable[[], T]) -> T:
    """What an earlier run left at this path, or else what `make` gives."""
    if not path.exists():
        made, draft = make(), path.with_suffix(".draft")
        path.parent.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(pickle.dumps(made))
        draft.replace(path)
        return made
    found: T = pickle.loads(path.read_bytes())
    return found
