"""Cut the standard library to the modules in use, and prove that the engine imports with them."""

import json
from pathlib import Path

from mineduel.site.files import Files, unzipped, zipped
from mineduel.site.interpreter import STDLIB, Interpreter
from mineduel.site.numpy_wheel import ARCHIVE, packed
from mineduel.site.standins import with_standins


def trim(full: Interpreter, numpy: Files, wheel: Path, statements: list[str]) -> None:
    """Write two archives beside the wheel: what the game needs, and numpy with what it adds."""
    work = wheel.parent
    python = Interpreter(full.pyodide, work / STDLIB)

    def survey(doing: str, stdlib: bytes, extra: bytes) -> list[set[str]]:
        python.stdlib.write_bytes(stdlib)
        (work / ARCHIVE).write_bytes(extra)
        lists = json.loads(python.run(doing, "survey.py", work, wheel.name, ARCHIVE, *statements))
        # A module's file ends in .py or .pyc, depending on how it was loaded.
        return [{file.partition(".zip/")[2].removesuffix("c") + "c" for file in f} for f in lists]

    library = with_standins(unzipped(full.stdlib))
    before, after = survey("Importing the engine", zipped(library, level=0), packed(numpy))
    # A package is imported from one place, so it cannot be split between the two archives.
    early = {name.partition("/")[0] for name in before}
    used = {name: code for name, code in library.items() if name in after}
    base = {name: code for name, code in used.items() if name.partition("/")[0] in early}
    added = {name: code for name, code in used.items() if name not in base}
    survey("Checking the trimmed standard library", zipped(base), packed(numpy | added))
