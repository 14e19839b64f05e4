"""Many fields at once in numpy: squares run down the first axis, and cases along the second."""

from typing import Any

import numpy as np

from mineduel.grid import Grid
from mineduel.view import View

Array = np.ndarray[Any, np.dtype[Any]]


def closed_of(view: View) -> Array:
    """Whether each square is closed."""
    return np.frombuffer(view.grid.values(view.closed), np.bool_)


def over_blocks(grid: Grid, values: Array, join: np.ufunc = np.add) -> Array:
    """Each square's value joined with those of its neighbours."""
    plane = values.reshape(grid.rows, grid.cols, -1)
    across = plane.copy()
    join(across[:, 1:], plane[:, :-1], out=across[:, 1:])
    join(across[:, :-1], plane[:, 1:], out=across[:, :-1])
    block = across.copy()
    join(block[1:], across[:-1], out=block[1:])
    join(block[:-1], across[1:], out=block[:-1])
    return block.reshape(values.shape)


def running_sums(values: Array, length: int) -> Array:
    """The sum of each run of this length down the first axis, or of all if that is shorter."""
    runs = max(len(values) - length, 0) + 1
    sums: Array = values[:runs].copy()
    for step in range(1, min(length, len(values))):
        sums += values[step : step + runs]
    return sums


def packed(members: Array) -> Array:
    """`[set, case]` of 0 and 1 as `[word, set]` of bits. The cases are a multiple of 64."""
    # The product gathers eight bytes' low bits in its top byte. A browser's `packbits` is slow.
    gathered = members.view(np.uint64) * np.uint64(0x0102040810204080)
    octets = (gathered >> np.uint64(56)).astype(np.uint8)
    return np.ascontiguousarray(octets.view(np.uint64).T)


def columns(values: Array, which: Array) -> Array:
    """As `take` along the second axis, which in a browser is four times slower."""
    return np.ascontiguousarray(values[:, which])


def total(values: Array) -> Array:
    """The sums down the first axis, of whole numbers, at the same width on every platform."""
    sums: Array = values.sum(axis=0, dtype=np.int32)
    return sums
