import os
from functools import partial

import pytest

from mineduel.arena import Match, Outcome, Result, entrant_named, play_match
from mineduel.arena.workers import results_of
from mineduel.errors import BadInputError
from mineduel.fields import FIELDS
from mineduel.grid import grid_of
from mineduel.moves import Move

SMALL = FIELDS["duel"]["small"]
BAD_GRID = partial(grid_of, 0)


def test_each_deal_is_played_twice_with_seats_swapped_and_fresh_bot_seeds():
    openings = []

    def quitter(name):
        def choose(view, rng, _last):
            openings.append((name, view.cells, rng.word()))
            return Move("dig", -1)

        return choose

    result = play_match(Match(quitter("a"), quitter("b"), games=6), jobs=1)
    names, deals, words = zip(*openings, strict=True)
    assert names == ("a", "b") * 3
    assert deals[::2] == deals[1::2]
    assert (len(set(deals)), len(set(words))) == (3, 6)
    assert (result.wins, result.first_wins, result.forfeits) == (3, 0, (3, 3))


def test_the_seed_decides_the_result_and_the_jobs_do_not():
    match = Match(entrant_named("hard"), entrant_named("medium"), SMALL, 20, seed=5)
    result = play_match(match, jobs=1)
    assert play_match(match, jobs=3) == result
    assert play_match(match._replace(seed=6), jobs=1) != result


@pytest.mark.parametrize(("a", "b"), [("medium", "easy"), ("expert", "hard")])
def test_the_stronger_level_wins_a_short_match(a, b):
    result = play_match(Match(entrant_named(a), entrant_named(b), games=60), jobs=1)
    assert result.interval[0] > 0.5
    assert result.forfeits == (0, 0)


def result_of(winners):
    return Result([Outcome(game % 2, winner) for game, winner in enumerate(winners)])


def test_the_interval_is_over_pairs():
    assert result_of([0, 0, 1, 1] * 48).interval == pytest.approx((0.402, 0.598), abs=1e-3)
    assert result_of([0, 1] * 96).interval == pytest.approx((0.480, 0.520), abs=1e-3)


def test_a_short_clean_sweep_does_not_claim_certainty():
    low, high = result_of([0] * 10).interval
    assert low < 0.6
    assert high == 1


def test_a_tasks_error_reaches_the_caller_from_a_worker():
    with pytest.raises(BadInputError, match="Each side"), results_of(BAD_GRID, 3, 2) as results:
        list(results)


def test_games_run_with_one_blas_thread(monkeypatch):
    monkeypatch.delenv("OPENBLAS_NUM_THREADS", raising=False)
    with results_of(lambda _: os.environ["OPENBLAS_NUM_THREADS"], 1, jobs=1) as results:
        assert list(results) == ["1"]
    assert "OPENBLAS_NUM_THREADS" not in os.environ
