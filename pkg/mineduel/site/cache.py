"""Keep the results of slow build steps, each under the hash of its inputs."""

import os
import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from mineduel.site.files import Files, fingerprint
from mineduel.site.sources import INSTALLED, ROOT


def cache_folder() -> Path:
    if chosen := os.environ.get("MINEDUEL_CACHE"):
        return Path(chosen).resolve()
    if not INSTALLED:
        return ROOT / ".cache"
    user_cache = os.environ.get("XDG_CACHE_HOME") or os.environ.get("LOCALAPPDATA")
    return Path(user_cache or Path.home() / ".cache") / "mineduel"


@contextmanager
def cache_lock() -> Iterator[None]:
    """Make builds take turns. The system drops the lock if its holder is killed."""
    cache_folder().mkdir(parents=True, exist_ok=True)
    with (cache_folder() / "lock").open("a") as file:
        if sys.platform == "win32":
            import msvcrt

            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
        else:
            import fcntl

            fcntl.flock(file, fcntl.LOCK_EX)
        yield


def cached(step: str, inputs: Files, make: Callable[[Path], None]) -> Path:
    """The folder that `make` fills for these inputs. Call and read it under `cache_lock`."""
    home = cache_folder() / f"step-{step}"
    result = home / fingerprint(inputs)
    if not result.is_dir():
        draft = home / "draft"
        shutil.rmtree(draft, ignore_errors=True)
        draft.mkdir(parents=True)
        make(draft)
        for earlier in set(home.iterdir()) - {draft}:  # only a step's latest result is kept
            shutil.rmtree(earlier)
        draft.rename(result)  # last, so that an interrupted step is never taken for a result
    return result
