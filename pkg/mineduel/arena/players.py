"""Entrants by name: a level, or `cmd:COMMAND`."""

import os
import shlex
import shutil
from functools import partial

from mineduel import bots
from mineduel.arena.game import Entrant
from mineduel.arena.outside import DEFAULT_TIMEOUT, Program
from mineduel.errors import BadInputError, quoted

_OUTSIDE = "cmd:"


def entrant_named(name: str, timeout: float = DEFAULT_TIMEOUT) -> Entrant:
    """The entrant of this name. The timeout is for an outside bot's every answer."""
    if name in bots.LEVELS:
        return partial(bots.choose, name)
    if not name.startswith(_OUTSIDE):
        levels = ", ".join(bots.LEVELS)
        raise BadInputError(f"a player must be one of {levels} or cmd:COMMAND, not {quoted(name)}")
    command = _words(name.removeprefix(_OUTSIDE))
    if not command:
        raise BadInputError("cmd: must be followed by a command")
    if not shutil.which(command[0]):
        raise BadInputError(f"there is no program {quoted(command[0])} that can be run")
    return Program(command, timeout)


def _words(command: str) -> tuple[str, ...]:
    try:
        # Where a backslash separates folders, it must not act as an escape.
        return tuple(shlex.split(command.replace("\\", "\\\\") if os.name == "nt" else command))
    except ValueError as error:
        cause = str(error).lower()
        raise BadInputError(f"the command {quoted(command)} cannot be read: {cause}") from None
