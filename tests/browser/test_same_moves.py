"""The same view and seed give the same move natively and in Pyodide, whose numpy differs."""

import json

import pytest

from mineduel import bots
from mineduel.bots.guesser import best_guess
from mineduel.fields import FIELDS
from mineduel.formats.position import write_position
from mineduel.rng import Rng
from mineduel.site import numpy_source
from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.runtime import build_runtime
from mineduel.site.sources import read_web
from support.bare_page import APP, HTML, STYLES, bare_folder, in_python, visit
from support.duels import views_of
from support.guesses import forced_guesses

CHOOSE = """
from mineduel import bots
from mineduel.formats.position import read_position
from mineduel.rng import Rng
repr([bots.choose(level, read_position(line), Rng(7)) for level in bots.LEVELS for line in %r])
"""
ASK_FOR_A_HINT = """engine.call({ op: "hint", args: { question:
  { position: "2x2 1 0:0 ../11", game: "classic", flags: [], near: 0 } } })"""
GUESS = """
import json, sys
from mineduel.bots.guesser import best_guess
from mineduel.formats.position import read_position
json.dumps([[list(best_guess(read_position(line))) for line in %r], "numpy" in sys.modules])
"""


@pytest.fixture(params=[None, *list(numpy_source.PINS)[1:]])
def folder(request, tmp_path, monkeypatch):
    """The site as it is built here, and then with each later pin in a cache of its own."""
    if not (version := request.param):
        return bare_folder()
    monkeypatch.setattr(numpy_source, "PINS", {version: numpy_source.PINS[version]})
    monkeypatch.setattr(numpy_source, "FINAL", version)
    monkeypatch.delenv(numpy_source.LOCAL, raising=False)
    monkeypatch.setenv("MINEDUEL_CACHE", str(tmp_path / "cache"))
    web = read_web() | {"index.html": HTML, "app.css": STYLES, "app.js": APP.encode()}
    publish(assemble(web, build_runtime()), tmp_path / "site")
    return tmp_path / "site"


def test_every_level_moves_as_it_does_natively(folder, start_server, new_context):
    views = [view for field in ("small", "medium", "big") for view in views_of(field, 5)[::3]]
    page = visit(new_context(), start_server(folder).url + "?uncached")
    page.evaluate("engine.loadNumpy()")
    native = [bots.choose(level, view, Rng(7)) for level in bots.LEVELS for view in views]
    assert in_python(page, CHOOSE % [write_position(view) for view in views]) == repr(native)


def test_the_classic_guesser_does_too_and_needs_no_numpy(start_server, new_context):
    views = forced_guesses(FIELDS["classic"]["hard"], 25)
    page = visit(new_context(), start_server(bare_folder()).url + "?uncached")
    page.evaluate(ASK_FOR_A_HINT)  # which fetches the guesser
    native = [best_guess(view) for view in views]
    assert {"endgame", "fifty-fifty", "progress", "safest"} <= {guess.reason for guess in native}
    lines = [write_position(view) for view in views]
    assert in_python(page, GUESS % lines) == json.dumps([native, False])
