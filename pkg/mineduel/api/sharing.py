"""Links to a game: a replay of it, or a challenge on its field."""

from mineduel.api.request import Json, Request
from mineduel.api.screen import screen_of
from mineduel.api.table import Table, read_table, table_of
from mineduel.formats.links import Link, read_link, write_link
from mineduel.formats.record import Record


def share(request: Request) -> Json:
    """Both fragments for a game."""
    table = read_table(request.text("record"))
    return {
        "replay": write_link(Link("replay", table.record)),
        "challenge": write_link(Link("challenge", _opening(table))),
    }


def follow(request: Request) -> Json:
    """What a link holds. A challenge is assisted whatever the link says."""
    kind, record = read_link(request.text("link"))
    return {
        "kind": kind,
        "screen": screen_of(table_of(record if kind == "replay" else record.again())),
    }


def _opening(table: Table) -> Record:
    """The same field with the same start: in Classic, the first dig is already made."""
    record, layout = table.record, table.state.layout
    setup = record.setup
    if setup.game == "classic" and setup.start is None and layout and not record.imported:
        first_dig = next((move.square for move in record.moves if move.kind == "dig"), None)
        setup = setup._replace(seed=0, mines=layout.mines, start=first_dig)
    return record.again()._replace(setup=setup, moves=())
