"""Grading moves, and saying why another was better."""

import pytest

from mineduel.coach import classic_review, duel_review
from mineduel.coach.reasons import Option, why_better
from mineduel.coach.review import review_move
from mineduel.coach.totals import accuracy, describe, worst_first
from mineduel.coach.verdict import Miss
from mineduel.formats.position import read_position
from mineduel.locales import english
from mineduel.referee import Move, begin, judge
from support.positions import WORKED_EXAMPLE, drawn
from support.records import marks


def reviewed(state, square):
    move = Move("dig", square)
    return review_move(state, *judge(state, move))


def test_a_move_is_graded_alike_however_it_turns_out():
    layouts = [".*...", ".....", "...**"], ["....*", "*....", "*...."]
    miss, hit = (reviewed(begin(drawn("duel", rows, start=0)), 4) for rows in layouts)
    assert (miss.marks["hit"], hit.marks["hit"]) == (False, True)
    assert (miss.verdict, miss.marks["before"]) == (hit.verdict, hit.marks["before"])


@pytest.mark.parametrize(
    ("game", "share", "decisions", "luck"),
    [
        ("duel", 0.5, 3, "Guesses found 1 mine, where average luck finds 1.0."),
        ("classic", 0.625, 4, "The chance of surviving both guesses was 19%."),
    ],
)
def test_a_sides_totals_leave_out_what_took_no_decision(game, share, decisions, luck):
    said = f"Of {decisions} decisions, 1 was a mistake and 1 was an inaccuracy. {luck}"
    own = [
        marks("blunder", chance=0.25, hit=True),
        marks("inaccuracy", chance=0.75),
        marks("best", chance=1.0, hit=True),
        marks("good"),
        marks("note"),
    ]
    assert (accuracy(own, game), english(*describe(own, game))) == (share, said)
    assert accuracy(own[-1:], game) is None


def test_faults_are_listed_worst_first():
    moves = [
        marks("inaccuracy", loss=0.06),
        marks("mistake", loss=0.05),
        marks("blunder", side=1),
        marks("good", loss=0.01),
        marks("mistake", loss=0.08),
    ]
    assert worst_first(moves, [0]) == [4, 1, 0]


def test_a_missed_sure_mine_is_named_with_the_better_move():
    verdict = duel_review.judge(read_position(WORKED_EXAMPLE.replace(" 4 ", " 5 ")), Move("dig", 7))
    assert english(*verdict.text).startswith("The move passed over 2 sure mines")
    assert verdict.better == 3


def test_mirror_image_moves_are_not_told_apart_by_noise():
    rows = ["." * 11] * 5
    view = read_position(f"11x11 25 0:0 {'/'.join([*rows, '.....3.....', *rows])}")
    corners, sides = (48, 50, 70, 72), (49, 59, 61, 71)
    grades = [
        sorted(duel_review.judge(view, Move("dig", s)).grade for s in alike)
        for alike in (corners, sides)
    ]
    assert ["best", "good", "good", "good"] in grades


def test_a_move_in_a_lost_game_is_not_graded():
    view = read_position(f"10x10 31 0:15 {'*' * 10}/{'*' * 5}{'.' * 5}/{'/'.join(['.' * 10] * 8)}")
    assert english(duel_review.judge(view, Move("dig", 99)).label) == "The game was all but decided"


def option(chance=0.2, handed=0.0, flood=0.0, beside_mine=False, waits=False, misses=()):
    return Option(chance, handed, flood, beside_mine, waits, list(misses))


def miss(chance=0.8, mines=(), guess=0.25, waits=0):
    return Miss(1, chance, mines, guess, waits)


LEAKY = {"handed": 0.5, "misses": [miss(0.5, (3,))]}


@pytest.mark.parametrize(
    ("starred", "played", "score", "likeliest", "said"),
    [
        (option(0.41), option(0.2), "0:0", 0.41, "likelier to be a mine: 41% against 20%."),
        (
            option(beside_mine=True),
            option(handed=0.6, flood=0.15),
            "0:0",
            0.2,
            "floods 15% of the time, which hands over about 4 mines. The starred one touches a",
        ),
        (
            option(handed=0.1, flood=0.02),
            option(handed=0.6, flood=0.15),
            "0:0",
            0.2,
            "The starred one floods only 2% of the time.",
        ),
        (
            option(0.19),
            option(0.41, **LEAKY),
            "0:0",
            0.41,
            "19% against 41%. The ringed square gives away a sure mine 50% of the time",
        ),
        (option(0.19), option(0.19, **LEAKY), "0:0", 0.41, "The likeliest square, at 41%, helps"),
        (option(0, waits=True), option(**LEAKY), "0:0", 0.2, "was a waiting move"),
        (option(0.5), option(0, waits=True), "0:0", 0.5, "too soon to wait"),
        (option(0), option(0, waits=True), "0:0", 0.2, "without using up a waiting move"),
        (
            option(misses=[miss()]),
            option(misses=[miss(guess=0.5)]),
            "0:0",
            0.2,
            "a guess of about 50%, and a miss on the starred one only 25%",
        ),
        (option(misses=[miss()]), option(misses=[miss(waits=1)]), "0:0", 0.2, "last waiting move"),
        (option(0.5, **LEAKY), option(), "1:6", 0.5, "At 1–6 behind"),
        (option(), option(0.5, **LEAKY), "6:1", 0.5, "At 6–1 ahead"),
        (option(), option(**LEAKY), "8:10", 0.2, "The rival needed only 1 more mine."),
    ],
)
def test_the_better_square_is_better_by_what_differs(starred, played, score, likeliest, said):
    found = sum(map(int, score.split(":")))
    view = read_position(f"50x1 21 {score} {'*' * found}{'.' * (50 - found)}")
    text = english(*why_better(view, starred, played, likeliest))
    assert said in text
    assert ("against" in text) == (0 < starred.chance != played.chance > 0)


@pytest.mark.parametrize(
    ("line", "square", "label", "better"),
    [
        (WORKED_EXAMPLE, 0, "Safe", None),
        (WORKED_EXAMPLE, 1, "Provable mine", 0),
        (WORKED_EXAMPLE, 7, "Needless guess", 4),
        ("2x2 1 0:0 ../11", 0, "Forced guess", None),
        ("5x2 2 0:0 1..../.....", 5, "Forced guess", 4),
        ("5x2 2 0:0 1..../.....", 1, "Forced guess", None),  # twice the risk, and wins as often
    ],
)
def test_a_classic_dig_is_judged_with_what_was_safe_instead(line, square, label, better):
    verdict = classic_review.judge(read_position(line), [square])
    assert (english(verdict.label), verdict.better) == (label, better)


def test_a_classic_fault_marks_the_proof_that_was_missed():
    state = begin(drawn("classic", [".*.*..*", ".......", "......."], players=1, start=14))
    mine = reviewed(state, 1)
    assert (mine.mines, len(mine.because)) == ((1,), 2)
    assert "so this square is a mine" in english(*mine.text)
