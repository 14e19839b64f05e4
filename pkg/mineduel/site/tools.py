"""The outside programs that the build needs: Node, npm's packages and the bytecode compiler."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

from mineduel.errors import MineDuelError
from mineduel.site.cache import cached
from mineduel.site.sources import ROOT

NODE_VERSION = 20
NODE_NEEDED = (
    f"Building the site needs Node.js {NODE_VERSION} or newer, with npm. "
    "Install it from https://nodejs.org or with your package manager."
)

PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check")

# pyodide-build's py-compile command, and only those of its dependencies that it imports.
COMPILER = (
    "pyodide-build==0.39.2",
    "click==8.5.1",
    "packaging==26.4",
    "platformdirs==4.16.0",
    "pygments==2.21.1",
    "rich==15.0.0",
)


def run(doing: str, *command: str | Path, cwd: Path | None = None, stdin: str | None = None) -> str:
    """Run a program and return its output, or raise with the last line of its complaint."""
    done = subprocess.run(
        command,
        cwd=cwd,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
        check=False,
    )
    if done.returncode:
        lines = done.stderr.strip().splitlines() or [f"exit status {done.returncode}"]
        raise MineDuelError(f"{doing} failed: {lines[-1]}")
    return done.stdout


def find_node() -> str:
    node = shutil.which("node")
    if not node:
        raise MineDuelError(NODE_NEEDED)
    version = run("Starting Node.js", node, "--version")
    if int(version.lstrip("v").partition(".")[0]) < NODE_VERSION:
        raise MineDuelError(NODE_NEEDED)
    return node


def find_packages() -> Path:
    """A node_modules with the pinned packages: the checkout's, or else one fetched from npm."""
    pins = {name: (ROOT / name).read_bytes() for name in ("package.json", "package-lock.json")}
    local = ROOT / "node_modules"

    def is_there(name: str, version: str) -> bool:
        path = local / name / "package.json"
        return path.is_file() and json.loads(path.read_bytes())["version"] == version

    if all(is_there(*pin) for pin in json.loads(pins["package.json"])["dependencies"].items()):
        return local

    def fetch(folder: Path) -> None:
        npm = shutil.which("npm")
        if not npm:
            raise MineDuelError(NODE_NEEDED)
        for name, content in pins.items():
            (folder / name).write_bytes(content)
        # esbuild's program is an optional package, one for each system.
        # Peers are left out, since nostr-tools names TypeScript as one.
        options = ("--omit=dev", "--include=optional", "--legacy-peer-deps", "--ignore-scripts")
        run("Fetching Pyodide and esbuild with npm", npm, "ci", *options, cwd=folder)

    return cached("npm", pins, fetch) / "node_modules"


def find_compiler() -> Path:
    """A folder to put on Pyodide's path. This Python only downloads it, so any version will do."""

    def fetch(folder: Path) -> None:
        options = ("--no-deps", "--no-compile", "--ignore-requires-python", "--target", folder)
        run("Fetching pyodide-build with pip", *PIP, "install", *options, *COMPILER)

    return cached("compiler", {"pins": " ".join(COMPILER).encode()}, fetch)
