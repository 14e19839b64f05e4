"""Checks what the coach's sentences state against the position, by counting of its own."""

from contextlib import suppress

from mineduel.bots.guesser.comparison import winning_chances
from mineduel.errors import ImpossiblePositionError
from mineduel.grid import set_of
from mineduel.solver.exact import solve
from mineduel.solver.listing import count_layouts
from mineduel.solver.proofs import proved_by
from mineduel.view import CLOSED, FOUND

# Advice whose claim is a model's opinion, and words that claim nothing of the board.
OPINIONS = (
    *("why-", "hint-hands", "hint-harmless", "hint-flood", "guess-star-", "review-cost", "wrong"),
    *("guess-pocket", "guess-averts", "guess-next", "guess-reveals", "guess-progress"),
    *("guess-lively", "guess-sure", "hint-count", "proof-pattern", "proof-granted"),
)


def rounds_to(percent, chance):
    return abs(percent - 100 * chance) <= 0.5001 or percent == (1 if chance < 0.01 else 99)


class Claims:
    """A position, the square that is spoken of, and what is marked."""

    def __init__(self, view, square, because=(), starred=None, after=None):
        self.view, self.square, self.because, self.starred = view, square, [*because], starred
        self.after, self.chances = after, solve(view).chances
        self.chance, self.closed = (
            self.chances[square],
            [*map(self.chances.__getitem__, view.closed_squares())],
        )

    def around(self, place, cell=CLOSED):
        return {at for at in self.view.grid.neighbours[place] if self.view.cells[at] == cell}

    def digit(self, place):
        return int(self.view.cells[place])

    def lacking(self, place):
        return self.digit(place) - len(self.around(place, FOUND))

    def layouts_showing(self, number):
        with suppress(ImpossiblePositionError):
            return count_layouts(solve(self.view.showing(self.square, str(number))))
        return 0

    def numbers(self, square=None):
        own = self if square is None else Claims(self.view, square)
        return [number for number in range(9) if own.layouts_showing(number)]

    def proves(self, square, mine):
        return square in self.view.grid.members(proved_by(self.view, set_of(self.because), mine))

    def counts(self, square, mine):
        return solve(self.view, using=set_of(self.because)).chances[square] == mine

    def haul(self, aim=None):
        """What a bomb finds on average."""
        grid = self.view.grid
        x, y = grid.xy(self.square if aim is None else aim)
        x, y = max(min(x, grid.cols - 3), 2), max(min(y, grid.rows - 3), 2)
        closed = ((at, *grid.xy(at)) for at in self.view.closed_squares())
        return sum(self.chances[at] for at, i, j in closed if abs(i - x) <= 2 >= abs(j - y))

    def wins(self):
        return winning_chances(self.view, 2000)

    def sure(self, view=None):
        view = view or self.view
        return [at for at in view.closed_squares() if solve(view).chances[at] == 1]

    def check(self, messages):
        """Gives the ids of those that stated a fact."""
        checked = []
        for message in messages:
            name, args = message["id"], message["args"]
            if claim := CLAIMS.get(name):
                assert claim(self, **args), (message, self.view, self.square, self.because)
                checked.append(name)
            else:
                assert name.startswith(OPINIONS), f"{name} needs a claim"
        return checked


def _pair(c, near, far):
    """The two numbers, as the sentence names them."""
    one, other = c.because if c.square in c.around(c.because[0]) else c.because[::-1]
    sides = {"left": (0, -1), "right": (0, 1), "upper": (1, -1), "lower": (1, 1)}
    for named, place, partner in ((near, one, other), (far, other, one)):
        assert named["args"]["number"] == c.digit(place)
        if (side := named["args"]["side"]) != "none":
            axis, sign = sides[side]
            assert sign * (c.view.grid.xy(place)[axis] - c.view.grid.xy(partner)[axis]) > 0
    return one, other


def _two_mine(c, near, far, lacking, most=0):
    one, other = _pair(c, near, far)
    own = c.around(one) - c.around(other)
    return (c.lacking(one), c.lacking(other), len(own)) == (lacking, most, lacking - most)


