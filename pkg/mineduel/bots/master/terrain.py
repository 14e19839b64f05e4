"""What positions offer the side to move: good guesses, waiting moves, and the risk of a flood.

The *front* is the undecided squares beside a number, and the rest are *far*. A position is *cold*
when no front square is likelier than a far one: a greedy player then guesses far, and may flood.
"""

from typing import NamedTuple

import numpy as np

from mineduel.grid import Grid
from mineduel.solver.arrays import Array, over_blocks, total

_STEPS = 1024
_FLOOD_MINES = 3
"""Roughly what a flood hands over."""


class Terrain(NamedTuple):
    """Positions side by side, as `[square, position]`."""

    grid: Grid
    chance: Array
    """0 or 1 only where it is sure."""
    closed: Array
    settled: Array
    """Whether the count of mines around a square is known."""


def describe(terrain: Terrain) -> dict[str, Array]:
    """Each position as a few dozen numbers of about the size of 1."""
    grid, chance, closed, settled = terrain
    undecided, safe = (chance > 0) & (chance < 1), closed & (chance == 0)
    numbers = ~closed & (chance == 0)
    front = undecided & over_blocks(grid, numbers, np.logical_or)
    far = undecided & ~front
    far_chance = _mean(chance, far).astype(np.float32)
    chance = np.where(far, far_chance, chance)
    doubt = chance * undecided

    blank = over_blocks(grid, 1 - chance, np.multiply) * closed
    flood = blank * (1 + over_blocks(grid, blank) / 2)
    room = over_blocks(grid, undecided.astype(np.uint8))
    lacking = np.rint(over_blocks(grid, doubt)) * numbers
    # A miss hands over a number's last squares if it had one to spare, or those around the miss.
    leak = (1 - chance) * over_blocks(grid, lacking * (room - lacking == 1), np.maximum) * undecided
    own = np.where(undecided, chance, np.float32(1))
    leak += (1 - chance) * over_blocks(grid, own, np.multiply) / own * (room - undecided)
    waits = safe & settled & (blank == 0)
    worth = np.where((undecided | safe) & ~waits, doubt - leak - _FLOOD_MINES * blank, -1)

    top = (chance * front).max(axis=0)
    likeliest = front & (chance >= top - np.float32(0.02))
    cold = np.clip(0.5 + (far_chance - top) * 60, 0, 1) * far.any(axis=0)
    hot = front & (chance > far_chance)
    hot_numbers = lacking * (lacking > room * far_chance)
    best, second, sixth = _ranked(worth, 0, 1, 5)
    waiting, far_flood = total(waits), _mean(flood, far)
    front_flood, front_leak = _mean(flood, likeliest), _mean(leak, likeliest)
    return {
        "ground": total(undecided & ~over_blocks(grid, numbers | (chance == 1), np.logical_or))
        / 50,
        "floods": _sum(flood) / 20,
        "far": total(far) / 50,
        "far chance": far_chance,
        "far flood": far_flood,
        "sheltered far": np.sqrt(total(far & (blank == 0)) / 8),
        "likeliest": top,
        "likeliest, count": np.sqrt(total(likeliest) / 8),
        "likeliest, room": _mean(room, likeliest) / 8,
        "cold": cold,
        "greedy flood": cold * far_flood + (1 - cold) * front_flood,
        "greedy leak": cold * _mean(leak, far) + (1 - cold) * front_leak,
        "heat": np.sqrt(_sum((chance - far_chance) * hot)),
        "hot squares": np.sqrt(total(hot) / 8),
        "hot mines": _sum(doubt * hot) / 3,
        "hot numbers": np.sqrt(total(hot_numbers > 0) / 4),
        "hottest number": hot_numbers.max(axis=0) / 3,
        "hot flood": _mean(flood, hot),
        "hot leak": _mean(leak, hot),
        "lukewarm flood": _mean(flood, front & ~hot),
        "front mines": _sum(doubt * front) / 5,
        "even chances": np.sqrt(_sum(doubt * (chance > 0.42))),
        "best": best,
        "second best": second,
        "sixth best": sixth,
        "best far": np.where(far, worth, -1).max(axis=0),
        "best safe": np.where(safe, worth, -1).max(axis=0),
        "good moves": np.sqrt(total(worth > 0) / 16),
        "safe": np.sqrt(total(safe) / 8),
        "cheap safe": np.sqrt(total(safe & (worth > -0.15)) / 8),
        "waits": np.sqrt(waiting / 4),
        "any wait": np.minimum(waiting, 1),
        "odd waits": waiting % 2 / (1 + waiting / 4),
    }


def _sum(values: Array) -> Array:
    """In whole steps, since a sum of floats depends on its order."""
    return total((values * np.float32(_STEPS)).astype(np.int32)) / _STEPS


def _mean(values: Array, among: Array) -> Array:
    means: Array = _sum(values * among) / np.maximum(total(among), 1)
    return means


def _ranked(values: Array, *ranks: int) -> list[Array]:
    ordered = np.sort(np.ascontiguousarray(values.T), axis=1)
    return [np.maximum(ordered[:, max(-1 - rank, -len(values))], -1) for rank in ranks]
