"""Giving the field over to a position."""

from contextlib import suppress

from mineduel.errors import BadInputError, IllegalMoveError, TooComplexError, quoted
from mineduel.fields import Game
from mineduel.formats.position import write_position
from mineduel.lessons.kinds import KINDS, Kind
from mineduel.lessons.puzzles import Puzzle, puzzle_of
from mineduel.messages import say
from mineduel.session.context import Session
from mineduel.session.study.model import Posed, Study
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import CLOSED, FOUND, View


def begin(session: Session, posed: Posed) -> Study:
    """The caller adds where it came from."""
    study: Study = {
        "posed": posed,
        "flags": [],
        "board": None,
        "link": "",
        "stage": "open",
        "taps": [],
        "remark": None,
        "wrong": False,
        "brush": "1",
        "lesson": None,
        "run": None,
        "mistakes": None,
    }
    session.tab["study"], session.tab["review"] = study, None
    return study


def current(session: Session) -> Study:
    """The position on the field."""
    if not (study := session.tab["study"]):
        raise IllegalMoveError(say("refused-not-now"))
    return study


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
    chances_or_estimate(view)  # refuses a position that no layout fits
    kinds: tuple[Kind, ...] = ("mine",) if game == "duel" else ("safe", "guess")
    with suppress(TooComplexError):
        for kind in kinds if CLOSED in view.cells else ():
            if puzzle := puzzle_of(view, kind):
                return of_puzzle(puzzle)
    return {"position": write_position(view), "task": game, "answers": [], "difficulty": 0}
