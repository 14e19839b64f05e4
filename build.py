"""Build, serve, test or lint Mine Duel. Needs only Python 3.11+ and Node.js 20+.

python3 build.py [--url URL] [--relays URLS]   write the site to dist/
python3 build.py serve [--port N] [--no-open]  also serve it and open it
python3 build.py test [PYTEST ARGUMENTS]       run the tests
python3 build.py tours [PYTEST ARGUMENTS]      run the long ones: every screen, hosts, installing
python3 build.py browsers [PYTEST ARGUMENTS]   play each mode in Firefox and WebKit
python3 build.py bench NAME [ARGUMENTS]        run benchmarks/NAME.py
python3 build.py types                         write the protocol's types for the shell
python3 build.py lean                          renew the plan of the lean runtime
python3 build.py pictures                      draw the icons, link preview and README picture
python3 build.py lint                          check style, types and imports
"""

import argparse
import hashlib
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")
NODE_MODULES = ROOT / "node_modules"

TESTING = ["test", "relay-needs", "relay"]
GROUPS = {
    "test": TESTING,
    "tours": TESTING,
    "browsers": [*TESTING, "browsers"],
    "bench": [*TESTING, "reference"],
    "lean": TESTING,
    "pictures": [*TESTING, "pictures"],
    "lint": ["lint"],
}
PIP_OPTIONS = {"relay": ["--no-deps"]}  # pyproject.toml says why
MAKERS = {"lean": "lean_plan", "pictures": "pictures"}
BENCHMARKS = ROOT / "benchmarks"

Command = Sequence[str | Path]


def run(command: Command) -> int:
    return subprocess.run(command, cwd=ROOT, check=False).returncode


def require(command: Command) -> None:
    if status := run(command):
        sys.exit(status)


def install(what: str, stamp: Path, pins: Path, command: Command) -> None:
    """Run an installer, unless it has already run with these pins in this place."""
    digest = hashlib.sha256(bytes(pins) + pins.read_bytes()).hexdigest()
    if not stamp.is_file() or stamp.read_text() != digest:
        print(f"Installing {what}", flush=True)
        require(command)
        stamp.write_text(digest)


def set_up(groups: Sequence[str]) -> None:
    """Fill node_modules and .venv, the latter with these dependency groups too."""
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Mine Duel needs Python 3.11 or newer.")
    import tomllib

    npm = shutil.which("npm")
    if not npm:
        sys.exit("Mine Duel needs Node.js 20 or newer, with npm: see https://nodejs.org.")
    lock, project = ROOT / "package-lock.json", ROOT / "pyproject.toml"
    npm_ci = [npm, "ci", "--include=dev", "--no-audit", "--no-fund"]
    install("Pyodide into node_modules", NODE_MODULES / ".installed", lock, npm_ci)
    if not shutil.which("pip", path=BIN):
        require([sys.executable, "-m", "venv", VENV])
    pip: Command = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    install("mineduel into .venv", VENV / ".installed", project, [*pip, "--editable", "."])
    for group in groups:
        tools = tomllib.loads(project.read_text("utf-8"))["dependency-groups"][group]
        command = [*pip, *PIP_OPTIONS.get(group, []), *tools]
        install(f"the {group} tools", VENV / f".installed-{group}", project, command)


def build(options: argparse.Namespace) -> int:
    if Path(sys.prefix).resolve() != VENV.resolve():
        again = [str(PYTHON), str(ROOT / "build.py"), *sys.argv[1:]]
        # Where the system can, become that process, so that stopping this one stops the server.
        return run(again) if os.name == "nt" else os.execv(PYTHON, again)

    sys.path.insert(0, str(ROOT / "pkg"))  # an install made just now is not on the path yet
    from mineduel.errors import MineDuelError
    from mineduel.site import serve_directory, write_site

    try:
        print("Building the site in dist/", flush=True)
        write_site(ROOT / "dist", options.url, options.relays, options.stock_runtime)
        if options.command == "serve":
            serve_directory(ROOT / "dist", options.port, not options.no_open)
    except MineDuelError as error:
        print(error, file=sys.stderr)
        return 2
    return 0


