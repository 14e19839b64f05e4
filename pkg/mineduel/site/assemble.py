"""Lay out the site. All code lies in folders named by their content, so versions cannot mix."""

import base64
import hashlib
import json
from fnmatch import fnmatch

from mineduel.api import catalog
from mineduel.site.files import Files, fingerprint, read_tree
from mineduel.site.interpreter import STDLIB
from mineduel.site.numpy_wheel import ARCHIVE
from mineduel.site.page import link_page
from mineduel.site.runtime import Runtime
from mineduel.site.sources import HERE
from mineduel.site.wheel import metadata

# Browsers, bookmarks and other sites hold these addresses, so they never change.
FIXED_NAMES = ("*.html", "embed.js", "sw.js", "manifest.webmanifest", "icon.svg", "icon-*.png")


def assemble(web: Files, runtime: Runtime) -> Files:
    """The whole site, with each file listed after those it refers to."""
    root = {name: web[name] for name in web if any(fnmatch(name, fixed) for fixed in FIXED_NAMES)}
    pyodide = _in_folder("runtime", runtime.pyodide)
    stdlib = _in_folder("stdlib", {STDLIB: runtime.stdlib})
    wheel = _in_folder("engine", {runtime.wheel_name: runtime.wheel})
    numpy = _in_folder("numpy", {ARCHIVE: runtime.numpy, "LICENSES.txt": runtime.numpy_notices})
    loader, glue, wasm = _describe(pyodide)
    [stdlib_file], [wheel_file] = _describe(stdlib), _describe(wheel)
    files = {
        "loader": loader,
        "glue": glue,
        "wasm": wasm,
        "stdlib": stdlib_file,
        "wheel": wheel_file,
    }

    code = {name: content for name, content in web.items() if name not in root}
    code["catalog.js"] = _module(catalog())
    code["runtime-files.js"] = _module(
        {"platform": runtime.platform, "files": files, "numpy": _describe(numpy)[0]}
    )
    for name in root:
        if name.endswith(".html"):
            root[name] = link_page(web[name].decode(), code, _folder("app", code)).encode()

    worker = root.pop("sw.js")
    notices = {"licenses.txt": _notices(numpy_at=list(numpy)[1])}
    site = pyodide | stdlib | wheel | numpy | _in_folder("app", code) | notices | root
    build = {
        "version": fingerprint(site | {"sw.js": worker}),
        "files": {name: _integrity(content) for name, content in site.items()},
    }
    return site | {"sw.js": f"const BUILD = {json.dumps(build, indent=2)};\n\n".encode() + worker}


def _folder(kind: str, files: Files) -> str:
    return f"{kind}-{fingerprint(files)}"


def _in_folder(kind: str, files: Files) -> Files:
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


def _module(value: object) -> bytes:
    return f"export default {json.dumps(value)};\n".encode()


def _notices(numpy_at: str) -> bytes:
    ours = b"Mine Duel\n\n" + metadata()["licenses/LICENSE"]
    numpy = f"NumPy (https://numpy.org), compiled and trimmed. Its notices are in {numpy_at}\n"
    rule = b"\n" + b"=" * 79 + b"\n\n"
    return rule.join([ours, *read_tree(HERE / "notices").values(), numpy.encode()])
