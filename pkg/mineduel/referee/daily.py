"""The board that everybody gets on a UTC date. Test vectors pin it across releases."""

from mineduel.fields import FIELDS, Game
from mineduel.referee import begin
from mineduel.referee.no_guess import deal_no_guess
from mineduel.referee.state import Setup, State
from mineduel.rng import Rng

DAILY_FIELD, DAILY_LEVEL = "medium", "hard"

_DAY_ONE = 20_454
"""The first of January 2026."""
_STREAM = 0xDA117
_CLASSIC, _DUEL, _RIVAL = range(3)


def daily_setup(game: Game, day: int) -> Setup:
    """The setup for so many days after 1970 began. The person moves first."""
    field = FIELDS[game][DAILY_FIELD]
    if game == "duel":
        return Setup(game, 1, field, Rng(_STREAM, _DUEL, day).seed())
    rng = Rng(_STREAM, _CLASSIC, day)
    start = rng.below(field.grid.size)
    return Setup(game, 1, field, mines=deal_no_guess(field, start, rng.seed()), start=start)


def is_daily(state: State, day: int) -> bool:
    """Whether a game is on that day's board, however it came to be."""
    game, layout = state.setup.game, state.layout
    fits = layout and state.setup.field == FIELDS[game][DAILY_FIELD]
    return bool(fits) and begin(daily_setup(game, day)).layout == layout


def daily_number(day: int) -> int:
    """What players call a day's boards."""
    return day - _DAY_ONE + 1


def rival_rng(day: int, moves: int) -> Rng:
    """The same for everybody, so that the same moves meet the same replies."""
    return Rng(_STREAM, _RIVAL, day, moves)
