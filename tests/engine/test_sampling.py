"""The sampler draws only layouts that fit, and all of them equally often."""

from collections import Counter

import numpy as np
import pytest

from mineduel.formats.position import read_position
from mineduel.rng import Rng
from mineduel.solver.arrays import over_blocks
from mineduel.solver.exact import solve
from mineduel.solver.sampling import sample_layouts
from support.duels import views_of
from support.positions import layouts

COUNT = 16_384


@pytest.mark.parametrize("field", ["small", "medium", "big"])
def test_samples_fit_the_view_and_match_the_exact_chances(field):
    for view in views_of(field, seed=4)[::6]:
        solution = solve(view)
        mines = sample_layouts(view.grid, solution, COUNT, Rng(1))
        assert (mines.sum(axis=0) == view.mines).all()
        numbers = over_blocks(view.grid, mines)
        for square, cell in enumerate(view.cells):
            assert not cell.isdigit() or (numbers[square] == int(cell)).all()
        exact = np.array(solution.chances)
        noise = np.sqrt(exact * (1 - exact) / COUNT)
        assert (abs(mines.mean(axis=1) - exact) <= 5 * noise).all()


def test_every_whole_layout_is_equally_likely():
    # Two regions whose counts of mines vary, and far squares that take the rest.
    view = read_position("13x2 5 0:0 .1.1....1.1../.............")
    solution = solve(view)
    assert [len(region.layouts) for region in solution.regions] == [2, 2]
    mines = sample_layouts(view.grid, solution, 8 * COUNT, Rng(2))
    seen, kinds = Counter(map(bytes, np.ascontiguousarray(mines.T))), len(layouts(view))
    assert len(seen) == kinds
    expected = 8 * COUNT / kinds
    chi_square = sum((times - expected) ** 2 / expected for times in seen.values())
    assert abs(chi_square - kinds) < 4 * (2 * kinds) ** 0.5
