"""Master's parts. Its strength is a matter for benchmarks/master.py."""

from pathlib import Path

import numpy as np
import pytest

from mineduel.bots.master import MASTER, evaluation
from mineduel.bots.master.floods import floods_of
from mineduel.bots.master.outcomes import BLANK, Sample
from mineduel.bots.master.outlook import winning_chance
from mineduel.formats.position import read_position
from mineduel.grid import only, set_of
from mineduel.referee.layout import layout_of
from mineduel.rng import Rng
from mineduel.solver.exact import solve
from mineduel.solver.frontier import frontier_of
from mineduel.solver.sampling import sample_layouts
from support.duels import views_of


def test_a_played_out_flood_hands_over_what_single_numbers_then_prove():
    view = views_of("medium", 1)[0]
    solution, grid, square = solve(view), view.grid, 0
    sample = Sample(view, solution.chances, sample_layouts(grid, solution, 256, Rng(1)))
    proved = []
    for column in np.flatnonzero(sample.shows[square] == BLANK):
        layout = layout_of(grid, set_of(np.flatnonzero(sample.mines[:, column]).tolist()))
        opened, numbers = grid.values(layout.flood(only(square))), grid.text(layout.numbers)
        cells = "".join(n if o else c for o, n, c in zip(opened, numbers, view.cells, strict=True))
        proved.append(frontier_of(view._replace(cells=cells)).mines.bit_count())
    assert max(proved) > 2
    assert floods_of(sample, [square], 256).sure.tolist() == proved


def test_it_knows_what_a_guess_hands_over_in_the_last_fifty_fifty():
    view = read_position("2x2 1 0:0 ../11")
    winning, handed, blank = MASTER.compare(view, [0], Rng(0))
    assert (winning[0], handed[0], blank[0]) == (0.5, 0.5, 0)


def test_it_weighs_sure_mines_and_floods_at_their_true_odds():
    view = read_position(f"10x10 21 0:0 2........./{'/'.join(['.' * 10] * 9)}")
    appraisal = MASTER.compare(view, [1, 55], Rng(0))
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
    assert Path(evaluation.__file__).with_name(evaluation.WEIGHTS_FILE).stat().st_size < 200_000
