"""Dealing a game and moving in it."""

from mineduel import bots
from mineduel.api.profile import first_mover
from mineduel.api.request import Json, Request
from mineduel.api.screen import screen_of
from mineduel.api.table import Table, read_table, table_of
from mineduel.errors import BadInputError, IllegalMoveError, quoted
from mineduel.fields import field_named, game_named
from mineduel.formats.record import MAX_WAIT, Record
from mineduel.grid import Square, only
from mineduel.referee import Move, Setup, State
from mineduel.referee.state import MOVE_KINDS, MoveKind
from mineduel.rng import Rng


def deal(request: Request) -> Json:
    """A new game of the chosen kind."""
    choice = request.part("choice")
    game, players = game_named(choice.text("game")), choice.whole("players", 1, 2)
    setup = Setup(game, players, field_named(game, choice.text("field")), request.seed())
    level = choice.text("level") if (game, players) == ("duel", 1) else None
    record = Record(setup._replace(first=first_mover(request, setup)), level)
    return screen_of(table_of(record))


def resume(request: Request) -> Json:
    """A saved game."""
    return screen_of(read_table(request.text("record")))


def act(request: Request) -> Json:
    """A person's gesture on a square."""
    table = read_table(request.text("record"))
    if table.computer_to_move:
        raise IllegalMoveError("it is the computer's turn")
    square = request.whole("square", 0, table.state.grid.size - 1)
    kind = _meaning(request, table.state, square)
    return screen_of(table.after(Move(kind, square, _wait(request, table))))


def computer(request: Request) -> Json:
    """The computer's next move. Its seed has nothing to do with the deal's."""
    table = read_table(request.text("record"))
    if not table.computer_to_move or not table.record.level:
        raise IllegalMoveError("it is not the computer's turn")
    square = bots.choose(table.record.level, table.state.view(), Rng(request.seed()))
    return screen_of(table.after(Move("dig", square, _wait(request, table))))


def _meaning(request: Request, state: State, square: Square) -> MoveKind:
    action = request.text("action")
    for kind in MOVE_KINDS:
        if kind == action:
            return kind
    if action != "tap":
        raise BadInputError(f"there is no action {quoted(action)}")
    if state.setup.solo and only(square) & state.opened:
        return "chord"
    return "flag" if state.setup.game == "classic" and request.switch("flagging") else "dig"


def _wait(request: Request, table: Table) -> int:
    if not table.state.started:
        return 0
    return min(max(request.whole("time") - table.state.elapsed, 0), MAX_WAIT)
