"""Every error that Mine Duel raises on purpose. Each message is written for a person."""


class MineDuelError(Exception):
    """The base of all our errors."""


class BadInputError(MineDuelError, ValueError):
    """Text or data that cannot be read, or a value outside its range."""


class NewerVersionError(BadInputError):
    """Data written by a later release, which must be kept as it is."""


class IllegalMoveError(MineDuelError, ValueError):
    """A move that the rules do not allow now."""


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
