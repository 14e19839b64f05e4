"""No sentence of a lesson, a hint, a puzzle or a review says what the board contradicts."""

import re
from collections import Counter
from itertools import combinations

import pytest

from mineduel import referee
from mineduel.bombs import may_throw
from mineduel.coach.hints import hint
from mineduel.coach.review import review_move
from mineduel.coach.solving import risk_of
from mineduel.fields import FIELDS, Field
from mineduel.formats.links import read_link
from mineduel.grid import set_of
from mineduel.lessons.course import LESSONS
from mineduel.lessons.kinds import KINDS
from mineduel.lessons.maker import make
from mineduel.lessons.remarks import why_right, why_wrong
from mineduel.locales import english
from mineduel.referee import Move, Setup
from mineduel.rng import Rng
from mineduel.solver.exact import solve
from support.claims import Claims
from support.device import Device, advice
from support.records import closed_safe

STEPS = {f"{name}-{at}": step for name in LESSONS for at, step in enumerate(LESSONS[name], 1)}


def needs_all(c, place):
    return c.lacking(place) == len(c.around(place))


# What each lesson's own sentence states, of its position and its marked squares.
STATED = {
    "first-1": lambda c, one: c.digit(one) == len(c.around(one)) == 1,
    "first-2": lambda c, one: (c.digit(one), c.lacking(one)) == (1, 0),
    "first-3": lambda c, two: c.lacking(two) == len(c.around(two)) == 2,
    "collect-1": lambda c: c.closed.count(1) > 1,
    "collect-2": lambda c, three: c.digit(three) == 3 and needs_all(c, three),
    "collect-3": lambda c, two, one: (
        (c.lacking(two), c.lacking(one), len(c.around(two))) == (2, 1, 3)
    ),
    "odds-1": lambda c: c.closed.count(1) > 1,
    "odds-2": lambda c: len(set(c.closed)) == 2 and c.closed.count(2 / 8) == 8,
    "odds-3": lambda c: 1 not in c.closed,
    "wait-1": lambda c: 1 not in c.closed,
    "wait-2": lambda c, square: 0 in c.numbers(square),
    "count-1": lambda c, four: c.lacking(four) == 1,
    "count-2": lambda c, one, other: c.view.mines_left == c.lacking(one) == c.lacking(other) == 1,
    "bomb-1": lambda c: c.closed.count(1) == 1 and c.view.scores[0] + 1 < c.view.scores[1],
    "bomb-2": lambda c: may_throw(c.view) and 2 * (c.view.scores[0] + c.haul()) > c.view.mines,
    "numbers-1": lambda c, two: c.digit(two) == 2 and needs_all(c, two),
    "numbers-2": lambda c, one: (c.digit(one), c.lacking(one)) == (1, 0),
    "numbers-3": lambda c: c.closed.count(1) == 3 and 0 not in c.closed,
    "chord-1": lambda c: c.chances[c.view.grid.square(5, 3)] == 1,
    "chord-2": lambda c: [c.chances[c.view.grid.square(*at)] for at in ((3, 1), (1, 2))] == [1, 0],
    "subtract-1": lambda c, left, right: (
        len(c.around(left) - c.around(right)) == 1 and c.around(right) < c.around(left)
    ),
    "subtract-2": lambda c, two, one: (
        c.lacking(two) - c.lacking(one) == len(c.around(two) - c.around(one)) == 1
    ),
    "walls-1": lambda c, *wall: [c.chances[at - c.view.grid.cols] for at in wall] == [1, 0, 1],
    "walls-2": lambda c: c.chances[4:8] == [0, 1, 1, 0],
    "counter-1": lambda c, two: c.view.mines_left == c.lacking(two) == c.lacking(3) == 1,
    "counter-2": lambda c, one, other: (
        c.view.mines_left == 2 and not c.around(one) & c.around(other)
    ),
    "guess-1": lambda c: c.closed.count(0) == 1,
    "guess-2": lambda c: 0 not in c.closed and c.chance == min(c.closed),
    "guess-3": lambda c: set(c.closed) == {0.5},
    "two-1": lambda c: len(c.view.grid.neighbours[c.square]) == 3,
}


def remarks_checked(view, task, answers, marked=(), squares=None):
    checked = []
    for square in squares or view.closed_squares():
        right = square in answers
        why = (
            why_right(view, task, [square]) if right else why_wrong(view, task, [], square, marked)
        )
        checked += Claims(view, square, why.because).check(why.text)
    return checked


