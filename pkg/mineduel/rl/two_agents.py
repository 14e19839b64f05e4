"""The duel for PettingZoo's AEC interface."""

from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from mineduel.fields import field_named
from mineduel.referee import Setup
from mineduel.rl import coding, rendering
from mineduel.rl.coding import Observation
from mineduel.solver.arrays import Array

AGENTS = ("player_0", "player_1")


class DuelEnv(AECEnv[str, Observation, int | None]):
    """An agent that finds a mine moves again. The winner gets 1 and the loser -1, at the end."""

    metadata: dict[str, Any] = {  # noqa: RUF012
        **rendering.METADATA,
        "name": "mine_duel_v0",
        "is_parallelizable": False,
    }

    def __init__(self, setup: Setup, render_mode: str | None) -> None:
        self.render_mode, self.possible_agents = rendering.checked_mode(render_mode), list(AGENTS)
        self.observation_spaces = {agent: coding.observation_space(setup) for agent in AGENTS}
        self.action_spaces = {agent: coding.action_space(setup) for agent in AGENTS}
        self._setup, self._random = setup, np.random.default_rng()
        self.reset()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:  # noqa: ARG002
        if seed is not None:
            self._random = np.random.default_rng(seed)
        self._state = coding.dealt(self._setup, self._random)
        self.agents, self.agent_selection = list(AGENTS), AGENTS[self._state.turn]
        self.rewards, self._cumulative_rewards = (dict.fromkeys(AGENTS, 0.0) for _ in range(2))
        self.terminations, self.truncations = (dict.fromkeys(AGENTS, False) for _ in range(2))
        self.infos = {agent: {} for agent in AGENTS}

    def observe(self, agent: str) -> Observation:
        return coding.observed(self._state, AGENTS.index(agent))

    def step(self, action: int | None) -> None:
        if self._state.over:
            self._was_dead_step(action)
            return
        state = self._state = coding.after(self._state, -1 if action is None else action)
        self.agent_selection = AGENTS[state.turn]
        if state.winner is not None:
            self.rewards = {AGENTS[state.winner]: 1.0, AGENTS[1 - state.winner]: -1.0}
            self.terminations = dict.fromkeys(AGENTS, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | Array | None:
        return rendering.rendered(self._state, self.render_mode)

    def close(self) -> None:
        """It holds nothing open."""


def duel_env(field: str = "medium", bombs: bool = False, render_mode: str | None = None) -> DuelEnv:
    """A duel between `player_0`, who moves first, and `player_1`."""
    return DuelEnv(Setup("duel", 2, field_named("duel", field), bombs=bool(bombs)), render_mode)
