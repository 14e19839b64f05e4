"""Dealing a game and moving in it."""

from functools import lru_cache

from mineduel import bots
from mineduel.api.daily import todays_board
from mineduel.api.profile import first_mover, read_profile
from mineduel.api.request import Json, Request
from mineduel.api.screen import screen_of
from mineduel.api.table import Table, read_table, table_of
from mineduel.errors import BadInputError, IllegalMoveError, quoted
from mineduel.fields import DAILY, field_named, game_named, name_of
from mineduel.formats.record import MAX_WAIT, NO_GUESS, Record
from mineduel.grid import Square, only
from mineduel.referee import Move, Setup, State, no_guess
from mineduel.referee.classic import unflagged_beside
from mineduel.referee.daily import rival_rng
from mineduel.referee.state import MOVE_KINDS, MoveKind
from mineduel.rng import Rng

_WORK_A_CALL = 50_000

# A lost search only starts again, and finds the same layout.
_search = lru_cache(maxsize=1)(no_guess.Search)


def deal(request: Request) -> Json:
    """A new game of the chosen kind."""
    choice = request.part("choice")
    game, players = game_named(choice.text("game")), choice.whole("players", 1, 2)
    if players == 1 and choice.text("field") == DAILY:
        record, attempt = todays_board(read_profile(request), game, request.now())
        return screen_of(table_of(record)) | {"attempt": attempt}
    setup = Setup(game, players, field_named(game, choice.text("field")), request.seed())
    level = choice.text("level") if (game, players) == ("duel", 1) else None
    record = Record(setup._replace(first=first_mover(request, setup)), level)
    if game == "classic" and choice.has("boards") and choice.text("boards") == "no-guess":
        record = record.marked(NO_GUESS)
    return screen_of(table_of(record))


def custom(request: Request) -> Json:
    """The name of a Classic field of this size, if there can be one."""
    return {"field": name_of("classic", field_named("classic", request.text("field")))}


def resume(request: Request) -> Json:
    """A saved game."""
    return screen_of(read_table(request.text("record")))


def act(request: Request) -> Json:
    """A person's gesture on a square.

    While a no-guess board is being sought, the reply is only the share of the search that is
    spent, and the page asks again. Asking for an `ordinary` board ends the search.
    """
    table = read_table(request.text("record"))
    if table.computer_to_move:
        raise IllegalMoveError("it is the computer's turn")
    square = request.whole("square", 0, table.state.grid.size - 1)
    move = Move(_meaning(request, table.state, square), square, _wait(request, table))
    after, record = table.after(move), table.record
    if NO_GUESS not in record.marks or table.state.layout or not after.state.layout:
        return screen_of(after)
    if request.switch("ordinary"):
        return screen_of(
            after._replace(record=after.record._replace(marks=record.marks - {NO_GUESS}))
        )
    search = _search(record.setup.field, square, record.setup.seed)
    if (mines := search.advance(_WORK_A_CALL)) is None:
        return {"searching": search.work / no_guess.MOST_WORK}
    setup = record.setup._replace(seed=0, mines=mines)
    return screen_of(table_of(after.record._replace(setup=setup)))


def reach(request: Request) -> Json:
    """The squares to show as pressed while a chord is held on this one."""
    state = read_table(request.text("record")).state
    square = request.whole("square", 0, state.grid.size - 1)
    chords = state.setup.solo and only(square) & state.opened
    return {"squares": state.grid.members(unflagged_beside(state, square) if chords else 0)}


def computer(request: Request) -> Json:
    """The computer's next move. Its seed has nothing to do with the deal's."""
    record, state = table = read_table(request.text("record"))
    if not table.computer_to_move or not record.level:
        raise IllegalMoveError("it is not the computer's turn")
    rng = Rng(request.seed()) if record.day is None else rival_rng(record.day, len(record.moves))
    square = bots.choose(record.level, state.view(), rng)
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
