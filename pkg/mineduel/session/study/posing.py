"""Making a position into something to solve."""

from contextlib import suppress

from mineduel.bombs import may_throw
from mineduel.errors import BadInputError, TooComplexError, quoted
from mineduel.fields import Game
from mineduel.formats.position import write_position
from mineduel.lessons.kinds import KINDS, Kind
from mineduel.lessons.puzzles import Puzzle, puzzle_of
from mineduel.messages import say
from mineduel.schema import checked
from mineduel.session.activity import Source, Study
from mineduel.solver.estimate import chances_or_estimate
from mineduel.storage.learning import Posed
from mineduel.view import FOUND, View

_SOUGHT: dict[Game, tuple[Kind, ...]] = {"duel": ("mine",), "classic": ("safe", "guess")}


def study_of(posed: Posed, source: Source | None = None) -> Study:
    """Before any answer. With no source, it is somebody's position."""
    source = source or {"kind": "given", "board": None}
    return checked(Study, {"kind": "study", "posed": posed, "source": source})


def of_puzzle(puzzle: Puzzle) -> Posed:
    """A puzzle, in the form that a tab keeps."""
    view, kind, answers, difficulty = puzzle
    position = write_position(view)
    return {"position": position, "task": kind, "answers": [*answers], "difficulty": difficulty}


def as_asked(view: View, kind: str) -> Posed:
    """With no kind, the position's own. A kind to which it has no answer is refused."""
    if not kind:
        return as_it_stands(view, "duel" if FOUND in view.cells else "classic")
    for known in KINDS:
        if known == kind:
            if puzzle := puzzle_of(view, known):
                return of_puzzle(puzzle)
            raise BadInputError(say("refused-puzzle-unanswerable", kind=kind))
    raise BadInputError(say("refused-puzzle-kind", names=", ".join(KINDS), given=quoted(kind)))


def as_it_stands(view: View, game: Game) -> Posed:
    """What a player of this game should look for: an exact answer if there is one."""
    chances, _ = chances_or_estimate(view)  # refuses a position that no layout fits
    seeks_mines = "mine" in _SOUGHT[game]
    if all(chances[square] == (not seeks_mines) for square in view.closed_squares()):
        raise BadInputError(say("refused-no-mine-left" if seeks_mines else "refused-no-safe-left"))
    with suppress(TooComplexError):
        for kind in () if may_throw(view) else _SOUGHT[game]:
            if puzzle := puzzle_of(view, kind):
                return of_puzzle(puzzle)
    return {"position": write_position(view), "task": game, "answers": [], "difficulty": 0}
