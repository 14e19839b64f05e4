"""Seeded duels between levels."""

from mineduel import bots
from mineduel.api.table import table_of
from mineduel.fields import FIELDS
from mineduel.formats.record import Record
from mineduel.referee import Move, Setup
from mineduel.rng import Rng


def tables_of(field, seed, levels=("hard", "expert")):
    """The game before each move, and at its end."""
    tables, rng = [table_of(Record(Setup("duel", 2, FIELDS["duel"][field], seed)))], Rng(seed)
    while not (state := tables[-1].state).over:
        square = bots.choose(levels[state.turn], state.view(), rng)
        tables.append(tables[-1].after(Move("dig", square, 1000)))
    return tables


def views_of(field, seed):
    return [table.state.view() for table in tables_of(field, seed)[:-1]]
