"""Grading moves."""

import pytest

from mineduel.coach import classic_review, duel_review
from mineduel.coach.review import review_move
from mineduel.coach.totals import GradedMove, describe, totals
from mineduel.formats.position import read_position
from mineduel.locales import english
from mineduel.referee import Move, begin, play
from support.positions import WORKED_EXAMPLE, drawn


def test_a_move_is_graded_alike_however_it_turns_out():
    layouts = [".*...", ".....", "...**"], ["....*", "*....", "*...."]
    starts, move = [begin(drawn("duel", rows, start=0)) for rows in layouts], Move("dig", 4)
    miss, hit = (review_move(state, move, play(state, move)) for state in starts)
    assert (miss.hit, hit.hit) == (False, True)
    assert (miss.verdict, miss.outlook) == (hit.verdict, hit.outlook)


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("duel", "Skill: 1 mistake, 2.0% given up a move. Luck: 1 hit, 1.0 expected."),
        ("classic", "Skill: 1 mistake in 3 risky digs. Luck: 2 hit, 2.0 expected."),
    ],
)
def test_a_sides_totals_leave_out_its_obvious_moves(game, said):
    moves = [
        GradedMove(0, 0.25, 0.04, hit=True, mistake=True),
        GradedMove(0, 0.75, 0.0, hit=False, mistake=False),
        GradedMove(0, 1.0, 0.0, hit=True, mistake=False),
        GradedMove(1, 0.5, 0.3, hit=True, mistake=True),
    ]
    assert english(*describe(totals(moves, 0, game), game)) == said


def test_a_missed_sure_mine_is_named_with_the_better_move():
    verdict = duel_review.judge(read_position(WORKED_EXAMPLE.replace(" 4 ", " 5 ")), 7)
    assert english(*verdict.text).startswith("Missed 2 sure mines.")
    assert verdict.better in (1, 3)


def test_mirror_image_moves_are_not_told_apart_by_noise():
    rows = ["." * 11] * 5
    view = read_position(f"11x11 25 0:0 {'/'.join([*rows, '.....3.....', *rows])}")
    corners, sides = (48, 50, 70, 72), (49, 59, 61, 71)
    grades = [sorted(duel_review.judge(view, s).grade for s in alike) for alike in (corners, sides)]
    assert ["best", "good", "good", "good"] in grades


@pytest.mark.parametrize(
    ("line", "square", "label", "better"),
    [
        (WORKED_EXAMPLE, 0, "Safe", None),
        (WORKED_EXAMPLE, 1, "Provable mine", 0),
        (WORKED_EXAMPLE, 7, "Needless guess", 4),
        ("2x2 1 0:0 ../11", 0, "Forced guess", None),
        ("5x2 2 0:0 1..../.....", 1, "Forced guess", 4),
    ],
)
def test_a_classic_dig_is_judged_with_what_was_safe_instead(line, square, label, better):
    verdict = classic_review.judge(read_position(line), [square])
    assert (english(verdict.label), verdict.better) == (label, better)
