"""Lay out the site. All code lies in folders named by their content, so versions cannot mix."""

import base64
import hashlib
import json
from fnmatch import fnmatch

from mineduel.api.catalog import catalog
from mineduel.site.bundle import Bundle, bundle
from mineduel.site.files import SEAL, Files, fingerprint, read_tree, sealed
from mineduel.site.lean import FLAG
from mineduel.site.page import link_page
from mineduel.site.preview import PICTURE, with_preview
from mineduel.site.runtime import Runtime
from mineduel.site.sources import HERE
from mineduel.site.wheel import metadata
from mineduel.site.wording import Wording, wordings_in

# Browsers, bookmarks and other sites hold these addresses, so they never change.
# play.htm is the one address of the game that works on every host: some have no page for a
# folder, and others redirect a name that ends in .html and drop its query.
PAGES = {"index.html": "index.html", "play.htm": "index.html", "demo.html": "embed/demo.html"}
FIXED_SCRIPTS = ("embed.js", "sw.js")
MANIFEST = "manifest.webmanifest"
PORTAL = b'<meta name="mineduel-portal" content="on">'
ICONS = ("icon*.svg", "icon-*.png")


def assemble(
    web: Files, runtime: Runtime, address: str = "", relays: str = "", portal: bool = False
) -> Files:
    """The whole site, with each file listed after those it refers to."""
    pyodide = _in_folder("runtime", runtime.scripts | runtime.interpreter)
    stdlib = _in_folder("stdlib", {"stdlib.bin": runtime.stdlib})
    wheel = _in_folder("engine", {f"{runtime.wheel_name}.bin": runtime.wheel})
    tails = _in_folder("rest", runtime.tails)
    numpy = _in_folder("numpy", {"numpy.bin": runtime.numpy, "LICENSES.txt": runtime.numpy_notices})
    loader, glue, wasm, patch = _describe(pyodide)
    [stdlib_file], [wheel_file] = _describe(stdlib), _describe(wheel)
    files = {
        "loader": loader,
        "glue": glue,
        "wasm": wasm,
        "stdlib": stdlib_file,
        "wheel": wheel_file,
    }

    tables, wordings = catalog(relays), wordings_in(web)
    generated: dict[str, object] = {
        "catalog": tables,
        "languages": {tag: wording.about() for tag, wording in wordings.items()},
        "needs": {
            "words": {tag: wording.needs() for tag, wording in wordings.items()},
            "settingsKey": tables["keys"]["settings"],
        },
        "runtime": {
            "platform": runtime.platform,
            "files": files,
            "patch": patch,
            "seal": len(SEAL),
            "trapFlag": FLAG,
            "tails": _describe(tails),
            "numpy": _describe(numpy)[0],
        },
    }
    code = bundle(web, generated, runtime.packages)
    root = {name: code.files.pop(name) for name in FIXED_SCRIPTS}
    code.files.update({f"words-{tag}.json": each.packed() for tag, each in wordings.items()})
    root |= _documents(web, code, wordings["en"], address)
    if portal:
        root["index.html"] = root["index.html"].replace(b"<!-- portal -->", PORTAL)

    worker = root.pop("sw.js")
    notices = {"licenses.txt": _notices(numpy_at=list(numpy)[1])}
    python = pyodide | stdlib | wheel | tails | numpy
    site = python | _in_folder("app", code.files) | notices | root
    build = {
        "version": fingerprint(site | {"sw.js": worker}),
        "files": {name: _integrity(content) for name, content in site.items()},
        "code": _folder("app", code.files),
    }
    worker = f"const BUILD = {json.dumps(build, indent=2)};\n\n".encode() + worker
    # Only crawlers want the picture, so the service worker is not told of it.
    return {PICTURE: web[PICTURE]} | site | {"sw.js": worker}


def _documents(web: Files, code: Bundle, wording: Wording, address: str) -> Files:
    """The icons, the manifest and the pages."""
    found = {name: web[name] for name in web if any(fnmatch(name, icon) for icon in ICONS)}
    found[MANIFEST] = wording.in_json(web[MANIFEST].decode()).encode()
    for name, source in PAGES.items():
        linked = link_page(web[source].decode(), source, code, _folder("app", code.files))
        found[name] = wording.in_html(with_preview(linked, address)).encode()
    return found


def _folder(kind: str, files: Files) -> str:
    return f"{kind}-{fingerprint(files)}"


def _in_folder(kind: str, files: Files) -> Files:
    files = {name: sealed(data) if name.endswith(".bin") else data for name, data in files.items()}
    folder = _folder(kind, files)
    return {f"{folder}/{name}": content for name, content in files.items()}


def _describe(files: Files) -> list[dict[str, object]]:
    """What the worker needs to fetch and check each file, from the code's folder."""
    return [
        {"path": f"../{name}", "size": len(content), "integrity": _integrity(content)}
        for name, content in files.items()
    ]


def _integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def _notices(numpy_at: str) -> bytes:
    ours = b"Mine Duel\n\n" + metadata()["licenses/LICENSE"]
    numpy = f"NumPy (https://numpy.org), compiled and trimmed. Its notices are in {numpy_at}\n"
    rule = b"\n" + b"=" * 79 + b"\n\n"
    return rule.join([ours, *read_tree(HERE / "notices").values(), numpy.encode()])
