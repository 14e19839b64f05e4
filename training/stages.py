"""Work that is saved as it is finished, so that training can be stopped and resumed."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

T = TypeVar("T")

FOLDER = Path(__file__).parents[1] / ".cache" / "training"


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
