"""Master's parts. Its strength is a matter for benchmarks/master.py."""

import shutil
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np
import pytest

from mineduel.arena import Match, entrant_named
from mineduel.bots import hard
from mineduel.bots.master import COACH, MASTER, evaluation
from mineduel.bots.master.appraisal import Prospects
from mineduel.bots.master.choices import careful_choices, greedy_choices
from mineduel.bots.master.floods import floods_of
from mineduel.bots.master.forks import moves_of, root_of
from mineduel.bots.master.outlook import winning_chance
from mineduel.bots.master.replies import corrections, likely_outcomes
from mineduel.bots.master.rival import greedy_chance
from mineduel.bots.master.sample import BLANK, MINE, Sample
from mineduel.bots.master.search import Search, third_look
from mineduel.fields import FIELDS
from mineduel.formats.position import read_position
from mineduel.grid import only, set_of
from mineduel.moves import Move
from mineduel.referee.layout import layout_of
from mineduel.rng import Rng
from mineduel.solver.exact import solve
from mineduel.solver.frontier import frontier_of
from support.duels import views_of

TWO_IN_A_CORNER = read_position(f"10x10 21 0:0 2........./{'/'.join(['.' * 10] * 9)}")


@pytest.fixture
def training(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "training")


def root_at(view, layouts=2048):
    return root_of(Sample(view, solve(view), layouts, Rng(1)))


def guesses_of(field, seed):
    """A game's views with no sure mine."""
    views = views_of(field, seed)
    return [view for view in views if solve(view).chances.count(1) == view.cells.count("*")]


def shown_in(sample, square):
    around = sample.mines[list(sample.grid.neighbours[square])].sum(axis=0)
    return np.where(sample.mines[square], MINE, around)


def solved_leak(sample, square, handed=1, brought=1):
    """With each outcome solved exactly. A miss's mines and a hit's count from these chances up."""
    view, leak = sample.view, 0
    for shown, count in zip(*np.unique(shown_in(sample, square), return_counts=True), strict=True):
        if shown != BLANK:
            cells = view.cells[:square] + "012345678*"[shown] + view.cells[square + 1 :]
            chances = np.array(solve(view._replace(cells=cells)).chances)
            mines = (chances >= (brought if shown == MINE else handed)).sum() - cells.count("*")
            leak += (-mines if shown == MINE else mines) * count / sample.mines.shape[1]
    return leak


def test_a_played_out_flood_hands_over_what_single_numbers_then_prove():
    view = views_of("medium", 1)[0]
    root, grid, square = root_at(view, 256), view.grid, 0
    sample, proved = root.sample, []
    for column in np.flatnonzero(shown_in(sample, square) == BLANK):
        layout = layout_of(grid, set_of(np.flatnonzero(sample.mines[:, column]).tolist()))
        opened, numbers = grid.values(layout.flood(only(square))), grid.text(layout.numbers)
        cells = "".join(n if o else c for o, n, c in zip(opened, numbers, view.cells, strict=True))
        proved.append(frontier_of(view._replace(cells=cells)).mines.bit_count())
    assert max(proved) > 2
    assert floods_of(root, moves_of([[square]]), 256).sure.tolist() == proved


def test_it_knows_what_a_guess_hands_over_in_the_last_fifty_fifty():
    view = read_position("2x2 1 0:0 ../11")
    winning, handed, blank = MASTER.compare(view, [0], Rng(0))
    assert (winning[0], handed[0], blank[0]) == (0.5, 0.5, 0)


def test_it_weighs_sure_mines_and_floods_at_their_true_odds():
    appraisal = MASTER.compare(TWO_IN_A_CORNER, [1, 55], Rng(0))
    assert appraisal.handed[0] == pytest.approx(2 / 3, abs=0.03)
    assert appraisal.blank.tolist() == pytest.approx([0, (1 - 19 / 95) ** 9], abs=0.03)