def _two_safe(c, near, far, lacking=None, room=0, mines=None):
    one, other = _pair(c, near, far)
    away = len(c.around(other) - c.around(one))
    if mines is not None:
        return mines == c.lacking(other) == len(c.around(other)) and mines - away == c.lacking(one)
    return (away, c.lacking(one), c.lacking(other) - away) == (room, lacking, lacking)


def _one_mine(c, number, lacking=None):
    [place] = c.because
    return (c.digit(place), c.lacking(place)) == (number, len(c.around(place))) and (
        c.lacking(place) == (lacking or number)
    )


def _by_count(mine):
    return lambda c, numbers, left: (
        c.chance == mine and numbers == len(c.because) and left <= c.view.mines_left
    )


def _odds(c, percent, **_):
    return rounds_to(percent, c.chance)


def _is_waiting(c):
    return not c.chance and len(shown := c.numbers()) == 1 and shown != [0]


def _handed(c, mines):
    return len(c.sure(c.after)) == mines


def _would_hand(c, number, mines):
    return len(c.sure(c.view.showing(c.square, str(number)))) == mines


def _blank(c, percent):
    return rounds_to(percent, c.layouts_showing(0) / count_layouts(solve(c.view)))


def _beside(c):
    return [at for at in c.view.grid.neighbours[c.square] if c.view.cells[at].isdigit()]


