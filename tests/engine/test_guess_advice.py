"""The hint, the review and the puzzles agree on a Classic guess, and say why it is the best."""

import pytest

from mineduel.bots.guesser import best_guess
from mineduel.coach.classic_review import judge
from mineduel.coach.hints import hint
from mineduel.fields import Field
from mineduel.formats.position import read_position
from mineduel.lessons.course import LESSONS
from mineduel.lessons.puzzles import puzzle_of
from mineduel.locales import english
from mineduel.solver.exact import solve
from support.guesses import forced_guesses
from support.positions import lattice

ENDGAME = "9x7 15 0:0 1.2.12.20/112112.20/000013320/11002..31/.2002..../.21134.../111.2...."
PROGRESS = "9x7 15 0:0 ........./..2....../..2122.../..1001.../..1122.../..1....../........."
AVERTS = "9x7 15 0:0 111012.../1.101..../111023.../00002..../11114..../..1....../1112....."
DEAD = "9x7 15 0:0 1111...../1.112..../33201..../..201..../..201..../.4211..../........."
FIFTY_FIFTY = "9x7 15 0:0 ...2001../13.20012./01111111./11101.22./2.2122.../........./........."


@pytest.mark.parametrize(
    ("line", "square", "words"),
    [
        (ENDGAME, 43, "is 50%, against 25%. With perfect play it wins 38% of the time"),
        (PROGRESS, 2, "a little riskier than the safest: its chance of a mine is 11%, against 9%"),
        (PROGRESS, 2, "it is sure to prove another square safe"),
        (AVERTS, 59, "can head off a 50/50"),
        (DEAD, 58, "is 11%, against 4%. The safest square can show only one number"),
        (FIFTY_FIFTY, 0, "a 50/50 that no other square can ever settle"),
    ],
)
def test_a_hint_says_why_it_passes_over_the_safest_square(line, square, words):
    advice = hint(read_position(line), "classic")
    assert advice.square == square
    assert words in english(*advice.text)


@pytest.mark.parametrize(
    ("line", "safest", "words"),
    [
        (ENDGAME, 52, "wins 38% of the time, and the ringed one 31%"),
        (PROGRESS, 13, "safe 100% of the time, and the ringed one 44%"),
        (AVERTS, 24, "can head off a 50/50"),
        (DEAD, 57, "could show only one number"),
    ],
)
def test_a_review_does_not_take_the_safest_square_for_the_best(line, safest, words):
    chances = solve(view := read_position(line)).chances
    assert chances[safest] == min(chances[square] for square in view.closed_squares())
    verdict = judge(view, [safest])
    assert (verdict.grade, verdict.better) == ("inaccuracy", best_guess(view).square)
    assert words in english(*verdict.text)


def test_putting_off_a_fifty_fifty_for_a_good_guess_is_no_fault():
    assert judge(read_position(FIFTY_FIFTY), [47]).grade == "good"


def test_a_position_too_tangled_to_count_is_judged_by_its_estimate():
    view = read_position(lattice(60))
    advice = hint(view, "classic")
    assert "an estimated" in english(*advice.text)
    assert judge(view, [advice.square]).grade == "good"


def test_a_hinted_guess_is_never_marked_down_and_answers_its_puzzle():
    views, puzzles = forced_guesses(Field(8, 6, 14), 15), 0
    for view in views:
        square = hint(view, "classic").square
        verdict = judge(view, [square])
        assert (square, verdict.grade, verdict.better) == (best_guess(view).square, "good", None)
        if puzzle := puzzle_of(view, "guess"):
            puzzles += 1
            assert square in puzzle.answers
            assert judge(view, [puzzle.answers[-1]]).better is None
    assert 10 < puzzles < len(views)


def test_the_lessons_teach_the_guessers_squares():
    steps = [step for lesson in LESSONS.values() for step in lesson if step.task == "guess"]
    assert steps
    assert all(best_guess(step.view).square in step.answers for step in steps)
