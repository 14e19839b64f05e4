"""Everything the worker loads: Pyodide, a trimmed standard library and the compiled wheel."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from mineduel.errors import MineDuelError
from mineduel.site.cache import cache_lock, cached
from mineduel.site.files import Files, read_tree, unzipped, zipped
from mineduel.site.imports import import_statements
from mineduel.site.sources import HERE, read_engine
from mineduel.site.tools import COMPILER, find_compiler, find_node, find_pyodide, run
from mineduel.site.wheel import metadata, pack_wheel

PYODIDE_FILES = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
STDLIB = "python_stdlib.zip"
JOBS = HERE / "jobs"
AS_WRITTEN, NO_DOCSTRINGS = "0", "2"  # optimisation levels


@dataclass(frozen=True)
class Runtime:
    pyodide: Files
    platform: dict[str, Any]  # the one part of Pyodide's lock file that its start reads
    stdlib: bytes
    wheel_name: str
    wheel: bytes


@dataclass(frozen=True)
class Interpreter:
    """The shipped Pyodide under Node, with a given standard library."""

    pyodide: Path
    stdlib: Path

    def run(self, doing: str, job: str, work: Path, *arguments: str) -> str:
        paths = (self.pyodide, self.stdlib, JOBS / job, work, find_compiler())
        return run(doing, find_node(), JOBS / "run.mjs", *paths, *arguments)


def build_runtime(engine: Files | None = None) -> Runtime:
    """Build the runtime around the engine's sources, or take it from the cache."""
    find_node()  # say that it is missing before anything is downloaded
    try:
        with cache_lock():
            return _build(engine or read_engine())
    except OSError as error:
        raise MineDuelError(f"Cannot build the site: {error}") from error


def _build(engine: Files) -> Runtime:
    pyodide = find_pyodide()
    stock = Interpreter(pyodide, pyodide / STDLIB)

    def compile_stdlib(work: Path) -> None:
        shutil.copy(stock.stdlib, work)
        stock.run("Compiling the standard library", "compile.py", work, STDLIB, NO_DOCSTRINGS)

    def compile_engine(work: Path) -> None:
        wheel = _compile_wheel(full, engine, work)
        _trim_stdlib(full, wheel, import_statements(engine))

    inputs = read_tree(JOBS) | {STDLIB: stock.stdlib.read_bytes(), "pins": repr(COMPILER).encode()}
    full = Interpreter(pyodide, cached("stdlib", inputs, compile_stdlib) / STDLIB)
    steps = {path.name: path.read_bytes() for path in HERE.glob("*.py")}
    built = cached("engine", inputs | steps | engine | metadata(), compile_engine)
    [wheel] = built.glob("*.whl")
    return Runtime(
        pyodide={name: (pyodide / name).read_bytes() for name in PYODIDE_FILES},
        platform=json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
        stdlib=(built / STDLIB).read_bytes(),
        wheel_name=wheel.name,
        wheel=wheel.read_bytes(),
    )


def _compile_wheel(python: Interpreter, engine: Files, work: Path) -> Path:
    name, content = pack_wheel(engine, "py3")
    (work / name).write_bytes(content)
    python.run("Compiling the wheel", "compile.py", work, name, AS_WRITTEN)
    [wheel] = work.glob("*.whl")
    # Pack it again: the compiler dates each entry and leaves RECORD listing the sources.
    code = {path: data for path, data in unzipped(wheel).items() if path.startswith("mineduel/")}
    _, content = pack_wheel(code, python_tag=wheel.name.split("-")[2])
    wheel.write_bytes(content)
    return wheel


def _trim_stdlib(full: Interpreter, wheel: Path, statements: list[str]) -> None:
    """Write, beside the wheel, the modules that Pyodide's start and the statements load."""
    work, arguments = wheel.parent, [wheel.name, *statements]
    loaded = json.loads(full.run("Importing the engine", "survey.py", work, *arguments))
    # A module's file ends in .py or .pyc, depending on how it was loaded.
    used = {file.partition(".zip/")[2].removesuffix("c") + "c" for file in loaded}
    trimmed = Interpreter(full.pyodide, work / STDLIB)
    kept = {name: code for name, code in unzipped(full.stdlib).items() if name in used}
    trimmed.stdlib.write_bytes(zipped(kept))
    trimmed.run("Checking the trimmed standard library", "survey.py", work, *arguments)
