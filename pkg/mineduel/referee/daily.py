"""The board that everybody gets on a UTC date. Test vectors pin it across releases."""

from mineduel.fields import FIELDS, Game
from mineduel.referee import begin
from mineduel.referee.no_guess import deal_no_guess
from mineduel.referee.rules import RULES
from mineduel.referee.state import Setup, State
from mineduel.rng import Rng

DAILY_FIELD = "medium"
DAY_ONE = 20_454
"""The first of January 2026."""

_CLIMBS_FROM = 20_850
"""Monday, the first of February 2027. Until then the rival is always the same."""
_FIRST_LEVEL, _WEEK = "hard", ("easy", "casual", "medium", "hard", "sharp", "expert", "master")
_STREAM = 0xDA117
_CLASSIC, _DUEL, _RIVAL, _PUZZLE = range(4)


def daily_setup(game: Game, day: int) -> Setup:
    """The setup for so many days after 1970 began. The person moves first."""
    field = FIELDS[game][DAILY_FIELD]
    if game == "duel":
        return Setup(game, 1, field, Rng(_STREAM, _DUEL, day).seed())
    rng = Rng(_STREAM, _CLASSIC, day)
    start = rng.below(field.grid.size)
    return Setup(game, 1, field, mines=deal_no_guess(field, start, rng.seed()), start=start)


def daily_level(game: Game, day: int) -> str | None:
    """The day's rival, in a game that has one."""
    level = _WEEK[weekday_of(day)] if day >= _CLIMBS_FROM else _FIRST_LEVEL
    return level if RULES[game, 1].sides > 1 else None


def weekday_of(day: int) -> int:
    """From 0 for Monday."""
    return (day + 3) % 7


def puzzle_rng(day: int) -> Rng:
    """What the day's puzzle is made from."""
    return Rng(_STREAM, _PUZZLE, day)


def is_daily(state: State, day: int) -> bool:
    """Whether a game is on that day's board, however it came to be."""
    game, layout = state.setup.game, state.layout
    fits = layout and state.setup.field == FIELDS[game][DAILY_FIELD]
    return bool(fits) and begin(daily_setup(game, day)).layout == layout


def daily_number(day: int) -> int:
    """What players call a day's boards."""
    return day - DAY_ONE + 1


def rival_rng(day: int, moves: int) -> Rng:
    """The same for everybody, so that the same moves meet the same replies."""
    return Rng(_STREAM, _RIVAL, day, moves)
