"""The build: what it ships, what it refuses to ship, and what it leaves alone."""

import gzip
import io
import json
import re
import socket
import struct
import subprocess
import zipfile

import pytest

from mineduel.api.catalog import catalog
from mineduel.cli import main
from mineduel.distance.invitation import read_relays
from mineduel.errors import MineDuelError
from mineduel.site import serve_directory, write_site
from mineduel.site.assemble import assemble
from mineduel.site.cache import cached
from mineduel.site.files import read_tree
from mineduel.site.imports import import_statements
from mineduel.site.preview import site_address
from mineduel.site.publish import publish
from mineduel.site.relays import DEFAULT_RELAYS, site_relays
from mineduel.site.runtime import build_runtime
from mineduel.site.sources import ROOT, read_web
from mineduel.site.tools import find_node
from mineduel.site.wording import NEEDS


@pytest.fixture(scope="module")
def runtime():
    return build_runtime()


@pytest.fixture(scope="module")
def site(runtime):
    return assemble(read_web(), runtime)


def names_in(archive):
    return zipfile.ZipFile(io.BytesIO(archive)).namelist()


def only(site, pattern):
    [content] = (site[name] for name in site if re.search(f"{pattern}$", name))
    return content


def test_the_wheel_is_compiled_and_has_no_terminal_parts(runtime):
    wheel = gzip.decompress(runtime.wheel) + runtime.tails["engine-rest.bin"]
    names = names_in(wheel)
    assert "mineduel/api/__init__.pyc" in names
    assert not [name for name in names if re.search(r"\.py$|/(cli|arena|site|__main__)\b", name)]
    [record] = (name for name in names if name.endswith("/RECORD"))
    lines = zipfile.ZipFile(io.BytesIO(wheel)).read(record).decode().splitlines()
    assert sorted(line.split(",")[0] for line in lines) == sorted(names)


def test_what_an_ordinary_game_does_not_need_comes_later(runtime):
    first = names_in(gzip.decompress(runtime.wheel)) + names_in(gzip.decompress(runtime.stdlib))
    assert "mineduel/session/play/moves.pyc" in first
    assert not [
        name for name in first if re.search("/(coach|master|boards|replays)/|_inspect", name)
    ]


def test_the_standard_library_is_compiled_and_trimmed(runtime):
    names = names_in(gzip.decompress(runtime.stdlib))
    assert "json/decoder.pyc" in names
    assert not [name for name in names if name.endswith(".py") or name.startswith("unittest/")]


def test_the_site_is_within_its_download_budget(site):
    later = re.compile(r"^(numpy|rest)-|-patch|words-(?!en)|demo|carrier|qr-|\.png|licenses")
    early = [content for name, content in site.items() if not later.search(name)]
    assert sum(len(gzip.compress(content, 6)) for content in early) <= 2_450_000


def test_numpy_is_compiled_trimmed_and_ships_with_its_notices(runtime, site):
    names = names_in(runtime.numpy)
    assert {"numpy/__init__.pyc", "pickle.pyc"} <= {*names} - {
        *names_in(gzip.decompress(runtime.stdlib))
    }
    assert not [name for name in names if re.search(r"\.pyi?$|/tests/|/random/", name)]
    assert sum(len(site[name]) for name in site if name.startswith("numpy-")) <= 3_000_000
    [path] = re.findall(r"numpy-\w+/\S+", site["licenses.txt"].decode())
    assert b"NumPy Developers" in site[path]


@pytest.mark.parametrize(("page", "script"), [("index.html", "app.js"), ("demo.html", "demo.js")])
def test_every_link_in_a_page_leads_to_a_file(site, page, script):
    links = set(re.findall(r'<[a-z]+ [^<>]*(?:src|href)="([^"#?:]+)"', site[page].decode()))
    assert any(link.endswith(f"/{script}") for link in links)
    assert links <= site.keys()


def test_the_public_addresses_stay(site):
    pages = {"index.html", "play.htm", "demo.html"}
    pages |= {"embed.js", "sw.js", "manifest.webmanifest", "licenses.txt"}
    icons = {"icon.svg", "icon-turn.svg", "icon-192.png", "icon-512.png", "preview.png"}
    assert {name for name in site if "/" not in name} == pages | icons


def preview_tags(page):
    return dict(re.findall(r'"((?:og|twitter):[\w:]+)" content="(.*?)"', page.decode()))


def test_a_link_has_a_preview_whose_picture_is_not_cached(site):
    tags, picture = preview_tags(site["index.html"]), site["preview.png"]
    assert tags["og:title"] == tags["twitter:title"] == "Mine Duel"
    assert "duel" in tags["og:description"]
    assert "duel" in tags["og:image:alt"]
    assert tags["og:image"] == "preview.png"
    size = int(tags["og:image:width"]), int(tags["og:image:height"])
    assert struct.unpack(">II", picture[16:24]) == size == (1200, 630)
    assert len(picture) < 60_000
    assert b"preview.png" not in site["sw.js"]


def test_the_picture_has_a_whole_address_once_the_site_has_one(tmp_path):
    assert main(["site", str(tmp_path), "--url", "https://example.org/a&b"]) == 0
    tags = preview_tags((tmp_path / "index.html").read_bytes())
    assert tags["og:image"] == tags["twitter:image"] == "https://example.org/a&amp;b/preview.png"


@pytest.mark.parametrize(
    ("url", "address"),
    [
        ("HTTPS://Example.org", "https://example.org/"),
        ("http://example.org:8080/Mines/index.html", "http://example.org:8080/Mines/"),
        ('https://example.org/é%20"{{x}}/', "https://example.org/%C3%A9%20%22%7B%7Bx%7D%7D/"),
    ],
)
def test_an_address_names_a_folder(url, address):
    assert site_address(url) == address


