"""What positions offer the side to move: good guesses, waiting moves, and the risk of a flood.

The *front* is the undecided squares beside a number, and the rest are *far*. A position is *cold*
when no front square is likelier than a far one: a greedy player then guesses far, and may flood.
"""

from typing import NamedTuple

import numpy as np

from mineduel.bombs import SIDE
from mineduel.grid import Grid
from mineduel.solver.arrays import Array, over_blocks, running_sums, total

_STEPS = 1024
_FLOOD_MINES = 3
"""Roughly what a flood hands over."""
_BOLDNESS = 0.6
"""What keeping the turn adds to a mine, for a player who prizes that."""


class Terrain(NamedTuple):
    """Positions side by side, as `[square, position]`."""

    grid: Grid
    chance: Array
    """0 or 1 only where it is sure."""
    closed: Array
    settled: Array
    """Whether the count of mines around a square is known."""
    leak: Array


def describe(terrain: Terrain) -> dict[str, Array]:
    """Each position as a few dozen numbers of about the size of 1."""
    grid, chance, closed, settled, leak = terrain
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
    mean = over_blocks(grid, doubt)
    lacking = np.rint(mean) * numbers
    waits = safe & settled & (blank == 0)
    cost = leak + _FLOOD_MINES * blank
    worth = np.where((undecided | safe) & ~waits, doubt - cost, -1)

    top = (chance * front).max(axis=0)
    likeliest = front & (chance >= top - np.float32(0.02))
    cold = np.clip(0.5 + (far_chance - top) * 60, 0, 1) * far.any(axis=0)
    hot = front & (chance > far_chance)
    hot_numbers = lacking * (lacking > room * far_chance)
    best, second, sixth = _ranked(worth, 0, 1, 5)
    waiting, far_flood = total(waits), _mean(flood, far)
    front_flood, front_leak = _mean(flood, likeliest), _mean(leak, likeliest)
    cheap = total(safe & (worth > -0.15))
    # When no move is worth making, the side that runs out of waiting moves has to make one.
    parity, calm = waiting % 2 * 2 - 1, np.clip(1 - 3 * best, 0, 1)
    free = total(safe & (cost < 0.02))
    streak = doubt * (over_blocks(grid, hot_numbers, np.maximum) > 1)
    telling = (1 - chance) * np.minimum(room - undecided, 3)
    sheltered = over_blocks(grid, chance == 1, np.logical_or)
    after_miss = lacking / (np.maximum(room, 2) - np.float32(1))
    # What a move is like tells what it leaves for the move after it.
    traits = {
        "chance": doubt,
        "leak": leak,
        "blank": blank,
        "far": far,
        "shelter": sheltered,
        "room": (room - undecided) / np.float32(8),
        "mines": mean - doubt,
        "far beside": (over_blocks(grid, far.astype(np.uint8)) - far) / np.float32(8),
        "after a miss": over_blocks(grid, after_miss, np.maximum),
        "numbers": over_blocks(grid, (numbers & (room > 0)).astype(np.uint8)) / np.float32(4),
        "widest number": over_blocks(grid, numbers * room, np.maximum) / np.float32(8),
        "likeliest beside": over_blocks(grid, doubt, np.maximum),
    }
    bold = worth + np.float32(_BOLDNESS) * doubt
    details = {
        "ground": total(far & ~sheltered) / 50,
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
        "cheap safe": np.sqrt(cheap / 8),
        "waits": np.sqrt(waiting / 4),
        "any wait": np.minimum(waiting, 1),
        "odd waits": waiting % 2 / (1 + waiting / 4),
        "parity": parity,
        "parity, calm": parity * calm,
        "parity, cheap": (waiting + cheap) % 2 * 2 - 1,
        "best, bold": (worth + doubt).max(axis=0),
        "best, timid": (worth - cost).max(axis=0),
        "best, streak": (worth + streak).max(axis=0),
        "best, quiet": (worth - telling / 16).max(axis=0),
        "best, hot": np.where(hot, worth, -0.25).max(axis=0),
        "surplus": np.sqrt(_sum(np.maximum(worth - far_chance, 0))),
        "fair moves": np.sqrt(total(worth > 0.1) / 16),
        "free": np.sqrt(free / 4),
        "parity, free": (free % 2 * 2 - 1) * calm,
        "best guess": np.where(undecided, worth, -1).max(axis=0),
        "best or wait": np.maximum(best, np.minimum(waiting, 1) - 1),
        "best, sheltered": np.where(blank == 0, worth, -1).max(axis=0),
        "best, exposed": np.where(blank > 0, worth + 1.5 * blank, -1).max(axis=0),
        "near waits": np.sqrt(total(safe & ~waits & (room <= 4)) / 4),
        "leaks": _sum(np.minimum(leak, 1) * front) / 16,
        "pairs": np.sqrt(total((lacking == 1) & (room == 2)) / 4),
    }
    return details | _of_best("best", worth, traits) | _of_best("bold", bold, traits)


def richest_of(terrain: Terrain) -> Array:
    """The most mines, of those not sure, that a bomb can expect."""
    grid, doubt = terrain.grid, terrain.chance * (terrain.chance < 1)
    steps = (doubt * np.float32(_STEPS)).astype(np.int32).reshape(grid.rows, grid.cols, -1)
    sums = running_sums(running_sums(steps, SIDE).swapaxes(0, 1), SIDE)
    most: Array = sums.max(axis=(0, 1)) / _STEPS
    return most


def _of_best(kind: str, worth: Array, traits: dict[str, Array]) -> dict[str, Array]:
    """Each trait's mean over the squares that are worth most, or nearly."""
    cases = worth.shape[1]
    places = np.flatnonzero(worth >= worth.max(axis=0) - np.float32(0.02))
    case = places % cases
    counts = np.bincount(case, minlength=cases)
    return {
        f"{kind}, {name}": np.bincount(case, trait.take(places), cases) / counts
        for name, trait in traits.items()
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
