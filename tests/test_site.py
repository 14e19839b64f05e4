"""The build: what it ships, what it refuses to ship, and what it leaves alone."""

import gzip
import io
import re
import socket
import zipfile

import pytest

from mineduel.errors import MineDuelError
from mineduel.site import serve_directory, write_site
from mineduel.site.assemble import assemble
from mineduel.site.cache import cached
from mineduel.site.files import read_tree
from mineduel.site.imports import import_statements
from mineduel.site.page import link_page
from mineduel.site.publish import publish
from mineduel.site.runtime import build_runtime
from mineduel.site.sources import read_web


@pytest.fixture(scope="module")
def runtime():
    return build_runtime()


@pytest.fixture(scope="module")
def site(runtime):
    return assemble(read_web(), runtime)


def names_in(archive):
    return zipfile.ZipFile(io.BytesIO(archive)).namelist()


def test_the_wheel_is_compiled_and_has_no_terminal_parts(runtime):
    names = names_in(runtime.wheel)
    assert "mineduel/api/__init__.pyc" in names
    assert not [name for name in names if re.search(r"\.py$|/(cli|arena|site|__main__)\b", name)]
    record = zipfile.ZipFile(io.BytesIO(runtime.wheel)).read(names[-1]).decode()
    assert [line.split(",")[0] for line in record.splitlines()] == names


def test_the_standard_library_is_compiled_and_trimmed(runtime):
    names = names_in(runtime.stdlib)
    assert "json/decoder.pyc" in names
    assert not [name for name in names if name.endswith(".py") or name.startswith("unittest/")]


def test_the_site_is_within_its_download_budget(site):
    early = [content for name, content in site.items() if not name.startswith("numpy-")]
    assert sum(len(gzip.compress(content, 6)) for content in early) <= 5_600_000


def test_numpy_is_compiled_trimmed_and_ships_with_its_notices(runtime, site):
    names = names_in(runtime.numpy)
    assert {"numpy/__init__.pyc", "pickle.pyc"} <= {*names} - {*names_in(runtime.stdlib)}
    assert not [name for name in names if re.search(r"\.pyi?$|/tests/|/random/", name)]
    assert sum(len(site[name]) for name in site if name.startswith("numpy-")) <= 3_000_000
    [path] = re.findall(r"numpy-\w+/\S+", site["licenses.txt"].decode())
    assert b"NumPy Developers" in site[path]


def test_every_link_in_the_page_leads_to_a_file(site):
    links = set(re.findall(r'(?:src|href)="([^"#?:]+)"', site["index.html"].decode()))
    assert any(link.endswith("/engine.js") for link in links)
    assert links <= site.keys()


def test_the_notices_cover_what_ships(site):
    for name in (b"Mine Duel contributors", b"Mozilla Public License", b"PSF", b"Emscripten"):
        assert name in site["licenses.txt"]


def test_a_change_to_the_page_moves_only_the_page(site, runtime):
    changed = assemble(read_web() | {"extra.js": b""}, runtime)
    assert {name.partition("-")[0] for name in site.keys() - changed.keys()} == {"app"}
    assert changed["sw.js"] != site["sw.js"]


def test_only_static_imports_are_preloaded():
    code = {
        "app.js": b'import {\n  a,\n} from "./in/a.js";\nimport("./lazy.js");',
        "in/a.js": b'export * from "../b.js";',
        "b.js": b'import "./app.js";',
        "lazy.js": b"",
    }
    html = link_page('<!-- modulepreload --><a href="licenses.txt">', code, "v1")
    links = re.findall('href="(.*?)"', html)
    assert links == ["v1/app.js", "v1/in/a.js", "v1/b.js", "licenses.txt"]


def test_imports_are_found_inside_functions():
    source = b"def f():\n    import csv\n    from ..grid import Grid"
    statements = import_statements({"mineduel/bots/__init__.py": source})
    assert {"import mineduel.bots", "import csv", "from mineduel.grid import Grid"} <= {*statements}


@pytest.mark.parametrize(
    ("path", "source", "complaint"),
    [
        ("lazy.py", b"def f():\n    import tkinter", "'import tkinter' cannot run in the browser"),
        ("lazy.py", b"import numpy\nnumpy.random.seed", "'import mineduel.lazy' cannot run"),
        ("api.py", b"import numpy", "'import mineduel.api' must work before numpy is loaded"),
    ],
)
def test_an_import_that_the_browser_lacks_stops_the_build(path, source, complaint):
    with pytest.raises(MineDuelError, match=complaint):
        build_runtime({"mineduel/__init__.py": b"", f"mineduel/{path}": source})


def test_a_step_runs_again_only_when_its_inputs_change_or_it_failed(tmp_path, monkeypatch):
    monkeypatch.setenv("MINEDUEL_CACHE", str(tmp_path))
    runs = []
    with pytest.raises(ZeroDivisionError):
        cached("step", {"input": b"1"}, lambda _: 1 / 0)
    for content in (b"1", b"1", b"2"):
        cached("step", {"input": content}, runs.append)
    assert len(runs) == 2


def test_a_rebuild_replaces_only_its_own_files(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    publish({"index.html": b"1", "a/x.js": b"", "b/x.js": b""}, tmp_path)
    (tmp_path / "b" / "notes.txt").write_bytes(b"mine")
    publish({"index.html": b"2"}, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"2", "notes.txt": b"mine", "b/notes.txt": b"mine"}
    assert not (tmp_path / "a").exists()


def test_someone_elses_page_is_not_overwritten(tmp_path):
    (tmp_path / "index.html").write_bytes(b"mine")
    with pytest.raises(MineDuelError, match=r"index\.html is in the way"):
        publish({"a.js": b"", "index.html": b""}, tmp_path)
    assert read_tree(tmp_path) == {"index.html": b"mine"}


def test_a_missing_node_is_named(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(MineDuelError, match=r"needs Node\.js 20"):
        write_site(tmp_path)


def test_a_busy_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with pytest.raises(MineDuelError, match=f"Cannot use port {port}"):
            serve_directory(tmp_path, port, open_browser=False)
