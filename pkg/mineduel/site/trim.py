"""Keep the modules in use, put first those that a game needs, and prove that all still import."""

import json
import re
from pathlib import Path

from mineduel.site.files import Files, unzipped, zipped, zipped_in_two
from mineduel.site.imports import FIRST
from mineduel.site.interpreter import STDLIB, Interpreter
from mineduel.site.numpy_wheel import ARCHIVE, packed
from mineduel.site.standins import with_standins

TAILS = ("stdlib-rest.bin", "engine-rest.bin")


def trim(full: Interpreter, numpy: Files, wheel: Path, statements: list[str]) -> None:
    """Cut the wheel in two. Beside it, write the library's two parts, and numpy with its own."""
    work = wheel.parent
    python = Interpreter(full.pyodide, work / STDLIB)

    def survey(doing: str, *tails: str) -> list[set[str]]:
        stages = json.dumps([FIRST, statements])
        lists = json.loads(
            python.run(doing, "survey.py", work, wheel.name, ARCHIVE, stages, *tails)
        )
        # A module's file ends in .py or .pyc, depending on how it was loaded.
        return [{re.sub(r"^.*\.(zip|whl)/|c$", "", file) + "c" for file in f} for f in lists]

    library = with_standins(unzipped(full.stdlib))
    python.stdlib.write_bytes(zipped(library, level=0))
    (work / ARCHIVE).write_bytes(packed(numpy))
    first, before_numpy, used = survey("Importing the engine")

    # numpy's archive is another place, and a package is imported from one.
    early = {name.partition("/")[0] for name in before_numpy}
    library = {name: code for name, code in library.items() if name in used}
    base = {name: code for name, code in library.items() if name.partition("/")[0] in early}
    added = {name: code for name, code in library.items() if name not in base}
    (work / ARCHIVE).write_bytes(packed(numpy | added))

    engine = unzipped(wheel)
    first |= {name for name in engine if name.endswith(".dist-info/WHEEL")}
    # Each head is gzipped as a whole later, which packs tighter than file by file.
    for path, files, name in zip((python.stdlib, wheel), (base, engine), TAILS, strict=True):
        head, tail = zipped_in_two(files, first)
        path.write_bytes(head)
        (work / name).write_bytes(tail)
    head = wheel.read_bytes()
    survey("Checking the trimmed standard library", *TAILS)
    wheel.write_bytes(head)  # the check joined its tail to it
