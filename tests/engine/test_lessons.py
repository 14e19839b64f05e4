"""Every lesson's answers are proved, and a puzzle lists every right answer."""

import json
from functools import cache
from itertools import combinations

import pytest

from mineduel.bombs import area, expected
from mineduel.bots.guesser.comparison import winning_chances
from mineduel.cli import main
from mineduel.errors import ImpossiblePositionError
from mineduel.formats.position import read_position
from mineduel.grid import only, set_of
from mineduel.lessons.course import LESSONS
from mineduel.lessons.kinds import KINDS
from mineduel.lessons.maker import make
from mineduel.lessons.puzzles import puzzle_of
from mineduel.lessons.remarks import why_right, why_wrong
from mineduel.locales import english
from mineduel.rng import Rng
from mineduel.solver.exact import solve
from mineduel.solver.listing import count_layouts
from mineduel.view import CLOSED, FOUND

STEPS = {f"{name}-{at}": step for name in LESSONS for at, step in enumerate(LESSONS[name], 1)}


def layouts_showing(view, square, number):
    try:
        return count_layouts(solve(view.showing(square, str(number))))
    except ImpossiblePositionError:
        return 0


def best_by(squares, worth):
    return [square for square in squares if worth(square) == max(map(worth, squares))]


def proved_answers(step):
    view, chances = step.view, solve(step.view).chances
    if step.task == "likeliest":
        return best_by(view.closed_squares(), chances.__getitem__)
    if step.task == "flood":
        return best_by(view.closed_squares(), cache(lambda at: layouts_showing(view, at, 0)))
    if step.task == "bomb":
        return best_by(
            range(view.grid.size), lambda at: expected(view, chances, area(view.grid, at))
        )
    if step.task != "chord":
        return list(puzzle_of(view, step.task).answers)

    def chords_safely(square):
        closed = {at for at in view.grid.neighbours[square] if view.cells[at] == CLOSED}
        dug = closed - {*step.squares("FW")}
        met = view.cells[square] == str(len(closed - dug))
        return met and dug and not any(chances[at] for at in dug)

    return list(filter(chords_safely, range(view.grid.size)))


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_a_lessons_answers_are_the_solvers(step):
    numbers = step.grid.text(step.layout.numbers)
    assert all(cell == numbers[at] for at, cell in enumerate(step.view.cells) if cell.isdigit())
    assert step.answers == proved_answers(step)
    unflagged = step._replace(picture=step.picture.replace("F", "x"))
    assert all(solve(unflagged.view).chances[flag] == 1 for flag in step.squares("F"))


@pytest.mark.parametrize("step", STEPS.values(), ids=STEPS)
def test_every_tap_in_a_lesson_gets_a_reason_and_every_supposed_layout_fits(step):
    view = step.view
    tappable = step.squares("012345678") if step.task == "chord" else view.closed_squares()
    for square in tappable:
        right = square in step.answers
        flags = step.squares("FW")
        why = (
            why_right(view, step.task, [square])
            if right
            else why_wrong(view, step.task, flags, square)
        )
        assert english(*why.text).endswith(".")
        assert why.square == square
        supposing = view
        for mine in why.supposed:
            supposing = supposing.showing(mine, FOUND)
        if why.supposed and step.task != "chord":
            assert solve(supposing).chances[square] == (step.task != "mine")


def all_layouts(view):
    grid, opened = view.grid, [at for at, cell in enumerate(view.cells) if cell.isdigit()]
    for chosen in combinations(view.closed_squares(), view.mines_left):
        numbers = grid.text(grid.tally(mines := set_of(chosen) | view.found))
        if all(numbers[at] == view.cells[at] for at in opened):
            yield mines, numbers


def test_waiting_moves_are_the_safe_squares_that_always_show_one_number():
    rng, found = Rng(1), 0
    for _ in range(120):
        line = "".join(rng.choice("x....") for _ in range(15))
        grid = read_position("5x3 0 0:0 ...../...../.....").grid
        numbers = grid.text(grid.tally(set_of(at for at in range(15) if line[at] == "x")))
        cells = "".join(
            n if c == "." and rng.below(2) else "." for c, n in zip(line, numbers, strict=True)
        )
        view = read_position(f"5x3 {line.count('x')} 0:0 {cells[:5]}/{cells[5:10]}/{cells[10:]}")
        layouts = list(all_layouts(view))
        shown = {
            at: {"x" if only(at) & mines else numbers[at] for mines, numbers in layouts}
            for at in view.closed_squares()
        }
        waits = tuple(at for at in shown if len(shown[at]) == 1 and shown[at] - {"x", "0"})
        puzzle = puzzle_of(view, "wait")
        assert (puzzle.answers if puzzle else ()) == waits
        found += bool(waits)
    assert found > 30


@pytest.mark.parametrize(
    ("line", "kind", "difficulty"),
    [
        ("3x1 1 0:0 01.", "mine", 1),
        ("4x2 2 0:0 ..../1221", "mine", 2),
        ("4x2 2 0:0 ..../1221", "safe", 3),
        ("6x5 7 0:0 0013*./124**./1***42/12322./00001.", "mine", 5),
        ("6x5 7 0:0 ....../*4*3**/*31222/110000/000000", "guess", 1),
    ],
)
def test_difficulty_follows_the_simplest_proof(line, kind, difficulty):
    assert puzzle_of(read_position(line), kind).difficulty == difficulty


@pytest.mark.parametrize("kind", ["mine", "safe"])
def test_every_difficulty_can_be_made(kind):
    rng = Rng(2)
    for wanted in range(1, 6):
        assert any(make(kind, wanted, rng).difficulty == wanted for _ in range(5))


@pytest.mark.parametrize("kind", KINDS)
def test_the_command_prints_the_same_puzzles_for_a_seed_with_every_answer(kind, capsys):
    command = ["puzzle", "--kind", kind, "--seed", "3", "--count", "2"]
    assert main([*command, "--json"]) == main(command) == 0
    lines = capsys.readouterr().out.splitlines()
    assert len(set(lines)) == 4
    for puzzle, line in zip(map(json.loads, lines[:2]), lines[2:], strict=True):
        view = read_position(line)
        chances, closed = solve(view).chances, view.closed_squares()
        if kind == "guess":
            assert all(chances[at] for at in closed)
            right = best_by(list(wins := winning_chances(view)), wins.get)
        elif kind == "wait":
            assert all(chances[at] < 1 for at in closed)
            shown = {
                at: [n for n in range(9) if layouts_showing(view, at, n)]
                for at in closed
                if not chances[at]
            }
            right = [at for at in shown if len(shown[at]) == 1 and shown[at] != [0]]
        else:
            right = [at for at in closed if chances[at] == (kind == "mine")]
        answers = [list(view.grid.xy(at)) for at in right]
        assert puzzle.pop("difficulty") in range(1, 6)
        assert puzzle == {"position": line, "kind": kind, "answers": answers}