@pytest.mark.parametrize(
    "url",
    [
        "",
        "example.org/mines",
        "ftp://example.org",
        "https://",
        "https://me:secret@example.org",
        "https://example.org:port",
        "https://example.org/a b",
        "https://example.org/?game=duel",
        "https://example.org/#top",
    ],
)
def test_a_bad_address_is_refused_before_anything_is_written(url, tmp_path, capsys):
    assert main(["site", str(tmp_path), "--url", url]) == 2
    assert "--url must be" in capsys.readouterr().err
    assert not list(tmp_path.iterdir())


def test_the_notices_cover_what_ships(site):
    for name in (b"Mine Duel contributors", b"Mozilla Public License", b"PSF", b"Emscripten"):
        assert name in site["licenses.txt"]
    for package in json.loads((ROOT / "package.json").read_bytes())["dependencies"]:
        assert package == "esbuild" or package.encode() in site["licenses.txt"].lower()


def test_a_change_to_the_page_moves_only_the_page(site, runtime):
    changed = assemble(read_web() | {"app.css": b"a { order: 1 }"}, runtime)
    assert {name.partition("-")[0] for name in site.keys() - changed.keys()} == {"app"}
    assert changed["sw.js"] != site["sw.js"]


def test_later_modules_are_split_off_and_only_the_others_are_preloaded(runtime):
    changes = {
        "index.html": b"<!-- modulepreload -->",
        "app.js": b'import "./in/shared.js"; import("./lazy.js"); console.log("first");',
        "in/shared.js": b'console.log("shared"); // a comment',
        "lazy.js": b'import "./in/shared.js"; console.log("lazy");',
    }
    site = assemble(read_web() | changes, runtime)
    links = re.findall('href="(.*?)"', site["index.html"].decode())
    early = b"".join(site[link] for link in links)
    assert re.findall(rb'log\("(\w+)', early) == [b"first", b"shared"]
    assert b"comment" not in early
    assert b'log("lazy")' in only(site, r"/lazy-\w+\.js")


def test_styles_are_joined_and_lowered(runtime):
    changes = {"app.css": b'@import "in/a.css";', "in/a.css": b"main { & a { order: 1 } }"}
    assert only(assemble(read_web() | changes, runtime), "/app.css").startswith(b"main a{order:1}")


def test_the_messages_and_the_catalog_reach_the_page(runtime):
    about = "language-name = Test\nlanguage-direction = rtl\n"
    about += "".join(f"{message_id} = !\n" for message_id in NEEDS)
    text = (
        about + """# Not for players.\nname = <"A" & B>\n\n## Nor this.\nlong =\n  a\n\n  # b\n"""
    )
    changes = {
        "locales/en.ftl": text.encode(),
        "locales/tlh.ftl": about.encode(),
        "index.html": b"<title>{{name}}</title>",
        "embed/demo.html": b"",
        "manifest.webmanifest": b'{"name": "{{name}}"}',
        "app.js": b"""import catalog from "generated/catalog";
            import languages from "generated/languages";
            console.log(JSON.stringify([catalog, languages.tlh]));""",
    }
    site = assemble(read_web() | changes, runtime)
    assert site["index.html"] == b"<title>&lt;&quot;A&quot; &amp; B&gt;</title>"
    assert json.loads(site["manifest.webmanifest"]) == {"name": '<"A" & B>'}
    printed = subprocess.check_output([find_node()], input=only(site, "/app.js"))
    added = {"name": "Test", "direction": "rtl"}
    assert json.loads(printed) == [json.loads(json.dumps(catalog())), added]
    stripped = about + 'name = <"A" & B>\nlong =\n  a\n\n  # b'
    assert json.loads(only(site, "/words-en.json")) == stripped


def test_a_site_has_the_default_relays_or_its_own_or_none(runtime):
    assert read_relays(site_relays(None)) == list(DEFAULT_RELAYS)
    assert site_relays("none") == ""
    changes = {"app.js": b'import catalog from "generated/catalog"; console.log(catalog.relays)'}
    site = assemble(read_web() | changes, runtime, relays=site_relays("wss://a.test, ws://b:7"))
    printed = subprocess.check_output([find_node()], input=only(site, "/app.js"))
    assert printed == b"wss://a.test,ws://b:7\n"


def test_the_engines_client_and_worker_name_only_messages_that_exist():
    web = read_web()
    code = b"".join(web[name] for name in web if name.startswith("engine/"))
    named = set(re.findall(rb'"((?:needs|file|engine|python|numpy)-[a-z-]+)"', code))
    assert named
    assert named <= set(re.findall(rb"(?m)^([\w-]+) =", web["locales/en.ftl"]))


@pytest.mark.parametrize(
    ("changes", "complaint"),
    [
        ({"app.js": b'\nimport "./gone.js";'}, r"web/app\.js:2: .*gone\.js"),
        ({"index.html": b"{{unheard-of}}"}, "needs a message unheard-of"),
        ({"index.html": b"{{file-damaged}}"}, "takes no arguments"),
    ],
)
def test_a_fault_in_the_page_stops_the_build(runtime, changes, complaint):
    with pytest.raises(MineDuelError, match=complaint):
        assemble(read_web() | changes, runtime)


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
def test_an_import_that_the_browser_lacks_stops_the_build(path, source, complaint, monkeypatch):
    monkeypatch.setattr("mineduel.site.trim.FIRST", ["import mineduel.api"])
    bare = {"mineduel/__init__.py": b"", "mineduel/api.py": b""}
    with pytest.raises(MineDuelError, match=complaint):
        build_runtime(bare | {f"mineduel/{path}": source})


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
