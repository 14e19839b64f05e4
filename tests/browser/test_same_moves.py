"""The same view and seed give the same move natively and in Pyodide, whose numpy differs."""

import pytest

from mineduel import bots
from mineduel.formats.position import write_position
from mineduel.rng import Rng
from mineduel.site import numpy_source
from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.runtime import build_runtime
from mineduel.site.sources import read_web
from support.bare_page import APP, HTML, STYLES, bare_folder, in_python, visit
from support.duels import views_of

CHOOSE = """
from mineduel import bots
from mineduel.formats.position import read_position
from mineduel.rng import Rng
repr([bots.choose(level, read_position(line), Rng(7)) for level in bots.LEVELS for line in %r])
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