@pytest.mark.parametrize("name", STEPS)
def test_a_lesson_and_its_answer_to_every_tap(name):
    step = STEPS[name]
    marked = [step.grid.square(*place) for place in step.marked]
    assert STATED[name](Claims(step.view, step.answers[0]), *marked)
    assert step.task == "chord" or remarks_checked(step.view, step.task, step.answers, marked)


@pytest.mark.parametrize("kind", KINDS)
def test_puzzles(kind):
    rng, checked = Rng(1), []
    for number in range(12):
        view, _, answers, _ = make(kind, 1 + number % 3, rng)
        checked += remarks_checked(view, kind, answers)
    assert len(checked) > 50


def test_a_sure_blank_is_not_said_to_be_in_doubt():
    link = "#position=10x10x21-10-10-112m112m1c2m2111m221m32cc1222m3m2ccc1m212m21222110"
    view = read_link(f"{link}cc12mm2000cc12mm3000cm335m2000mm3mm310002223m20000").view
    assert "it is a blank" in english(*why_wrong(view, "wait", [], 9).text)


def moves_of(setup, rng):
    """Mostly sound, with a slip now and then."""
    state = referee.begin(setup)
    while not state.over:
        view, closed = state.view(), state.view().closed_squares()
        chances, wanted = solve(view).chances, setup.game == "duel"
        sure = [at for at in closed if chances[at] == wanted]
        lucky = closed_safe(state) if state.layout and not wanted and rng.below(8) else closed
        move = Move("dig", rng.choice(sure if sure and rng.below(10) else lucky))
        before, (state, effects) = state, referee.judge(state, move)
        if before.opened:
            yield before, state, effects


@pytest.mark.parametrize(
    ("game", "field", "games"),
    [("classic", Field(9, 9, 18), 70), ("duel", FIELDS["duel"]["small"], 8)],
)
def test_hints_and_reviews(game, field, games):
    rng, checked = Rng(2), Counter()
    for _ in range(games):
        for before, after, effects in moves_of(Setup(game, 2, field, rng.seed()), rng):
            view, step = before.view(), review_move(before, after, effects)
            square, _, because, nudge, text = hint(view, game)
            checked.update(Claims(view, square, because).check(nudge + text))
            claims = Claims(view, effects.square, step.because, step.verdict.better, after.view())
            checked.update(claims.check(step.text))
            assert step.verdict.better is not None or "starred" not in english(*step.text)
    assert checked.total() > 80 * games
    assert len(checked) > 15


def test_a_chords_risk_is_the_share_of_layouts_in_which_it_loses():
    rng, tried = Rng(3), 0
    while tried < 40:
        state = referee.play(
            referee.begin(Setup("classic", 1, Field(5, 5, 4), rng.seed())), Move("dig", 0)
        )
        view, grid = state.view(), state.grid
        numbers = [at for at, cell in enumerate(view.cells) if cell in "123"]
        if state.over or len(view.closed_squares()) > 19:
            continue
        place = rng.choice(numbers)
        beside = [at for at in grid.neighbours[place] if view.cells[at] == "."]
        for flag in rng.sample(beside, int(view.cells[place])):
            state = referee.play(state, Move("flag", flag))
        effects = referee.judge(state, Move("chord", place))[1]
        fitting = [
            {*mines}
            for mines in combinations(view.closed_squares(), 4)
            if all(
                a in (b, ".")
                for a, b in zip(view.cells, grid.text(grid.tally(set_of(mines))), strict=True)
            )
        ]
        losing = sum(bool(mines & {*effects.dug}) for mines in fitting)
        assert risk_of(state, effects) == pytest.approx(losing / len(fitting))
        tried += 1


def test_a_losing_chord_is_graded_whole_and_leaves_its_wrong_flag():
    tab = Device().open().open_board("06 06 00 02 03 03 05 05").move(14).move(7, "flag")
    assert tab.move(14, "chord").board["cells"][7] == "W"
    [step] = advice("grade", game=tab.do("review").panel["game"], shown=2, done="")
    assert step["marks"]["chance"] == 0.875
    assert re.search("chord.s chance of hitting a mine was 88%", english(*step["text"]))
