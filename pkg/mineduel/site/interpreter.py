"""The shipped Pyodide, run under Node for the steps of the build."""

from dataclasses import dataclass
from pathlib import Path

from mineduel.site.sources import HERE
from mineduel.site.tools import find_compiler, find_node, run

STDLIB = "python_stdlib.zip"
JOBS = HERE / "jobs"


@dataclass(frozen=True)
class Interpreter:
    pyodide: Path
    stdlib: Path

    def run(self, doing: str, job: str, work: Path, *arguments: str) -> str:
        """Run a script of `jobs/` in a folder, and return what it prints."""
        paths = (self.pyodide, self.stdlib, JOBS / job, work, find_compiler())
        return run(doing, find_node(), JOBS / "run.mjs", *paths, *arguments)
