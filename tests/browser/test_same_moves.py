"""The same view and seed give the same move natively and in Pyodide, whose numpy differs."""

from mineduel import bots
from mineduel.formats.position import write_position
from mineduel.rng import Rng
from support.bare_page import bare_folder, in_python, visit
from support.duels import views_of

CHOOSE = """
from mineduel import bots
from mineduel.formats.position import read_position
from mineduel.rng import Rng
repr([bots.choose(level, read_position(line), Rng(7)) for level in bots.LEVELS for line in %r])
"""


def test_every_level_moves_as_it_does_natively(start_server, new_context):
    views = [view for field in ("small", "medium", "big") for view in views_of(field, 5)[::3]]
    page = visit(new_context(), start_server(bare_folder()).url + "?uncached")
    page.evaluate("engine.loadNumpy()")
    native = [bots.choose(level, view, Rng(7)) for level in bots.LEVELS for view in views]
    assert in_python(page, CHOOSE % [write_position(view) for view in views]) == repr(native)
