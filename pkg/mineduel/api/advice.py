"""The coach's operations. They keep nothing, and decide nothing about the game."""

from typing import TypedDict

from mineduel import referee
from mineduel.coach import hints
from mineduel.coach.review import review_move
from mineduel.coach.totals import GradedMove, describe, totals
from mineduel.coach.verdict import MISTAKES, Grade
from mineduel.coach.wording import percent
from mineduel.formats.position import read_position
from mineduel.grid import set_of
from mineduel.messages import Message, say
from mineduel.session.playthrough import read_playthrough, state_before
from mineduel.session.screen import Question
from mineduel.solver.estimate import chances_or_estimate
from mineduel.view import CLOSED

_SQUARES_A_CALL = 10_000
"""Classic's moves are graded in batches of about this much field, to keep each call short."""
_FEWEST_PLAIN = 4


class Advice(TypedDict):
    """A hint in two steps: `nudge` with the numbers, then `text` with the square."""

    square: int
    because: list[int]
    nudge: list[Message]
    text: list[Message]


class Chances(TypedDict):
    """A percentage for each closed square, and what to call them."""

    percents: list[int | None]
    plain: list[int]
    """Squares away from the numbers. Their one chance is in the key, and not written on each."""
    key: list[Message]


class Marks(TypedDict):
    """What summing up needs of a graded move."""

    side: int
    chance: float
    loss: float
    hit: bool
    mistake: bool


class Graded(TypedDict):
    """A reviewed move."""

    grade: Grade
    label: Message
    text: list[Message]
    better: int | None
    outlook: float | None
    marks: Marks


def hint(question: Question) -> Advice:
    """Advice for the mover."""
    view = read_position(question["position"])
    flags = set_of(square for square in question["flags"] if square < view.grid.size)
    square, _, because, nudge, text = hints.hint(view, question["game"], flags, question["near"])
    return {"square": square, "because": list(because), "nudge": nudge, "text": text}


def chances(question: Question) -> Chances:
    """Each closed square's chance of a mine."""
    view = read_position(question["position"])
    each, exact = chances_or_estimate(view)
    shown = zip(view.cells, each, strict=True)
    percents = [percent(chance) if cell == CLOSED else None for cell, chance in shown]
    grid = view.grid
    far = grid.members(view.closed & ~grid.spread(grid.all ^ view.closed ^ view.found))
    key = [say("chances-exact" if exact else "chances-estimated")]
    if len(far) < _FEWEST_PLAIN:
        return {"percents": percents, "plain": [], "key": key}
    key.append(say("chances-elsewhere", percent=percent(each[far[0]])))
    return {"percents": percents, "plain": far, "key": key}


def grade(record: str, index: int) -> list[Graded]:
    """Some of a game's moves, from this one on."""
    game = read_playthrough(record).record
    state = state_before(record, min(index, len(game.moves)))
    batch = 1 if game.setup.game == "duel" else max(_SQUARES_A_CALL // state.grid.size, 1)
    graded: list[Graded] = []
    for move in game.moves[index : index + batch]:
        before, state = state, referee.play(state, move)
        step = review_move(before, move, state)
        verdict = step.verdict
        marks: Marks = {
            "side": step.side,
            "chance": verdict.chance,
            "loss": verdict.loss,
            "hit": step.hit,
            "mistake": verdict.grade in MISTAKES,
        }
        graded.append(
            {
                "grade": verdict.grade,
                "label": verdict.label,
                "text": [*verdict.text, *step.sequel],
                "better": verdict.better,
                "outlook": step.outlook,
                "marks": marks,
            }
        )
    return graded


def sum_up(record: str, marks: list[Marks]) -> list[list[Message]]:
    """Each side's skill and luck."""
    setup = read_playthrough(record).record.setup
    moves = [GradedMove(m["side"], m["chance"], m["loss"], m["hit"], m["mistake"]) for m in marks]
    sides = range(1 if setup.solo else 2)
    return [describe(totals(moves, side, setup.game), setup.game) for side in sides]