def test_the_chance_of_winning_rises_with_the_score():
    view = views_of("medium", 3)[24]
    found = view.cells.count("*")
    chances = [winning_chance(view._replace(scores=(own, found - own))) for own in range(found + 1)]
    assert found > 5
    assert chances == sorted(chances)
    assert chances[0] < 0.3 < 0.7 < chances[-1]


def test_the_weights_are_small():
    files = list(Path(evaluation.__file__).parent.glob("*.json"))
    assert 0 < sum(file.stat().st_size for file in files) < 200_000


def test_leaks_count_every_sure_mine_and_no_other_that_is_not_very_likely():
    root = root_at(guesses_of("medium", 3)[2])
    assert root.leaks.max() > 2
    for square in np.flatnonzero(root.closed):
        low = solved_leak(root.sample, square, brought=0.7)
        high = solved_leak(root.sample, square, handed=0.7)
        assert low - 0.03 < root.leaks[square, 0] < high + 0.03


def test_a_greedy_rival_is_expected_to_take_the_bait_that_a_careful_one_leaves():
    # Each square beside the 2 is a mine two times in three, and a miss hands over both mines.
    root = root_at(TWO_IN_A_CORNER)
    assert set(greedy_choices(root)[0].tolist()) == {1, 10, 11}
    assert not {1, 10, 11} & set(careful_choices(root)[0].tolist())


def test_the_second_look_brings_an_endgame_nearer_to_its_true_value():
    view = read_position("2x2 1 0:0 ../1.")
    prospects = Prospects(root_at(view), moves_of([np.flatnonzero(root_at(view).closed)]), 8)
    model = evaluation.Model(evaluation.shipped("careful"), COACH.slack)
    values, finalists = prospects.values(model), np.arange(3)
    first = prospects.mean(values)
    second = first + corrections(prospects, values, likely_outcomes(prospects, finalists), model)
    exact = np.array([true_chance(view, square) for square in view.closed_squares()])
    assert abs(second - exact).max() < abs(first - exact).max() / 2


@pytest.mark.parametrize(
    "line",
    ["5x3 3 1:1 ...../12*.1/.*2..", "5x3 3 1:1 ....1/12*2*/..1.1", "4x3 3 1:1 .*../2*31/.1.."],
)
def test_it_opens_a_likely_blank_where_only_that_wins(line):
    view = read_position(line)
    square = MASTER(view, Rng(0)).square
    assert root_at(view).blanks[square] > 0.5
    others = (true_chance(view, other) for other in view.closed_squares() if other != square)
    assert true_chance(view, square) > max(others)


def test_each_way_of_a_small_flood_is_an_outcome_with_its_true_chance():
    root = root_at(read_position("4x3 3 1:1 .*../2*31/.1.."))
    prospects = Prospects(root, moves_of([[11]]), 8)
    outcomes = prospects.outcomes
    ways = {str(outcomes.showing(prospects.moves, at)): w for at, w in enumerate(outcomes.weight)}
    assert outcomes.floods
    assert (sum(ways.values()), outcomes.blank[0]) == pytest.approx((1, 0))
    assert ways[str({11: 0, 10: 1})] == pytest.approx(2 / 3)


def test_the_third_look_is_nearer_still_to_the_true_values_of_endgames():
    model, errors = evaluation.Model(evaluation.shipped("careful"), COACH.slack), np.zeros(2)
    for line in ("3x3 1 0:0 .../1../...", "4x2 1 0:0 1.../....", "5x3 3 1:1 ...../12*.1/.*2.."):
        view = read_position(line)
        prospects = Prospects(root_at(view), moves_of([view.closed_squares()]), 8)
        values, looked = prospects.values(model), np.arange(len(prospects.outcomes.owner))
        exact = [true_chance(view, square) for square in view.closed_squares()]
        second = corrections(prospects, values, looked, model)
        third = third_look(prospects, values, looked, model, Rng(0))
        errors += [abs(prospects.mean(values) + each - exact).sum() for each in (second, third)]
    assert errors[1] < 0.8 * errors[0]


