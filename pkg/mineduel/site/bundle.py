"""Bundle the page's scripts and styles with esbuild, into one flat folder."""

import json
from base64 import b64decode, b64encode
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from mineduel.site.browsers import OLDEST, without_light_dark
from mineduel.site.files import Files
from mineduel.site.sources import HERE
from mineduel.site.tools import find_node, run

APP, STYLES, NEEDS = "app.js", "app.css", "platform/needs.js"
# A worker is one file, so that it starts after one request.
UNSPLIT = ("engine/worker.js", "engine/snapshot-worker.js", "embed/demo.js", "embed/demo.css")
CLASSIC = ("engine/early.js", "platform/sw.js", "embed/embed.js")

_OPTIONS = {
    "bundle": True,
    "minify": True,
    "target": ["es2022", f"ios{OLDEST['safari']}", *(name + OLDEST[name] for name in OLDEST)],
    "logOverride": {"unsupported-regexp": "error"},  # or it would fail only when it is run
    "supported": {"regexp-unicode-property-escapes": True},  # esbuild wants the latest Unicode
    "legalComments": "none",  # they are in licenses.txt
    "entryNames": "[name]",
    "chunkNames": "[name]-[hash]",
    # A strict policy forbids data: addresses.
    "loader": dict.fromkeys((".svg", ".png", ".woff2"), "file"),
}
# Half of a worker might happen to parse, and would then only be silent.
_WHOLE_OR_NOTHING = {"banner": {"js": "export{_whole};"}, "footer": {"js": "var _whole;"}}
_BUILDS: list[dict[str, object]] = [
    {"entryPoints": [APP], "format": "esm", "splitting": True},
    # needs.js knows by this last rule that the stylesheet arrived whole.
    {"entryPoints": [STYLES], "footer": {"css": ":root{--whole:1}"}},
    {"entryPoints": UNSPLIT, "format": "esm", **_WHOLE_OR_NOTHING},
    {"entryPoints": CLASSIC, "format": "iife"},
    # It tells older browsers that they are too old, so they must be able to read it.
    {"entryPoints": [NEEDS], "format": "iife", "target": "es2015"},
]

OUTPUT_OF = {
    source: PurePosixPath(source).name for source in (APP, STYLES, NEEDS, *UNSPLIT, *CLASSIC)
}
"""What each entry point is called once it is bundled."""


@dataclass(frozen=True)
class Bundle:
    files: Files
    preloads: list[str]  # app.js and all that it imports statically


class Output(NamedTuple):
    name: str
    content: bytes
    imports: list[str]  # statically


def built(sources: Files, builds: list[dict[str, object]], packages: Path) -> list[Output]:
    """Run esbuild once for each set of options."""
    job = {
        "sources": {name: b64encode(content).decode() for name, content in sources.items()},
        "builds": [_OPTIONS | build for build in builds],
    }
    command = (find_node(), HERE / "bundle.mjs", packages)
    outputs = json.loads(run("Bundling the page", *command, stdin=json.dumps(job)))
    return [Output(each["name"], b64decode(each["content"]), each["imports"]) for each in outputs]


def bundle(web: Files, generated: dict[str, object], packages: Path) -> Bundle:
    """Each value of `generated` is the default export of the module `generated/NAME`."""
    made = {f"generated/{name}.json": json.dumps(generated[name]).encode() for name in generated}
    made |= {name: without_light_dark(web[name]) for name in web if name.endswith(".css")}
    outputs = built(web | made, _BUILDS, packages)
    imports = {output.name: output.imports for output in outputs}
    preloads = [APP]
    for module in preloads:  # grows as it goes
        preloads += [name for name in dict.fromkeys(imports[module]) if name not in preloads]
    return Bundle({output.name: output.content for output in outputs}, preloads)
