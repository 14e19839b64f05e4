"""Seeded duels between levels."""

from mineduel import bots
from mineduel.fields import FIELDS
from mineduel.formats.record import Record
from mineduel.playthrough import played_through
from mineduel.referee import Setup
from mineduel.rng import Rng


def course_of(field, seed, levels=("hard", "expert"), bombs=False):
    """The game before each move, and at its end."""
    setup = Setup("duel", 2, FIELDS["duel"][field], seed, bombs=bombs)
    course, rng = [played_through(Record(setup))], Rng(seed)
    while not (state := course[-1].state).over:
        move = bots.choose(levels[state.turn], state.view(), rng)
        course.append(course[-1].after(move._replace(wait=1000)))
    return course


def views_of(field, seed):
    return [played.state.view() for played in course_of(field, seed)[:-1]]