CLAIMS = {
    "review-bomb-odds": lambda c, mines: abs(mines - c.haul()) <= 0.0501,
    "right-bomb": lambda c: max(map(c.haul, range(c.view.grid.size))) < c.haul() + 0.25,
    "wrong-bomb": lambda c: max(map(c.haul, range(c.view.grid.size))) > c.haul(),
    "hint-sure-mine": lambda c: c.chance == 1,
    "hint-safe-square": lambda c: c.chance == 0,
    "hint-no-sure-mine": lambda c: 1 not in c.closed,
    "hint-can-wait": lambda c: 1 not in c.closed and not c.chance,
    "hint-guess-forced": lambda c: 0 not in c.closed,
    "hint-look": lambda c, numbers: (
        numbers == len(c.because) and c.proves(c.square, bool(c.chance))
    ),
    "hint-look-and-count": lambda c, numbers: numbers == len(c.because),
    "hint-look-beside": lambda c, numbers: numbers == len(c.because) and c.because == _beside(c),
    "hint-look-away": lambda c: not _beside(c),
    "hint-wait": _is_waiting,
    "hint-pass": lambda c: not c.chance,
    "hint-best-guess": _odds,
    "hint-likelier": lambda c, percent: rounds_to(percent, max(c.closed)),
    "proof-one-mine": _one_mine,
    "proof-one-more-mine": _one_mine,
    "proof-one-safe": lambda c, number: (
        [(c.digit(n), c.lacking(n)) for n in c.because] == [(number, 0)]
    ),
    "proof-blank-safe": lambda c: [c.digit(place) for place in c.because] == [0],
    **dict.fromkeys(("proof-two-mine-met", "proof-two-mine", "proof-two-more-mine"), _two_mine),
    **dict.fromkeys(("proof-two-safe-full", "proof-two-safe-inside", "proof-two-safe"), _two_safe),
    "proof-others-mine": lambda c, number: (
        number in map(c.digit, _beside(c)) and c.proves(c.square, True)
    ),
    "proof-others-safe": lambda c, number: (
        number in map(c.digit, _beside(c)) and c.proves(c.square, False)
    ),
    "proof-set-mine": lambda c, numbers: numbers == len(c.because) and c.proves(c.square, True),
    "proof-set-safe": lambda c, numbers: numbers == len(c.because) and c.proves(c.square, False),
    "proof-all-placed": lambda c: c.closed.count(1) == c.view.mines_left,
    "proof-all-found": lambda c: not c.view.mines_left,
    "proof-all-needed": lambda c, left: set(c.closed) == {1} and left <= len(c.closed),
    **dict.fromkeys(("proof-count-mine", "proof-exact-count-mine"), _by_count(1)),
    **dict.fromkeys(("proof-count-safe", "proof-exact-count-safe"), _by_count(0)),
    "guess-safest": lambda c, percent: _odds(c, percent) and rounds_to(percent, min(c.closed)),
    **dict.fromkeys(
        ("guess-little-riskier", "guess-riskier"),
        lambda c, percent, lowest: _odds(c, percent) and rounds_to(lowest, min(c.closed)),
    ),
    "guess-fifty-fifty": lambda c: c.chance == 0.5,
    "guess-safe-or-fifty-fifty": _odds,
    "guess-endgame": lambda c, percent: not (w := c.wins()) or rounds_to(percent, max(w.values())),
    "guess-outlook": lambda c, risk, percent: (
        _odds(c, risk) and rounds_to(percent, c.wins()[c.square])
    ),
    "guess-star-odds": lambda c, percent: rounds_to(percent, c.chances[c.starred]),
    "guess-star-safer": lambda c, percent: rounds_to(percent, c.chances[c.starred]),
    "right-guess": lambda c: c.wins()[c.square] == max(c.wins().values()),
    "wrong-guess": lambda c: c.wins()[c.square] < max(c.wins().values()),
    "right-wait": lambda c, number: c.numbers() == [number],
    "wrong-wait": lambda c, least, most: (
        least < most and c.numbers()[:: len(c.numbers()) - 1] == [least, most]
    ),
    "wrong-wait-blank": lambda c: not c.chance and c.numbers() == [0],
    "right-likeliest": lambda c, percent: _odds(c, percent) and c.chance == max(c.closed),
    "wrong-likeliest": lambda c, percent: _odds(c, percent) and c.chance < max(c.closed),
    "right-flood": _blank,
    "wrong-flood": _blank,
    "wrong-unsure": lambda c, percent: 0 < c.chance < 1 and _odds(c, percent),
    "wrong-odds": _odds,
    "wrong-sure-mine": lambda c: c.chance == 1,
    "wrong-sure-safe": lambda c: c.chance == 0,
    "review-proved": lambda c: not c.chance,
    "review-odds": _odds,
    "review-known-safe": lambda c: not c.chance,
    "review-waited": _is_waiting,
    "review-nothing-safe": lambda c: 0 not in c.closed,
    "review-missed": lambda c, mines: c.closed.count(1) == mines and c.chances[c.starred] == 1,
    "review-star-safe": lambda c: not c.chances[c.starred],
    "review-star-best-guess": lambda c, percent: rounds_to(percent, c.chances[c.starred]),
    "review-star-proved": lambda c: c.proves(c.starred, False),
    "review-star-counted": lambda c: not c.chances[c.starred],
    "review-hit-mine": lambda c: c.chance > 0,
    "review-found-mine": lambda c: c.after.cells[c.square] == FOUND,
    "review-handed": _handed,
    "review-flood-handed": lambda c, mines: c.after.cells[c.square] == "0" and _handed(c, mines),
    "review-flood-harmless": lambda c: c.after.cells[c.square] == "0" and _handed(c, 0),
    "review-hit-but": _would_hand,
    "review-missed-but": lambda c, number, mines: _handed(c, 0) and _would_hand(c, number, mines),
    **dict.fromkeys(
        ("why-likelier", "why-less-likely"),
        lambda c, starred, played: _odds(c, played) and rounds_to(starred, c.chances[c.starred]),
    ),
    "why-wait": lambda c: len(c.numbers(c.starred)) == 1 and not c.chances[c.starred],
    "why-pass": lambda c: not c.chances[c.starred],
    "why-guess-first": lambda c, percent: rounds_to(percent, c.chances[c.starred]),
    "why-not-likeliest": lambda c, percent: rounds_to(percent, max(c.closed)),
    "why-beside-mine": lambda c: bool(c.around(c.starred, FOUND)),
    "why-rival-close": lambda c, mines: c.view.scores[1] + mines == c.view.mines // 2 + 1,
}
