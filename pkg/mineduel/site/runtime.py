"""Everything the worker loads: Pyodide, a trimmed standard library, the wheel and numpy."""

import json
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mineduel.errors import MineDuelError
from mineduel.site import lean, numpy_wheel, standins, symbols
from mineduel.site.cache import cache_lock, cached
from mineduel.site.files import Files, gzipped, read_tree, unzipped, zipped
from mineduel.site.imports import import_statements
from mineduel.site.interpreter import JOBS, STDLIB, Interpreter
from mineduel.site.numpy_source import fetch_numpy
from mineduel.site.sources import HERE, read_engine
from mineduel.site.tools import COMPILER, find_node, find_packages
from mineduel.site.trim import TAILS, trim
from mineduel.site.wheel import metadata, pack_wheel

WASM = "pyodide.asm.wasm"
SCRIPTS = ("pyodide", "pyodide.asm")
_LEAN_STEPS = ("lean.json", "lean.py", "symbols.py", "wasm.py")
_MISFIT = (
    "mineduel: the lean plan does not fit this Pyodide, so the site gets the stock runtime, "
    "a larger download. `python3 build.py lean` renews the plan."
)
NO_DOCSTRINGS = "2"  # an optimisation level


@dataclass(frozen=True)
class Runtime:
    scripts: Files  # Pyodide's loader and glue, named .js since stock nginx has no type for .mjs
    interpreter: Files  # the WebAssembly and its patch, gzipped
    platform: dict[str, Any]  # the one part of Pyodide's lock file that its start reads
    stdlib: bytes  # gzipped
    wheel_name: str
    wheel: bytes  # gzipped
    tails: Files  # what makes those two archives whole
    numpy: bytes
    numpy_notices: bytes
    packages: Path  # the node_modules that Pyodide came from, which has the page's bundler too


def build_runtime(engine: Files | None = None, stock_runtime: bool = False) -> Runtime:
    """Build the runtime around the engine's sources, or take it from the cache."""
    find_node()  # say that it is missing before anything is downloaded
    try:
        with cache_lock():
            return _build(engine or read_engine(), stock_runtime)
    except OSError as error:
        raise MineDuelError(f"Cannot build the site: {error}") from error


def _build(engine: Files, stock_runtime: bool) -> Runtime:
    packages = find_packages()
    pyodide = packages / "pyodide"
    stock = Interpreter(pyodide, pyodide / STDLIB)
    stock_numpy = fetch_numpy()
    numpy_code = numpy_wheel.code_in(stock_numpy)
    scripts, interpreter = _interpreter(pyodide, symbols.imported_by(numpy_code), stock_runtime)
    added = {standins.FOLDER + name: text.encode() for name, text in standins.SOURCES.items()}
    added["_parts.py"] = (JOBS / "_parts.py").read_bytes()
    library = unzipped(stock.stdlib) | added
    tools = read_tree(JOBS) | {STDLIB: stock.stdlib.read_bytes(), "pins": repr(COMPILER).encode()}

    def compiled(python: Interpreter, name: str, sources: Files) -> Path:
        def make(work: Path) -> None:
            (work / name).write_bytes(zipped(sources, level=0))
            python.run(f"Compiling {name}", "compile.py", work, name, NO_DOCSTRINGS)

        return cached(Path(name).stem, tools | sources, make) / name

    full = Interpreter(pyodide, compiled(stock, STDLIB, library))
    numpy = compiled(full, numpy_wheel.ARCHIVE, numpy_code)

    def compile_engine(work: Path) -> None:
        wheel = _compile_wheel(full, engine, work)
        trim(full, unzipped(numpy), wheel, import_statements(engine))

    steps = {path.name: path.read_bytes() for path in HERE.glob("*.py")}
    built = cached("engine", tools | steps | stock_numpy | engine | metadata(), compile_engine)
    [wheel] = built.glob("*.whl")
    return Runtime(
        scripts=scripts,
        interpreter=interpreter,
        platform=json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        stdlib=gzipped((built / STDLIB).read_bytes()),
        wheel_name=wheel.name,
        wheel=gzipped(wheel.read_bytes()),
        tails={name: (built / name).read_bytes() for name in TAILS},
        numpy=(built / numpy_wheel.ARCHIVE).read_bytes(),
        numpy_notices=numpy_wheel.notices_in(stock_numpy),
        packages=packages,
    )


def packed_interpreter(module: bytes, patch: bytes = lean.NO_PATCH, kind: str = "lean") -> Files:
    return {f"python-{kind}.bin": gzipped(module), "python-patch.bin": gzipped(patch)}


def _interpreter(pyodide: Path, for_numpy: set[str], stock_runtime: bool) -> tuple[Files, Files]:
    whole = {WASM: (pyodide / WASM).read_bytes()}
    stock = {f"{name}.js": (pyodide / f"{name}.mjs").read_bytes() for name in SCRIPTS}
    if stock_runtime or not lean.plan_fits(whole[WASM]):
        if not stock_runtime:
            print(_MISFIT, file=sys.stderr)
        return stock, packed_interpreter(whole[WASM], kind="stock")

    def make(work: Path) -> None:
        scripts = symbols.without_unread_variables(stock)
        names = for_numpy | symbols.imported_by(whole) | symbols.named_in(scripts)
        interpreter = packed_interpreter(*lean.cut(whole[WASM], lean.read_plan(), names))
        for name, content in (scripts | interpreter).items():
            (work / name).write_bytes(content)

    steps = {name: (HERE / name).read_bytes() for name in _LEAN_STEPS}
    inputs = steps | whole | stock | {"numpy": repr(sorted(for_numpy)).encode()}
    made = read_tree(cached("lean", inputs, make))
    return {name: made.pop(name) for name in stock}, made


def _compile_wheel(python: Interpreter, engine: Files, work: Path) -> Path:
    name, content = pack_wheel(engine, "py3")
    (work / name).write_bytes(content)
    python.run("Compiling the wheel", "compile.py", work, name, NO_DOCSTRINGS)
    [wheel] = work.glob("*.whl")
    # Pack it again: the compiler dates each entry and leaves RECORD listing the sources.
    code = {path: data for path, data in unzipped(wheel).items() if path.startswith("mineduel/")}
    _, content = pack_wheel(code, python_tag=wheel.name.split("-")[2])
    wheel.write_bytes(content)
    return wheel
