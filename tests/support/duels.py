"""Seeded duels between levels."""

from mineduel import bots
from mineduel.fields import FIELDS
from mineduel.formats.record import Record
from mineduel.playthrough import played_through
from mineduel.referee import Move, Setup
from mineduel.rng import Rng


def course_of(field, seed, levels=("hard", "expert")):
    """The game before each move, and at its end."""
    course, rng = [played_through(Record(Setup("duel", 2, FIELDS["duel"][field], seed)))], Rng(seed)
    while not (state := course[-1].state).over:
        square = bots.choose(levels[state.turn], state.view(), rng)
        course.append(course[-1].after(Move("dig", square, 1000)))
    return course


def views_of(field, seed):
    return [played.state.view() for played in course_of(field, seed)[:-1]]
