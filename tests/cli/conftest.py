import io
import os
import subprocess
import sys

import pytest

from mineduel.cli import main


@pytest.fixture
def run(monkeypatch, capsys):
    """Run a command in this process; give its status, output and errors."""

    def run(*args, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        return main([str(arg) for arg in args]), *capsys.readouterr()

    return run


@pytest.fixture
def start():
    """Start a command as a process with three pipes, buffered as a user's would be."""
    processes = []

    def start(*args):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        env = os.environ | {"PYTHONUNBUFFERED": ""}
        command = [sys.executable, "-m", "mineduel", *args]
        processes.append(subprocess.Popen(command, env=env, start_new_session=True, **pipes))
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()
