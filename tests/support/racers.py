"""Scripted players of Classic, each with at most one bad habit."""

from math import dist

from mineduel.coach.speed.reading import read, sight_of
from mineduel.fields import field_named
from mineduel.formats.record import Record
from mineduel.grid import only
from mineduel.playthrough import played_through
from mineduel.referee import Move, Setup
from mineduel.rng import Rng
from mineduel.solver.patterns import PATTERNS

CLICK_MS = 300
THINKING = {"one": 1, "1-1": 1.3, "1-2": 1.7, "1-2-1": 1.7, "set": 3, "count": 4, "guess": 3}


def raced(seed, slow_at=None, field="hard"):
    """The nearest easy square first, with no flags, and every guess lucky."""
    played, rng = (
        played_through(Record(Setup("classic", 1, field_named("classic", field), seed))),
        Rng(seed),
    )
    grid, known, safe, last = played.state.grid, 0, 0, played.state.grid.square(3, 3)
    played = played.after(Move("dig", last))

    def click(kind, square, need, extra=0):
        far = max(dist(grid.xy(last), grid.xy(square)) - 1.5, 0)
        ms = CLICK_MS * THINKING[need] * (6 if need == slow_at else 1) + extra
        ms += far * (300 if slow_at == "travel" else 40)
        return played.after(Move(kind, square, round(ms * (85 + rng.below(31)) / 100)))

    while not (state := played.state).over:
        sight = sight_of(state.view(), known)
        known, easy = sight.frontier.mines, (sight.plain | safe) & ~state.opened
        if slow_at == "flagging" and (bare := grid.members(known & ~state.flags)):
            square = grid.nearest_first(bare, last)[0]
            played, last = click("flag", square, "one"), square
            continue
        choices = grid.nearest_first(grid.members(easy or state.layout.safe & ~state.opened), last)
        square, need = choices[0], "one" if easy else "guess"
        border = () if easy else [at for at in choices if only(at) & grid.spread(state.opened)]
        if readings := {at: reading for at in border if (reading := read(sight, at, False))}:
            square = min(readings, key=lambda at: PATTERNS.index(readings[at].pattern))
            need, mines, cleared = readings[square]
            known, safe = known | mines, safe | cleared
        lost = 5000 * (slow_at == "hunting" and easy and not rng.below(25))
        played, last = click("dig", square, need, lost), square
    return played
