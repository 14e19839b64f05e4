"""Share numbered tasks among processes."""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from multiprocessing.connection import wait
from typing import TypeVar

from mineduel.arena.signals import ignoring_ctrl_c, unwinding_when_stopped
from mineduel.arena.worker import Worker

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
    """`task(0)`, `task(1)`, ... in order. Leaving the block ends the workers.

    A worker that dies is an error. `multiprocessing.Pool` would wait for its task for ever.
    """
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
        workers: list[Worker[T]] = []
        stack.callback(_end, workers)
        with ignoring_ctrl_c():
            workers.extend(Worker(task) for _ in range(min(jobs, count)))
        yield _in_order(workers, count)


def _in_order(workers: list[Worker[T]], count: int) -> Iterator[T]:
    numbers = iter(range(count))
    for worker in workers:
        worker.give(next(numbers))
    busy: dict[object, Worker[T]] = {worker.pipe: worker for worker in workers}
    done: dict[int, T] = {}
    for wanted in range(count):
        while wanted not in done:
            for pipe in wait([worker.pipe for worker in busy.values()]):
                if finished := busy[pipe].hear():
                    done.update([finished])
                    if (number := next(numbers, None)) is None:
                        del busy[pipe]
                    else:
                        busy[pipe].give(number)
        yield done.pop(wanted)


def _end(workers: list[Worker[T]]) -> None:
    for worker in workers:
        worker.ask_to_end()
    for worker in workers:
        worker.end()
