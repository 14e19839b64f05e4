"""Every error that Mine Duel raises on purpose. Each message is written for a person."""

from importlib import import_module

from mineduel.messages import Message, say


class MineDuelError(Exception):
    """The base of all our errors. Only one that no page can show may be given as plain English."""

    def __init__(self, problem: Message | str = "") -> None:
        super().__init__(problem)
        self._problem = problem

    @property
    def message(self) -> Message:
        """What to tell a player."""
        if isinstance(self._problem, dict):
            return self._problem
        return say("fault", cause=str(self._problem))

    def __str__(self) -> str:
        if not isinstance(self._problem, dict):
            return str(self._problem)
        try:
            # The browser has no catalogue, and its build would run an import statement.
            locales = import_module("mineduel.locales")
        except ModuleNotFoundError:
            return "{id} {args}".format_map(self._problem)
        return str(locales.english(self._problem))


class BadInputError(MineDuelError, ValueError):
    """Text or data that cannot be read, or a value outside its range."""


class NewerVersionError(BadInputError):
    """Data written by a later release, which must be kept as it is."""


class IllegalMoveError(MineDuelError, ValueError):
    """A move that the rules do not allow now."""


class NeedsConsentError(MineDuelError):
    """Something would be lost. The message asks whether to go on all the same."""


class ImpossiblePositionError(MineDuelError, ValueError):
    """A position that no layout of mines fits."""


class TooComplexError(MineDuelError):
    """Counting a position's layouts would pass the work budget."""


class TooDenseError(MineDuelError):
    """No layout that needs no guess was found within the work allowed."""


def quoted(value: object) -> str:
    """Show someone's input inside a message, on one short line."""
    text = repr(value)
    return text if len(text) <= 40 else f"{text[:37]}..."