def test(arguments: list[str]) -> int:
    require([PYTHON, "tests/support/chromium.py"])
    # A browser test often waits for a frame, so two cores have room for three workers. The slow
    # tests lie side by side, so a worker that runs out takes over some of another's.
    return run([PYTHON, "-m", "pytest", "--numprocesses=3", "--dist=worksteal", *arguments])


def generate(maker: str) -> int:
    os.environ["PYTHONPATH"] = str(ROOT / "tests")  # it drives the game as the tests do
    require([PYTHON, "tests/support/chromium.py"])
    return run([PYTHON, "-m", maker])


def lint() -> int:
    biome = NODE_MODULES / "@biomejs/biome/bin/biome"
    tsc = NODE_MODULES / "typescript/bin/tsc"
    checks: dict[str, Command] = {
        "ruff check": [BIN / "ruff", "check"],
        "ruff format": [BIN / "ruff", "format", "--check"],
        "mypy": [BIN / "mypy"],
        "import-linter": [BIN / "lint-imports", "--no-logo"],
        "Biome": ["node", biome, "ci", "--error-on-warnings"],
        "tsc (page)": ["node", tsc, "--project", "tsconfig.json"],
        "tsc (workers)": ["node", tsc, "--project", "tsconfig.workers.json"],
    }
    failed = [name for name, command in checks.items() if run(command)]
    print(f"Failed: {', '.join(failed)}" if failed else "All checks pass.")
    return 1 if failed else 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--url", help="where it will be hosted, for the picture in link previews")
    relays = "for duels at a distance: wss:// addresses joined by commas, or none"
    parser.add_argument("--relays", metavar="URLS", help=relays)
    stock = "ship Pyodide uncut"
    parser.add_argument("--stock-runtime", action="store_true", help=stock)
    commands = parser.add_subparsers(dest="command")
    serve = commands.add_parser("serve")
    serve.add_argument("--port", type=int, default=8000, help="0 takes any free port")
    serve.add_argument("--no-open", action="store_true", help="do not open a browser")
    serve.add_argument("--relays", metavar="URLS", default=argparse.SUPPRESS, help=relays)
    serve.add_argument(
        "--stock-runtime", action="store_true", default=argparse.SUPPRESS, help=stock
    )
    commands.add_parser("test", add_help=False)
    commands.add_parser("tours", add_help=False)
    commands.add_parser("browsers", add_help=False)
    runnable = [path for path in BENCHMARKS.glob("*.py") if b"__main__" in path.read_bytes()]
    bench = commands.add_parser("bench", add_help=False)
    bench.add_argument("name", choices=sorted(["lean", *(path.stem for path in runnable)]))
    for name in MAKERS:
        commands.add_parser(name)
    commands.add_parser("types")
    commands.add_parser("lint")
    options, rest = parser.parse_known_args()
    if options.command == "bench" and options.name == "lean":  # its first name
        options, rest = parser.parse_known_args(["lean", *rest])
    if rest and options.command not in {"test", "tours", "browsers", "bench"}:
        parser.error(f"unrecognized arguments: {' '.join(rest)}")

    set_up(GROUPS.get(options.command, []))
    if options.command == "test":
        return test(rest or ["-m", "not tour"])
    if options.command == "tours":
        return test(["-m", "tour", *rest])
    if options.command == "browsers":
        return run([PYTHON, "-m", "pytest", "tests/other_browsers", *rest])
    if options.command == "bench":
        os.environ["PYTHONPATH"] = str(ROOT / "tests")  # they drive the game as the tests do
        return run([PYTHON, BENCHMARKS / f"{options.name}.py", *rest])
    if options.command in MAKERS:
        return generate(MAKERS[options.command])
    if options.command == "types":
        return run([PYTHON, "-m", "mineduel.site.typescript", ROOT / "web/engine/protocol.d.ts"])
    return lint() if options.command == "lint" else build(options)


if __name__ == "__main__":
    sys.exit(main())
