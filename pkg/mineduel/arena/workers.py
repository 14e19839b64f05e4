"""Share numbered tasks among processes."""

import multiprocessing
import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from mineduel.arena.signals import ignoring_ctrl_c, unwinding_when_stopped

T = TypeVar("T")

_BLAS_THREADS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)


def cores() -> int:
    """How many cores this process may use."""
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


@contextmanager
def results_of(task: Callable[[int], T], count: int, jobs: int) -> Iterator[Iterator[T]]:
    """`task(0)`, `task(1)`, ... in order. Leaving the block ends the workers."""
    with ExitStack() as stack:
        # Every core already has a game to play, so numpy's own threads would only collide.
        for name in _BLAS_THREADS:
            if name not in os.environ:
                os.environ[name] = "1"
                stack.callback(os.environ.pop, name)
        if jobs == 1:
            yield map(task, range(count))
            return
        stack.enter_context(unwinding_when_stopped())
        with ignoring_ctrl_c():
            # A forked worker would keep the threads of a numpy that is already loaded.
            pool = stack.enter_context(multiprocessing.get_context("spawn").Pool(min(jobs, count)))
        yield pool.imap(task, range(count))
