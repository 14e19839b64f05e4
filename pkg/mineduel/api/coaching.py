"""Help during a game. Asking for any marks the game as assisted."""

from mineduel.api.request import Json, Request
from mineduel.api.screen import screen_of
from mineduel.api.table import Table, read_table
from mineduel.errors import IllegalMoveError
from mineduel.fields import Game
from mineduel.formats.record import ASSISTED
from mineduel.grid import Square, Squares
from mineduel.view import CLOSED, View


def hint(request: Request) -> Json:
    """A hint for the mover."""
    table = _helped(request)
    state = table.state
    if table.computer_to_move:
        raise IllegalMoveError("it is the computer's turn")
    if not state.layout:
        raise IllegalMoveError("dig anywhere: the first dig is always safe")
    return {
        "hint": hint_for(state.view(), state.setup.game, state.flags, state.last or 0)
    } | _assisted(table)


def chances(request: Request) -> Json:
    """The overlay, which is empty until there are mines."""
    table = _helped(request)
    overlay = overlay_of(table.state.view()) if table.state.layout else None
    return {"overlay": overlay} | _assisted(table)


def hint_for(view: View, game: Game, flags: Squares, near: Square = 0) -> Json:
    """A hint as the page takes it."""
    from mineduel.coach import hints

    return hints.hint(view, game, flags, near)._asdict()


def overlay_of(view: View) -> Json:
    """A percentage for each closed square, and None for the others."""
    from mineduel.coach.wording import percent
    from mineduel.solver.estimate import chances_or_estimate

    each, exact = chances_or_estimate(view)
    shown = zip(view.cells, each, strict=True)
    return {
        "percents": [percent(p) if cell == CLOSED else None for cell, p in shown],
        "exact": exact,
    }


def _helped(request: Request) -> Table:
    table = read_table(request.text("record"))
    if table.state.over:
        raise IllegalMoveError("the game is over")
    if table.record.unaided:
        raise IllegalMoveError("there is no help on the daily board")
    if table.record.setup.players == 2 and not request.switch("helpForTwo"):
        raise IllegalMoveError("help is off in a game for two, unless it is switched on for both")
    return table


def _assisted(table: Table) -> Json:
    return {"screen": screen_of(table._replace(record=table.record.marked(ASSISTED)))}
