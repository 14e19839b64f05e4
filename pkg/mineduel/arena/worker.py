"""One worker process, and both ends of the talk with it."""

import multiprocessing
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from typing import Generic, TypeVar

from mineduel.arena.processes import ending, kill_group
from mineduel.errors import MineDuelError

T = TypeVar("T")

_GRACE = 2.0
"""Seconds for a worker to unwind before it is killed."""

_parent: Connection | None = None
"""Set only inside a worker."""


class Worker(Generic[T]):
    """A process that runs `task` on each number that it is given."""

    def __init__(self, task: Callable[[int], T]) -> None:
        # A forked worker would keep the threads of a numpy that is already loaded.
        context = multiprocessing.get_context("spawn")
        self.pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(task, far_end), daemon=True)
        self._groups: set[int] = set()
        with far_end:  # with our copy closed, the pipe ends when the worker does
            self._process.start()

    def give(self, number: int) -> None:
        """Set it a task."""
        with suppress(OSError):  # `hear` reports a dead worker
            self.pipe.send(number)

    def hear(self) -> tuple[int, T] | None:
        """Take its next word, which may be a task's number and result."""
        try:
            kind, number, value = self.pipe.recv()
        except (EOFError, OSError):
            self._process.join(_GRACE)
            how = ending(self._process.exitcode)
            raise MineDuelError(f"A worker process {how}, so the games cannot go on.") from None
        if kind == "failed":
            raise value
        self._note(kind, number, value)
        return (number, value) if kind == "done" else None

    def ask_to_end(self) -> None:
        """Tell it to stop, without waiting."""
        self._process.terminate()

    def end(self) -> None:
        """Leave nothing of it running."""
        self._process.join(_GRACE)
        self._process.kill()
        self._process.join()
        with self.pipe, suppress(EOFError, OSError):
            while self.pipe.poll():
                self._note(*self.pipe.recv())
        for group in self._groups:
            kill_group(group)

    def _note(self, kind: str, leader: int, running: object) -> None:
        if kind == "group":
            (self._groups.add if running else self._groups.discard)(leader)


def tell_of_group(leader: int, running: bool) -> None:
    """Name a process group to the parent, which ends it if this worker is killed and cannot."""
    if _parent:
        with suppress(OSError):
            _parent.send(("group", leader, running))


def _serve(task: Callable[[int], T], parent: Connection) -> None:
    global _parent  # noqa: PLW0603
    _parent = parent
    with suppress(EOFError, OSError):  # the parent has gone
        while True:
            number = parent.recv()
            try:
                word: tuple[str, int, object] = "done", number, task(number)
            except Exception as error:  # noqa: BLE001
                error.add_note(f"In a worker: {traceback.format_exc()}")
                word = "failed", number, error
            parent.send(word)
