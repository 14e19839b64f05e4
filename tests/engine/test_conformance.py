"""Random games of every mode, beside a second statement of the rules that uses plain sets."""

import pytest

from mineduel.errors import IllegalMoveError
from mineduel.fields import FIELDS
from mineduel.formats.position import read_position, write_position
from mineduel.formats.record import Record, read_record, write_record
from mineduel.referee import Move, Setup, begin, judge, play
from mineduel.rng import Rng
from support.positions import beside
from support.records import replay


class Model:
    def __init__(self, setup, mines, opened):
        self.setup, self.mines, self.opened = setup, mines, opened
        self.near = [beside(*setup.field[:2], square) for square in range(setup.field.grid.size)]
        self.found, self.flags = set(), set()
        self.turn, self.scores = setup.first, [0, 0]
        self.over, self.winner = False, None

    def allows(self, kind, square):
        if kind == "chord":
            return self.setup.solo and square in self.opened
        closed = square not in self.opened | self.found
        return closed and (square not in self.flags if kind == "dig" else self.is_classic)

    @property
    def is_classic(self):
        return self.setup.game == "classic"

    def play(self, kind, square):
        near = self.near[square]
        if kind == "flag":
            self.flags ^= {square}
        elif kind == "chord":
            if len(near & self.flags) == len(near & self.mines):
                self.dig(near - self.flags - self.opened)
        elif self.is_classic:
            self.dig({square})
        elif square in self.mines:
            self.found.add(square)
            self.scores[self.turn] += 1
            if 2 * self.scores[self.turn] > len(self.mines):
                self.over, self.winner = True, self.turn
        else:
            self.flood({square})
            self.turn = 1 - self.turn

    def dig(self, squares):
        before, flags = len(self.opened), set(self.flags)
        self.flood(squares - self.mines)
        self.scores[self.turn] += len(self.opened) - before
        if squares & self.mines:
            self.flags = flags
            self.over, self.winner = True, None if self.setup.solo else 1 - self.turn
        elif len(self.opened | self.mines) == len(self.near):
            self.over = True
            if self.scores[0] != self.scores[1]:
                self.winner = self.scores.index(max(self.scores))
        elif not self.setup.solo:
            self.turn = 1 - self.turn

    def flood(self, squares):
        while squares:
            self.opened.add(square := squares.pop())
            if not self.near[square] & self.mines:
                squares |= self.near[square] - self.opened
        self.flags -= self.opened

    def cells(self):
        return "".join(
            str(len(near & self.mines)) if s in self.opened else "*" if s in self.found else "."
            for s, near in enumerate(self.near)
        )


def random_move(model, rng):
    """Often illegal, but seldom fatal in Classic, so that games there reach both kinds of end."""
    square, kind = rng.below(len(model.near)), rng.choice(["dig", "dig", "flag", "chord"])
    closed = sorted(set(range(len(model.near))) - model.opened - model.found)
    if kind != "chord" and rng.below(4):
        square = rng.choice(closed)
    if model.is_classic and kind == "dig" and square in model.mines and rng.below(150):
        kind = "flag"
    return Move(kind, square, rng.below(5000))


@pytest.mark.parametrize("players", [1, 2])
@pytest.mark.parametrize(("game", "name"), [(g, name) for g in FIELDS for name in FIELDS[g]])
@pytest.mark.parametrize("seed", range(3))
def test_the_referee_agrees_with_the_model(game, name, players, seed):
    setup, rng = Setup(game, players, FIELDS[game][name], seed, seed % players), Rng(seed, players)
    state, members = begin(setup), setup.field.grid.members
    moves = [Move("dig", rng.choice(state.view().closed_squares()))]
    opened, state = set(members(state.opened)), play(state, moves[0])
    model = Model(setup, set(members(state.layout.mines)), opened)
    model.play("dig", moves[0].square)
    while not model.over:
        move = random_move(model, rng)
        if not model.allows(move.kind, move.square):
            with pytest.raises(IllegalMoveError):
                play(state, move)
            continue
        side, opened, found = model.turn, set(model.opened), set(model.found)
        state, effects = judge(state, move)
        model.play(move.kind, move.square)
        assert (effects.side, effects.passed) == (side, model.turn != side)
        assert ({*effects.opened}, {*effects.found}) == (model.opened - opened, model.found - found)
        assert effects.flagged == (move.square in model.flags if move.kind == "flag" else None)
        assert (effects.ended == "blast") == bool({*effects.dug} & model.mines - model.found)
        assert bool(effects.ended) == model.over
        moves.append(move)
        assert (state.view().cells, set(members(state.flags))) == (model.cells(), model.flags)
        assert (state.turn, list(state.scores)) == (model.turn, model.scores)
        assert (state.over, state.winner) == (model.over, model.winner)

    assert read_position(write_position(state.view())) == state.view()
    level = "hard" if (game, players) == ("duel", 1) else None
    record = read_record(write_record(Record(setup, level, moves=tuple(moves))))
    assert replay(record.setup, record.moves) == state
