"""Every sure hint follows from what it cites, by a search that shares nothing with the solver."""

import re
from collections import Counter
from itertools import product

import pytest

from mineduel.bots import master
from mineduel.coach.hints import hint
from mineduel.coach.wording import READABLE, explain
from mineduel.errors import IllegalMoveError
from mineduel.fields import FIELDS, Field
from mineduel.formats.position import read_position
from mineduel.grid import only
from mineduel.locales import english
from mineduel.referee import Move, Setup, begin, play
from mineduel.solver import exact
from mineduel.solver.exact import solve
from mineduel.solver.proofs import MOST_CITED, Proof, proved_by
from support.positions import WORKED_EXAMPLE, beside, duel_states, lattice
from support.records import closed_safe


def can_be(view, square, mine, numbers, counting):
    """Whether these numbers alone, or with the count, allow the square to be a mine, or safe."""
    cols, rows, cells = view.grid.cols, view.grid.rows, view.cells
    ways = {(((square, mine),), mine)}  # the squares that later numbers still need, and all mines
    decided = {square}
    for index, place in enumerate(numbers):
        near = beside(cols, rows, place)
        lacking = int(cells[place]) - sum(cells[each] == "*" for each in near)
        fresh = [each for each in near - decided if cells[each] == "."]
        decided.update(fresh)
        needed = set().union(*(beside(cols, rows, later) for later in numbers[index + 1 :]))
        ways = {
            (tuple(pair for pair in pairs if pair[0] in needed), total + sum(values))
            for (known, total), values in product(ways, product((0, 1), repeat=len(fresh)))
            for pairs in [(*known, *zip(fresh, values, strict=True))]
            if sum(value for each, value in pairs if each in near) == lacking
        }
    elsewhere = cells.count(".") - len(decided)
    return any(not counting or 0 <= view.mines_left - total <= elsewhere for _, total in ways)


@pytest.fixture(autouse=True)
def _hasty_coach(monkeypatch):
    """Nothing here depends on how good a guess is."""
    hasty = master.COACH._replace(
        layouts=256, candidates=4, floods=4, search=master.Search(finalists=2)
    )
    monkeypatch.setattr(master, "COACH", hasty)


def check(view, game):
    """Gives the kind of proof."""
    mine, chances = game == "duel", solve(view).chances
    advice = hint(view, game)
    has_sure = any(chances[square] == mine for square in view.closed_squares())
    assert (advice.kind == ("mine" if mine else "safe")) == has_sure
    assert view.cells[advice.square] == "."
    assert all(english(sentence).endswith(".") for sentence in advice.nudge + advice.text)
    assert not re.search(r"only 0\b|\b1 mines|\ba (8|11|18)\d*%", english(*advice.text))
    if not has_sure:
        return advice
    counting, numbers = "ount the mines left" in english(*advice.nudge), advice.because
    assert not can_be(view, advice.square, not mine, numbers, counting)
    for spare in numbers:
        assert can_be(view, advice.square, not mine, [n for n in numbers if n != spare], counting)
    assert not counting or can_be(view, advice.square, not mine, numbers, counting=False)
    return advice


def kind_of(advice):
    if "ount the mines left" in english(*advice.nudge):
        return "count"
    return "guess" if advice.kind in ("guess", "wait") else min(len(advice.because), 3)


def test_classic_hints_follow_from_what_they_cite():
    kinds = Counter()
    for seed in range(40):
        field = (FIELDS["classic"]["easy"], Field(10, 8, 18))[seed % 2]
        state = play(begin(Setup("classic", 1, field, seed)), Move("dig", 34))
        while not state.over:
            advice = check(state.view(), "classic")
            kinds[kind_of(advice)] += 1
            state = play(state, Move("dig", advice.square))
    assert kinds.total() > 800
    assert kinds.keys() == {2, 3, "count", "guess"}  # without flags, one number clears nothing


def test_duel_hints_follow_from_what_they_cite():
    views = [state.view() for seed in range(14) for state in duel_states("medium", seed)]
    kinds = Counter(kind_of(check(view, "duel")) for view in views)
    assert kinds.total() > 350
    assert kinds.keys() >= {1, 2, 3, "guess"}


@pytest.mark.parametrize(
    ("game", "line", "squares", "words"),
    [
        ("duel", "3x1 1 0:0 01.", {2}, "The 1 has just 1 closed neighbour, so"),
        ("duel", "3x1 2 0:0 *2.", {2}, "The 2 needs 1 more mine and has just 1 closed neighbour"),
        ("classic", "4x1 1 0:0 1.1.", {3}, "The left 1 has just one closed neighbour, which must"),
        ("classic", "3x2 1 0:0 .../11.", {2, 5}, "Wherever the left 1 has its mine, it touches"),
        ("duel", WORKED_EXAMPLE, {1, 3}, "1-2-1"),
        ("classic", "4x2 2 0:0 ..../1221", {0, 3}, "is safe. It is the 1-2-2-1"),
        ("duel", "4x2 2 0:0 ..../1221", {1, 2}, "1-2-2-1"),
        (
            "classic",
            "6x2 1 0:0 1...../......",
            {2, 3, 4, 5, 8, 9, 10, 11},
            "number uses up the 1 mine",
        ),
        (
            "classic",
            "2x2 1 0:0 ../11",
            {0, 1},
            "a guess is forced. This is a 50/50 that no other square can ever settle",
        ),
        ("duel", "2x2 1 0:0 ../11", {0, 1}, "mine is 50%. On average it hands your rival 0.5 sure"),
        ("duel", "5x1 2 0:0 *1.1.", {4}, "The left 1 needs no more mines, so its closed"),
    ],
)
def test_what_a_hint_says(game, line, squares, words):
    advice = check(read_position(line), game)
    assert advice.square in squares
    assert words in english(*advice.text)


