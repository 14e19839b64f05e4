"""Gymnasium's environments: a duel against a level, and Classic."""

from typing import Any

import numpy as np
from gymnasium import Env

from mineduel import bots, referee
from mineduel.fields import field_named
from mineduel.referee import Setup
from mineduel.rl import coding, rendering
from mineduel.rl.coding import Observation
from mineduel.rng import Rng
from mineduel.solver.arrays import Array

Info = dict[str, Any]


class _OneAgent(Env[Observation, np.int64]):
    """The agent is side 0. It gets 1 for a win and -1 for a loss, at the end."""

    metadata = rendering.METADATA

    def __init__(self, setup: Setup, render_mode: str | None) -> None:
        self._setup, self.render_mode = setup, rendering.checked_mode(render_mode)
        self.observation_space = coding.observation_space(setup)
        self.action_space = coding.action_space(setup)
        self._state = referee.begin(setup)

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        super().reset(seed=seed, options=options)
        self._begin()
        return self._seen()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, Info]:
        self._play(action)
        (observation, info), state = self._seen(), self._state
        reward = 0.0 if not state.over else 1.0 if state.winner == 0 else -1.0
        return observation, reward, state.over, False, info

    def action_masks(self) -> Array:
        """The legal actions, under the name that maskable learners ask for."""
        return coding.observed(self._state, 0)["action_mask"].astype(np.bool_)

    def render(self) -> Any:  # noqa: ANN401
        return rendering.rendered(self._state, self.render_mode)

    def _begin(self) -> None:
        self._state = coding.dealt(self._setup, self.np_random)

    def _play(self, action: np.int64) -> None:
        self._state = coding.after(self._state, action)

    def _seen(self) -> tuple[Observation, Info]:
        if self.render_mode == "human":
            self.render()
        observation = coding.observed(self._state, 0)
        return observation, {"action_mask": observation["action_mask"].copy()}


class ClassicEnv(_OneAgent):
    """Classic for one."""

    def __init__(self, field: str = "easy", render_mode: str | None = None) -> None:
        super().__init__(Setup("classic", 1, field_named("classic", field)), render_mode)


class DuelEnv(_OneAgent):
    """A step is one move of the agent's, with the rival's turn if that follows."""

    def __init__(
        self,
        level: str = bots.DEFAULT_LEVEL,
        field: str = "medium",
        bombs: bool = False,
        render_mode: str | None = None,
    ) -> None:
        super().__init__(
            Setup("duel", 2, field_named("duel", field), bombs=bool(bombs)), render_mode
        )
        self._level, self._rng = bots.level_named(level), Rng()

    def _begin(self) -> None:
        random = self.np_random
        self._state = coding.dealt(self._setup._replace(first=int(random.integers(2))), random)
        self._rng = Rng(int.from_bytes(random.bytes(16)))
        self._let_rival_move()

    def _play(self, action: np.int64) -> None:
        super()._play(action)
        self._let_rival_move()

    def _let_rival_move(self) -> None:
        while (state := self._state).turn and not state.over:
            move = bots.choose(self._level, state.view(), self._rng, state.last)
            self._state = referee.play(state, move)
