"""Being told to stop must unwind the stack, or workers and outside bots would be left running."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from types import FrameType

_Handler = Callable[[int, FrameType | None], None] | signal.Handlers

_STOPS = [number for number in signal.Signals if number.name in ("SIGTERM", "SIGHUP")]


def unwinding_when_stopped() -> AbstractContextManager[None]:
    """Turn a request to stop into `SystemExit`. One that is ignored, as under nohup, stays so."""
    heeded = [number for number in _STOPS if signal.getsignal(number) == signal.SIG_DFL]
    return _handling(heeded, lambda number, _: sys.exit(128 + number))


def ignoring_ctrl_c() -> AbstractContextManager[None]:
    """Processes started meanwhile inherit this, and leave Ctrl-C to their parent."""
    return _handling([signal.SIGINT], signal.SIG_IGN)


@contextmanager
def _handling(numbers: list[signal.Signals], handler: _Handler) -> Iterator[None]:
    allowed = threading.current_thread() is threading.main_thread()
    before = {number: signal.signal(number, handler) for number in numbers if allowed}
    try:
        yield
    finally:
        for number, earlier in before.items():
            signal.signal(number, earlier)
