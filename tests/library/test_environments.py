"""The learning environments, by their libraries' own checkers and by the rules."""

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, render_test, seed_test

from mineduel.errors import IllegalMoveError
from mineduel.referee import Move, begin, play
from mineduel.rl import coding, duel_env
from support.duels import course_of
from support.positions import drawn


@pytest.mark.filterwarnings("ignore::UserWarning")  # it warns of every observation with a mask
@pytest.mark.parametrize("bombs", [False, True])
def test_pettingzoo_accepts_the_duel(bombs):
    def make(**more):
        return duel_env("small", bombs, **more)

    api_test(make(), num_cycles=200)
    seed_test(make)
    render_test(make)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("name", "options"),
    [("Duel", {}), ("Duel", {"level": "beginner", "bombs": True}), ("Classic", {})],
)
def test_gymnasium_accepts_its_two(name, options):
    env = gymnasium.make(f"MineDuel/{name}-v0", **options)
    check_env(env.unwrapped)
    observation, _ = env.reset(seed=1)
    rewards, over = [], False
    while not over:
        assert (env.unwrapped.action_masks() == observation["action_mask"]).all()
        observation, reward, over, _, _ = env.step(observation["action_mask"].argmax())
        rewards.append(reward)
    assert rewards == [0] * (len(rewards) - 1) + [-1]


def test_the_mask_is_what_the_referee_allows():
    def allows(state, kind, square):
        try:
            return bool(play(state, Move(kind, square)))
        except IllegalMoveError:
            return False

    throws = 0
    for played in course_of("small", 1, bombs=True):
        state = played.state
        mask = coding.observed(state, state.turn)["action_mask"].tolist()
        assert mask == [allows(state, kind, at) for kind in ("dig", "bomb") for at in range(100)]
        assert not coding.observed(state, 1 - state.turn)["action_mask"].any()
        throws += any(mask[100:])
    assert throws


def test_an_observation_is_the_same_wherever_the_hidden_mines_are():
    states = [begin(drawn("duel", ["*.....", row], start=1)) for row in ("...**.", "....**")]
    one, other = (coding.observed(state, 0)["observation"] for state in states)
    assert np.array_equal(one, other)


def test_an_action_outside_the_mask_loses():
    env = duel_env("small")
    env.reset(seed=0)
    env.step(int(env.last()[0]["action_mask"].argmin()))
    assert env.rewards == {"player_0": -1, "player_1": 1}
