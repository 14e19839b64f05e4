"""Fit the weights by which Master tells a greedy rival from a careful one."""

import numpy as np

from mineduel.bots.master.rival import signs_of
from mineduel.view import View

_RIDGE = 1.0
_NEWTON_STEPS = 12


def fit_signs(greedy: list[View], careful: list[View]) -> dict[str, float]:
    """A logistic regression on the views that Master met, from as many games with each rival."""
    rows = [signs_of(view) for view in greedy + careful]
    signs = np.array([list(row.values()) for row in rows])
    is_greedy, weights = np.arange(len(rows)) < len(greedy), np.zeros(signs.shape[1])
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-signs @ weights))
        curve = signs.T * (chances * (1 - chances)) @ signs + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curve, signs.T @ (is_greedy - chances) - _RIDGE * weights)
    return dict(zip(rows[0], weights.round(3).tolist(), strict=True))
