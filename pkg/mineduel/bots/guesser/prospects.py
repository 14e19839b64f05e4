"""What a guess is worth: its chance of being safe, times how well things stand if it is.

Floats are only added in plain loops, since `sum` rounds differently from one Python to the next.
"""

from typing import Literal, NamedTuple

from mineduel.bots.guesser.paths import Outcome
from mineduel.bots.guesser.signs import Sight, weighed
from mineduel.bots.guesser.survey import Survey
from mineduel.grid import Square, Squares, only

Merit = Literal["safer", "progress", "next-guess", "averts", "reveals"]
"""Why one guess is better than another."""

_MOST_TRIED = 20
"""Of the squares that prove not to be dead."""
_WORK = 90_000
"""Steps of the graph, for all the squares tried."""
_MARGIN = 0.12
"""How far below the most promising square another is still tried."""
_NO_GUESS = 0.5
"""The risk that stands in for a next guess where there is none better."""


class Prospect(NamedTuple):
    """A guess, seen one move ahead. What follows it is taken given that it is safe."""

    square: Square
    chance: float
    """Of a mine."""
    worth: float
    """Roughly in proportion to the chance of winning, among the guesses of one position."""
    dead: bool
    """Whether it can show only one number."""
    progress: float
    """The chance that it proves a square safe which may tell more."""
    onward: float
    """What the next two moves add to its worth."""
    averts: float
    """What it adds by heading off 50/50s."""
    reveals: float
    """What it adds by clearing up doubt."""
    sight: Sight


class _Sequel(NamedTuple):
    """How things stand after one outcome."""

    safe: int
    """The safe squares that may tell more."""
    risks: list[float]
    """Of the two best moves."""
    doubt: float


def best_prospect(survey: Survey, squares: list[Square]) -> Prospect:
    """The best of these squares."""
    return max(tried_of(survey, squares), key=lambda prospect: (not prospect.dead, prospect.worth))


def tried_of(survey: Survey, squares: list[Square]) -> list[Prospect]:
    """Only the most promising are looked ahead from."""
    promise = {square: _promise(survey, square) for square in squares}
    order = sorted(squares, key=lambda square: -promise[square])
    tried: list[Prospect] = []
    living = 0
    for square in order[: min(_WORK // survey.paths.size, 3 * _MOST_TRIED)]:
        if living == _MOST_TRIED or (living and promise[square] < promise[order[0]] - _MARGIN):
            break
        tried.append(prospect_of(survey, square))
        living += not tried[-1].dead
    return tried


def prospect_of(survey: Survey, square: Square) -> Prospect:
    """Look at each number that the square could show."""
    parts, outcomes = survey.paths.outcomes(square)
    sizes = [(part & survey.doubtful).bit_count() for part in parts]
    cleared = progress = first = second = plenty = 0.0
    for part, size in zip(parts, sizes, strict=True):
        chance = survey.chances[part.bit_length() // 4]
        cleared += size * chance * (1 - chance)
    for outcome in outcomes:
        safe, risks, doubt = _sequel(survey, square, parts, sizes, outcome)
        progress += outcome.share * (safe > 0)
        plenty += outcome.share * (safe > 2)
        first += outcome.share * risks[0]
        second += outcome.share * risks[1]
        cleared -= outcome.share * doubt

    site, sight = survey.site(square), Sight(first, second, plenty, cleared)
    weights = survey.weights
    gain = weighed(site, weights.site) + weighed(sight, weights.sight)
    onward = weighed(sight._replace(cleared=0), weights.sight)
    averts = site.threat * weights.site.threat
    reveals = gain - onward - averts - site.chance * weights.site.chance
    worth, dead = (1 - site.chance) * (1 + gain), len(outcomes) == 1
    return Prospect(square, site.chance, worth, dead, progress, onward, averts, reveals, sight)


def merit_of(better: Prospect, worse: Prospect) -> Merit:
    """What does most to make one guess better than the other."""
    onward: Merit = "progress" if better.progress > worse.progress + 0.05 else "next-guess"
    gains: dict[Merit, float] = {
        "safer": worse.chance - better.chance,
        onward: better.onward - worse.onward,
        "averts": better.averts - worse.averts,
        "reveals": better.reveals - worse.reveals,
    }
    return max(gains, key=gains.__getitem__)


def _promise(survey: Survey, square: Square) -> float:
    """A first impression of a square's worth, without looking ahead."""
    site = survey.site(square)
    return (1 - site.chance) * (1 + weighed(site, survey.weights.glance))


def _sequel(
    survey: Survey, square: Square, parts: list[Squares], sizes: list[int], outcome: Outcome
) -> _Sequel:
    safe = mines = 0
    doubt, risks = 0.0, [_NO_GUESS, _NO_GUESS]
    for part, size, chance in zip(parts, sizes, outcome.chances, strict=True):
        if not chance:
            safe |= part
        elif chance == 1:
            mines |= part
        else:
            doubt += size * chance * (1 - chance)
            if chance < risks[1] and part & survey.living:
                risks = sorted((risks[0], chance))
    left = survey.doubtful & ~(safe | mines | only(square))
    telling = (safe & survey.view.grid.spread(left)).bit_count() if left else 3
    return _Sequel(telling, [0.0] * min(telling, 2) + risks[: max(2 - telling, 0)], doubt)
