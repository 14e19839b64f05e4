"""Views as observations, and actions as moves."""

from functools import cache
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces

from mineduel import referee
from mineduel.bombs import area, may_throw
from mineduel.errors import IllegalMoveError
from mineduel.grid import Grid
from mineduel.moves import Move
from mineduel.referee import Setup, State
from mineduel.solver.arrays import Array
from mineduel.view import CLOSED, FOUND, View

Observation = dict[str, Array]

_CELLS = f"012345678{CLOSED}{FOUND}"
_STANDING = 4
"""Planes of one value each: the two scores, and the two bombs."""
_PLANES = np.zeros((128, len(_CELLS) + _STANDING), np.int8)
_PLANES[list(_CELLS.encode()), range(len(_CELLS))] = 1


def action_space(setup: Setup) -> spaces.Space[Any]:
    """A dig for each square, and then with bombs a throw for each."""
    return spaces.Discrete(_actions(setup))


def observation_space(setup: Setup) -> spaces.Space[Any]:
    """Only a duel has scores, and none passes its count of mines."""
    field = setup.field
    most = np.ones((field.rows, field.cols, _PLANES.shape[1]), np.int8)
    most[:, :, -_STANDING:-2] = field.mines if referee.rules_of(setup).seeks_mines else 1
    mask = spaces.Box(0, 1, (_actions(setup),), np.int8)
    return spaces.Dict(observation=spaces.Box(0, most, dtype=np.int8), action_mask=mask)


def observed(state: State, side: int) -> Observation:
    """What a side sees. It may do nothing out of turn, or after the end."""
    view = (state if side == state.turn else state._replace(turn=side)).view()
    planes = _PLANES.take(np.frombuffer(view.cells.encode(), np.uint8), axis=0)
    planes[:, -_STANDING:] = (*view.scores, *(view.bombs or (0, 0)))
    mask = _legal(view, planes[:, _CELLS.index(CLOSED)])
    if state.over or side != state.turn:
        mask[:] = 0
    return {"observation": planes.reshape(view.grid.rows, view.grid.cols, -1), "action_mask": mask}


def after(state: State, action: SupportsIndex) -> State:
    """An action that the mask rules out loses, since learners try everything."""
    throws, square = divmod(int(action), state.grid.size)
    try:
        if throws in (0, 1):
            return referee.play(state, Move("bomb" if throws else "dig", square))
    except IllegalMoveError:
        pass
    winner = None if state.setup.solo else 1 - state.turn
    return state if state.over else state._replace(ended="resigned", winner=winner)


def dealt(setup: Setup, random: np.random.Generator) -> State:
    """A fresh game."""
    return referee.begin(setup._replace(seed=int.from_bytes(random.bytes(16))))


def _actions(setup: Setup) -> int:
    return setup.field.grid.size * (1 + setup.bombs)


def _legal(view: View, closed: Array) -> Array:
    if view.bombs is None:
        return closed.copy()
    throws = (_covering(view.grid) & closed).any(axis=1) if may_throw(view) else 0 * closed
    return np.concatenate((closed, throws), dtype=np.int8)


@cache
def _covering(grid: Grid) -> Array:
    """`[aim, square]`"""
    return np.array([list(grid.values(area(grid, aim))) for aim in range(grid.size)], np.int8)
