"""The games and the levels, as another Python program has them."""

import doctest
import pickle
import subprocess
import sys
from xml.etree import ElementTree

import numpy as np
import pytest

import mineduel
from mineduel import Classic, Duel, IllegalMoveError, choose
from mineduel.bots import LEVELS
from mineduel.library import choosing, games
from support.device import Device


def finished(game, level="hard"):
    while not game.over:
        move = choose(level, game.position)
        game = (game.bomb if move.bomb else game.play)(move.x, move.y)
    return game


@pytest.mark.parametrize("module", [mineduel, games, choosing])
def test_the_doctests_pass(module):
    failed, attempted = doctest.testmod(module)
    assert attempted
    assert not failed


def test_a_game_is_a_value():
    game = Duel("small", seed=3)
    after = game.play(np.int64(0), 0)
    assert game == Duel("small", seed=3) != after
    assert len({game, after, pickle.loads(pickle.dumps(after))}) == 2
    assert Duel() != Duel()
    with pytest.raises(AttributeError, match="never changes"):
        game.turn = 1


@pytest.mark.parametrize("game", [Duel("small", seed=3), Classic(seed=3)])
def test_an_illegal_move_raises(game):
    for x, y in ((-1, 0), (0, 10), (0, 0)):
        with pytest.raises(IllegalMoveError):
            game.play(0, 0).play(x, y)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: Duel("huge"), "huge"),
        (lambda: Classic(seed=-1), "seed"),
        (lambda: choose("wizard", Duel().position), "wizard"),
        (lambda: choose("easy", "3x1 1 0:0 2.."), "fit"),
    ],
)
def test_bad_input_is_named(make, cause):
    with pytest.raises(mineduel.MineDuelError, match=cause):
        make()


@pytest.mark.parametrize("level", LEVELS)
def test_a_level_plays_a_game_whose_record_opens_in_the_page(level):
    game = finished(Duel("small", seed=5, bombs=True), level)
    assert game.scores[game.winner] >= 11
    tab = Device().open().do("follow", link=f"#replay={game.record}")
    assert tab.panel["kind"] == "review"
    assert Device().open().open_board(game.record).panel["kind"] == "review"


def test_the_picture_gives_no_mine_away():
    pictures = {Classic(seed=seed)._repr_svg_() for seed in range(3)}
    assert len(pictures) == 1
    game = Duel("small", seed=1, bombs=True)
    texts = [each.text for each in ElementTree.fromstring(game._repr_svg_()) if each.text]
    assert texts[:-2] == [cell for cell in game.position.split()[3] if cell in "12345678"]


def test_the_games_need_neither_learning_library():
    hidden = "import sys; sys.modules.update(gymnasium=None, pettingzoo=None); import mineduel"
    script = f"{hidden}; print(mineduel.Duel().turn); import mineduel.rl"
    run = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, check=False
    )
    assert run.stdout == "0\n"
    assert "mineduel[rl]" in run.stderr
