"""Games as material for fitting, from the simulator. It is compiled with g++ on first use."""

import ctypes
import subprocess
from functools import cache
from hashlib import sha256
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import NamedTuple

import numpy as np

from mineduel import referee
from mineduel.bots.master.evaluation import MASTER_SLACK, UNIT, Slack, Weights
from mineduel.grid import Square
from mineduel.rng import Rng
from mineduel.solver.arrays import Array
from mineduel.view import View

_KINDS = ("hard", "careful", "master")
HIDDEN = 96
OPTIMISING = "-O3"

_SOURCE = Path(__file__).with_name("simulator") / "simulator.cpp"
_BUILDS = Path(__file__).parents[1] / ".cache" / "simulator"
_FLAGS = ("-std=c++20", "-march=native", "-fno-math-errno", "-Wno-psabi", "-shared", "-fPIC")

# These mirror the simulator's structs.
_MOST_INPUTS, _SQUARES = 112, 256
_TURN_NUMBERS = ("side", "explored", "mover", "rival", "bomb", "rival bomb", "start", "happened")
_TURN = np.dtype([*((name, "i4") for name in _TURN_NUMBERS), ("cells", f"S{_SQUARES}")])
_ROW = np.dtype([("weight", "f4"), ("taker", "i4"), ("won", "i4"), ("inputs", "f4", _MOST_INPUTS)])
_GAME = np.dtype(
    [
        *((name, "i4") for name in ("winner", "turn_count", "row_count")),
        ("turns", _TURN, _SQUARES),
        ("rows", _ROW, 17 * _SQUARES),
    ]
)


class _Deal(ctypes.Structure):
    _fields_ = (
        *((name, ctypes.c_int32) for name in ("side", "mines", "first", "bombs")),
        ("cells", ctypes.c_char_p),
        ("layout", ctypes.c_char_p),
        ("slack", ctypes.c_float * 2),
    )


class Rival(NamedTuple):
    """A sparring partner."""

    kind: str
    slack: float
    caution: float = 1.0
    """For a careful one, what a mine handed over costs, where one won gains 1."""


class Game(NamedTuple):
    """The moves made with no sure mine in sight, with all their outcomes laid end to end."""

    start: View
    turns: Array
    """Each has its side and view, the row where its outcomes start, and the one that happened."""
    inputs: Array
    """`[outcome, input]`"""
    weight: Array
    taker: Array
    won: Array
    winner: int

    def view(self, turn: int) -> View:
        """The view in which a turn was made."""
        made = self.turns[turn]
        scores = int(made["mover"]), int(made["rival"])
        bombs = (int(made["bomb"]), int(made["rival bomb"])) if self.start.bombs else None
        return self.start._replace(cells=made["cells"].decode(), scores=scores, bombs=bombs)


@cache
def input_names() -> list[str]:
    """In the order of `Game.inputs`."""
    names: bytes = _library().input_names()
    return names.decode().splitlines()


def as_table(weights: Weights) -> Array:
    """In floats: a row for each input, and last the output's."""
    table = np.zeros((_MOST_INPUTS + 1, HIDDEN), np.float32)
    for row, name in zip(table, input_names(), strict=False):
        row[:] = weights.hidden.get(name, 0)
    table[-1] = weights.output
    return table / np.float32(UNIT)


def play(setup: referee.Setup, rival: Rival, table: Array, exploring: int) -> Game | None:
    """Master, as side 0, against a rival. A position too complex to simulate gives nothing."""
    weights, slack = ctypes.c_void_p(table.ctypes.data), Slack(MASTER_SLACK, rival.slack)
    kind, caution = _KINDS.index(rival.kind), ctypes.c_float(rival.caution)
    return _run("play", setup, slack, kind, caution, exploring, weights)


def replay(setup: referee.Setup, slack: Slack, squares: list[Square]) -> Game | None:
    """A game that the engine played, between players that take every sure mine."""
    return _run("replay", setup, slack, (ctypes.c_int32 * len(squares))(*squares), len(squares))


def _run(function: str, setup: referee.Setup, slack: Slack, *arguments: object) -> Game | None:
    state = referee.begin(setup)
    view, out = state.view(), np.empty(1, _GAME)
    assert state.layout
    layout = bytes(view.grid.values(state.layout.mines))
    terms = view.grid.cols, view.mines, state.turn, setup.bombs
    deal = _Deal(*terms, view.cells.encode(), layout, tuple(slack))
    seed, into = ctypes.c_uint64(Rng(setup.seed, setup.first).word()), out.ctypes.data
    if not getattr(_library(), function)(
        ctypes.byref(deal), *arguments, seed, ctypes.c_void_p(into)
    ):
        return None
    winner, turn_count, row_count, turns, rows = out[0]
    rows = rows[:row_count]
    inputs = rows["inputs"][:, : len(input_names())].copy()
    flags = rows["taker"] > 0, rows["won"] > 0
    return Game(view, turns[:turn_count].copy(), inputs, rows["weight"].copy(), *flags, int(winner))


@cache
def _library() -> ctypes.CDLL:
    sources = b"".join(path.read_bytes() for path in sorted(_SOURCE.parent.iterdir()))
    built = _BUILDS / f"{sha256(sources).hexdigest()[:16]}{OPTIMISING}.so"
    if not built.exists():
        _BUILDS.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile(dir=_BUILDS, delete=False) as fresh:
            subprocess.run(["g++", OPTIMISING, *_FLAGS, _SOURCE, "-o", fresh.name], check=True)
        Path(fresh.name).replace(built)
    library = ctypes.CDLL(str(built))
    library.input_names.restype = ctypes.c_char_p
    library.play.restype = library.replay.restype = ctypes.c_bool
    return library