@pytest.mark.parametrize(
    ("handed", "flood", "words"),
    [
        (0.01, 1.0, "Expect a flood, but a harmless one."),
        (1.0, 0.11, "On average it hands your rival 1.0 sure mines. The chance of a flood is 11%."),
        (0.1, 0.03, "It seldom hands your rival a mine."),
        (0.0, 0.01, "It hands over next to nothing."),
    ],
)
def test_what_a_guess_is_said_to_cost(monkeypatch, handed, flood, words):
    monkeypatch.setattr("mineduel.coach.hints._advice", lambda _: master.Advice(0, handed, flood))
    assert english(*hint(read_position("2x2 1 0:0 ../11"), "duel").text[1:]) == words


def test_a_guess_that_is_not_the_likeliest_says_why(monkeypatch):
    monkeypatch.setattr(master.Master, "advise", lambda *_: master.Advice(9, 0.0))
    text = english(*hint(read_position("10x1 3 0:0 .1........"), "duel").text)
    assert re.search("is 29%.* The likeliest square, at 50%, helps your rival more", text)


def test_a_duel_hint_solves_its_position_once(monkeypatch):
    view, solved = next(duel_states("hard", 0)).view(), []
    real = exact.frontier_of
    monkeypatch.setattr(exact, "frontier_of", lambda v, *more: solved.append(v) or real(v, *more))
    assert hint(view, "duel").kind == "guess"
    assert solved.count(view) == 1


@pytest.mark.parametrize(
    ("line", "named"), [("5x2 2 0:0 ...../.121.", True), ("5x2 3 0:0 ...../.122*", False)]
)
def test_a_wall_is_named_only_as_it_reads(line, named):
    view = read_position(line)
    assert ("1-2-1" in english(*explain(view, Proof(3, (7, 6)), mine=True))) == named


def stuck_but_for_the_count(field, seed):
    """A game played until only the count of mines proves a square safe."""
    state = play(begin(Setup("classic", 1, field, seed)), Move("dig", 5 * field.cols + 5))
    while True:
        view = state.view()
        if not (safe := proved_by(view, state.opened, mine=False)):
            chances = solve(view).chances
            if not min(chances[square] for square in view.closed_squares()):
                return view, chances
            safe = only(min(closed_safe(state), key=chances.__getitem__))
        state = state._replace(opened=state.opened | state.layout.flood(safe))


@pytest.mark.parametrize(
    ("field", "most"), [(Field(100, 100, 2000), MOST_CITED), (FIELDS["classic"]["hard"], READABLE)]
)
def test_a_long_proof_by_the_count_marks_only_the_numbers_that_matter(field, most):
    view, chances = stuck_but_for_the_count(field, seed=1)
    advice = hint(view, "classic", most_cited=most)
    granted = proved_by(view, view.grid.all ^ view.closed, mine=True)
    assert f"where {granted.bit_count():,} mines are" in english(*advice.text)
    assert 0 < len(advice.because) < 10
    cells = zip(view.cells, view.grid.values(granted), strict=True)
    rest = view._replace(cells="".join("*" if mine else cell for cell, mine in cells))
    assert chances[advice.square] == 0
    assert not can_be(rest, advice.square, True, advice.because, counting=True)
    for spare in advice.because:
        assert can_be(rest, advice.square, True, [n for n in advice.because if n != spare], True)


def test_a_waiting_move_is_named_and_proved_safe():
    views = (state.view() for seed in range(9) for state in duel_states("expert", seed))
    view, advice = next((v, a) for v in views if (a := hint(v, "duel")).kind == "wait")
    assert not can_be(view, advice.square, True, advice.because, counting=True)


def test_flags_are_not_trusted_and_a_provably_wrong_one_is_pointed_out():
    view = read_position(WORKED_EXAMPLE)
    advice = hint(view, "classic", flags=only(4))
    assert (advice.square, english(advice.text[0])) == (4, "This flag is wrong.")
    assert hint(read_position("2x2 1 0:0 ../11"), "classic", flags=only(0)).kind == "guess"


def test_a_position_too_tangled_to_count_gets_a_marked_estimate():
    assert "an estimated" in english(*hint(read_position(lattice(60)), "classic").text)


def test_a_finished_position_has_no_hint():
    with pytest.raises(IllegalMoveError, match="No safe square is left"):
        hint(read_position("3x1 1 0:0 01."), "classic")
