"""Ending another process, and saying how one ended."""

import os
import signal
import subprocess
import sys
from contextlib import suppress


def kill_group(leader: int) -> None:
    """Kill a process that leads its own group, with all that it started."""
    if sys.platform == "win32":
        command = ["taskkill", "/F", "/T", "/PID", str(leader)]
        subprocess.run(command, capture_output=True, check=False)
    else:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(leader, signal.SIGKILL)


def ending(status: int | None) -> str:
    """What became of a process whose output has ended. None is the status of one still running."""
    if status is None:
        return "closed its output"
    return f"was ended by signal {-status}" if status < 0 else f"exited with status {status}"
