"""Outside bots: programs that read a position line and answer `x,y` or `bomb x,y`.

Each game has a fresh process. Nothing then carries over from one game to the next, so the result
does not depend on how the games are shared among workers.
"""

import re
import subprocess
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from threading import Thread
from typing import IO, NamedTuple, cast

from mineduel.arena.processes import ending, kill_group
from mineduel.arena.signals import unwinding_when_stopped
from mineduel.arena.worker import tell_of_group
from mineduel.errors import BadInputError, IllegalMoveError, quoted
from mineduel.formats.position import write_position
from mineduel.grid import Square
from mineduel.moves import Move
from mineduel.rng import Rng
from mineduel.view import View

DEFAULT_TIMEOUT = 5.0

_LONGEST_ANSWER = 200
_ANSWER = re.compile(r"(bomb\s+)?(-?[0-9]+)\s*,\s*(-?[0-9]+)", re.IGNORECASE)
_EXIT_WAIT = 0.5


class Program(NamedTuple):
    """How to start an outside bot."""

    command: tuple[str, ...]
    timeout: float = DEFAULT_TIMEOUT
    """Seconds for each answer. The first includes start-up."""


@contextmanager
def running(program: Program) -> Iterator[Callable[[View, Rng, Square | None], Move]]:
    """The program as a player for one game. It ends afterwards, with all that it started."""
    bot = _Bot(program)
    with unwinding_when_stopped():
        try:
            yield bot.choose
        finally:
            bot.stop()


class _Bot:
    def __init__(self, program: Program) -> None:
        self._program = program
        self._process: subprocess.Popen[bytes] | None = None

    def choose(self, view: View, _rng: Rng, _last: Square | None) -> Move:
        answer = self._ask(write_position(view))
        if not (move := _ANSWER.fullmatch(answer)):
            raise IllegalMoveError(f"it answered {quoted(answer)}, which is not x,y")
        try:
            return Move("bomb" if move[1] else "dig", view.grid.square(int(move[2]), int(move[3])))
        except BadInputError as error:
            raise IllegalMoveError(error.message) from None

    def stop(self) -> None:
        if not (process := self._process):
            return
        kill_group(process.pid)
        tell_of_group(process.pid, running=False)
        with process:  # closes the pipes and waits
            process.kill()

    def _start(self) -> subprocess.Popen[bytes]:
        pipe = subprocess.PIPE
        try:
            return subprocess.Popen(
                self._program.command, bufsize=0, stdin=pipe, stdout=pipe, start_new_session=True
            )
        except OSError as error:
            raise IllegalMoveError(f"it could not be started: {error.strerror}") from None

    def _ask(self, line: str) -> str:
        if not (process := self._process):
            process = self._process = self._start()
            tell_of_group(process.pid, running=True)
        answers: list[bytes] = []
        # Either pipe can block for ever, and only a thread can wait on one on every system.
        asking = Thread(target=lambda: answers.append(_exchange(process, line)), daemon=True)
        asking.start()
        asking.join(timeout := self._program.timeout)
        if not answers:
            raise IllegalMoveError(f"it gave no answer in {timeout:g} s; does it flush each line?")
        if not answers[0]:
            raise IllegalMoveError(f"it {_ending(process)} without answering")
        return answers[0].decode("utf-8-sig", "replace").strip()


def _exchange(process: subprocess.Popen[bytes], line: str) -> bytes:
    # A program that has already ended may have left an answer, so read even if writing fails.
    with suppress(OSError, ValueError):
        cast(IO[bytes], process.stdin).write(f"{line}\n".encode())
    with suppress(OSError, ValueError):
        return cast(IO[bytes], process.stdout).readline(_LONGEST_ANSWER)
    return b""


def _ending(process: subprocess.Popen[bytes]) -> str:
    with suppress(subprocess.TimeoutExpired):
        process.wait(_EXIT_WAIT)
    return ending(process.returncode)
