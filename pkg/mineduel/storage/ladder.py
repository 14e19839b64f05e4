"""Stars and rated games against the cast. The rating follows from those, so copies merge."""

from typing import TypedDict

from mineduel import referee
from mineduel.bots import RATINGS
from mineduel.playthrough import Playthrough
from mineduel.solver.estimate import chances_or_estimate
from mineduel.solver.frontier import frontier_of

MOST_STARS = 3
GAMES_KEPT = 200
"""By then the rating has forgotten where it began."""
FIRST_RATING = 700
COMMITTED_AFTER = 3
"""Of the player's moves. From then on, a rated game that is left counts as lost."""
_FIRST_STEP, _LAST_STEP, _SPREAD = 64, 24, 400


class Rated(TypedDict):
    """A game with no help."""

    at: int
    level: str
    won: bool
    left: bool
    """Whether it only counts as lost until it is finished."""


class Ladder(TypedDict):
    """As it is stored."""

    stars: dict[str, int]
    """By level."""
    games: dict[str, Rated]
    """By id, oldest first."""


UNCLIMBED: Ladder = {"stars": {}, "games": {}}


def merged(ours: Ladder, theirs: Ladder) -> Ladder:
    """The most stars, and each game's first ending."""
    stars = dict(sorted([*ours["stars"].items(), *theirs["stars"].items()]))
    both = [*ours["games"].items(), *theirs["games"].items()]
    both.sort(key=lambda pair: (pair[1]["left"], pair[1]["at"], pair[1]["won"]), reverse=True)
    games = sorted(dict(both).items(), key=lambda pair: (pair[1]["at"], pair[0]))
    return {"stars": stars, "games": dict(games[-GAMES_KEPT:])}


def ratings(ladder: Ladder) -> dict[str, tuple[int, int]]:
    """By game, Elo's rating before and after it. The first games move it furthest."""
    value, course = float(FIRST_RATING), {}
    for number, (name, game) in enumerate(ladder["games"].items()):
        if game["level"] in RATINGS:
            expected = 1 / (1 + 10 ** ((RATINGS[game["level"]] - value) / _SPREAD))
            after = value + max(_FIRST_STEP - 2 * number, _LAST_STEP) * (game["won"] - expected)
            course[name], value = (round(value), round(after)), after
    return course


def rating(ladder: Ladder) -> int:
    """As it stands."""
    return next((after for _, after in reversed(ratings(ladder).values())), FIRST_RATING)


def is_rated(played: Playthrough) -> bool:
    """Whether it is against the cast, and so far with no help."""
    return bool(played.record.level) and played.record.standing == "counted"


def is_at_stake(played: Playthrough) -> bool:
    """Whether leaving it now would count as a loss."""
    own = sum(move.side == 0 for move in played.effects)
    return is_rated(played) and own >= COMMITTED_AFTER and not played.state.over


def stars_for(played: Playthrough) -> int:
    """One for a win, two for one with no help, and three if no sure mine was passed over."""
    record = played.record
    if not record.level or played.state.winner != 0 or record.standing == "practice":
        return 0
    return 1 if record.standing == "assisted" else MOST_STARS - _passed_over_a_mine(played)


def _passed_over_a_mine(played: Playthrough) -> bool:
    state = referee.begin(played.record.setup)
    for move in played.record.moves:
        view = state.view()
        digs = state.turn == 0 and move.kind == "dig"
        if digs and move.square not in view.grid.members(frontier_of(view).mines):
            chances = chances_or_estimate(view)[0]
            if chances[move.square] < 1 and any(chances[at] == 1 for at in view.closed_squares()):
                return True
        state = referee.play(state, move)
    return False