@cache
def true_chance(view, square):
    """Of finding a field's last mine first, with best play."""
    grid, wins = view.grid, 0
    places = [place for place in view.closed_squares() if solve(view).chances[place]]
    for place in set(places) - {square}:
        layout = layout_of(grid, view.found | only(place))
        shown = grid.values(layout.flood(only(square))), grid.text(layout.numbers), view.cells
        after = view._replace(cells="".join(n if o else c for o, n, c in zip(*shown, strict=True)))
        wins += 1 - max(true_chance(after, reply) for reply in after.closed_squares())
    return (wins + (square in places)) / len(places)


def last_view_against(rival, number):
    """Where a hasty Master made its sixteenth move."""
    views = []

    def master(view, rng, _last):
        views.append(view)
        if len(views) == 16:
            raise StopIteration
        return MASTER._replace(layouts=256, candidates=4, search=Search(1))(view, rng)

    with suppress(StopIteration):
        Match(master, rival, seed=100).game(number)
    return views[-1]


@pytest.mark.usefixtures("training")
def test_it_tells_a_greedy_rival_from_a_careful_one_by_the_view():
    import careful

    greedy, wary = (
        np.mean([greedy_chance(last_view_against(rival, number)) for number in range(0, 12, 2)])
        for rival in (entrant_named("hard"), careful.choose)
    )
    assert wary < 0.5 < greedy


def test_the_coach_never_counts_on_a_greedy_rival():
    views = guesses_of("medium", 1)[:12]
    view = max((view for view in views if winning_chance(view) < 0.8), key=greedy_chance)
    assert greedy_chance(view) > 0.8
    square = view.closed_squares()[:1]
    coach, master = (player.compare(view, square, Rng(0)).winning[0] for player in (COACH, MASTER))
    assert coach + 0.02 < master


@pytest.mark.usefixtures("training")
def test_the_careful_player_takes_the_most_mines_won_less_sure_mines_handed_over():
    import careful

    view = guesses_of("small", 2)[8]
    root = root_at(view, careful.LAYOUTS)
    sheltered = np.flatnonzero(root.closed & (root.blanks == 0))
    solved = [root.chances[square, 0] - solved_leak(root.sample, square) for square in sheltered]
    assert careful.worths(root, sheltered) == pytest.approx(solved, abs=0.05)
    assert careful.choose(TWO_IN_A_CORNER, Rng(0)).square not in (1, 10, 11)


@pytest.mark.skipif(not shutil.which("g++"), reason="the simulator needs g++")
@pytest.mark.usefixtures("training")
def test_the_simulator_values_a_game_as_master_does(monkeypatch):
    import fitting
    import games

    monkeypatch.setattr(games, "OPTIMISING", "-O0")  # it compiles far sooner
    squares, slack = [], evaluation.Slack(0.0, 0.2)

    def noted(view, rng, _last):
        squares.append((view, hard.choose(view, rng)))
        return Move("dig", squares[-1][1])

    match = Match(noted, noted, FIELDS["duel"]["small"], seed=100)
    winner = match.game(0).winner
    game = games.replay(match.setup(0), slack, [square for _, square in squares])
    assert game.winner == winner

    weights, theirs, ours = evaluation.shipped("careful"), [], []
    expected = fitting.Material([game]).forecasts(games.as_table(weights))[0]
    for turn, side in enumerate(game.turns["side"]):
        view = game.view(turn)
        master = COACH._replace(slack=evaluation.Slack(slack[side], slack[1 - side]))
        ours.append(master.compare(view, [dict(squares)[view]], Rng(0)).winning[0])
        theirs.append(1 - expected[turn] if side else expected[turn])
    assert set(games.input_names()) == set(evaluation.shipped("bombs").hidden)
    assert len(ours) > 10
    assert np.abs(np.subtract(ours, theirs)).mean() < 0.005
