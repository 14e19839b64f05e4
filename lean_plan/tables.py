"""Find the large tables that only cut code reads, though the module has no names for most.

The linker keeps each source file's functions together, and its constant data too. So all that
lies between two tables of the same files is theirs, and only their functions can name it.
Reading a blanked table does not trap, so every doubt here shortens a range.
"""

import re
import struct
from bisect import bisect_right
from itertools import groupby

from mineduel.site import wasm
from support import wasm_code
from support.wasm_code import Uses

OWNERS = {
    "CJK codecs and unicodedata": r"PyInit_(_codecs_\w+|_multibytecodec|unicodedata)",
    "iconv": r"iconv(_open)?",
    "C++ float conversion": r"_ZNSt3__2\d+__(POW10|MIN_BLOCK|DOUBLE_POW5)_\w+",
}
"""What the files of each group export. The linker must place the files of a group side by side."""


def unread(module: bytes, uses: list[Uses], needed: set[int]) -> dict[str, tuple[int, int]]:
    """The range of each group of which no function is needed. `uses` has one for each function."""
    layout = _Layout(module, uses)
    found = {}
    for name, exported in OWNERS.items():
        functions, tables = layout.owned_by(exported)
        if not functions & needed and (span := layout.span(functions, tables)):
            found[name] = span
    return found


class _Layout:
    def __init__(self, module: bytes, uses: list[Uses]) -> None:
        self.uses = uses
        self.functions, self.variables = wasm_code.exports(module)
        self.memory = _memory(module)
        # Pointers lie only in the writable data, which follows the constant data.
        self.writable = min(at for name, at in self.variables.items() if name.endswith("_Type"))
        in_code = {constant for each in uses for constant in each.constants}
        pointers = self._words(self.writable, len(self.memory))
        self.named = sorted({*in_code, *self.variables.values(), *pointers, len(self.memory)})

    def owned_by(self, exported: str) -> tuple[set[int], set[int]]:
        """A group's functions, and the addresses of the tables that it exports."""
        tables = {at for name, at in self.variables.items() if re.fullmatch(exported, name)}
        functions = {index for index, each in enumerate(self.uses) if each.constants & tables}
        starts = sorted({*self.functions.values(), len(self.uses)})
        for name, index in self.functions.items():
            if re.fullmatch(exported, name):  # its static functions follow it
                functions.update(range(index, _after(starts, index)))
        return functions, tables

    def span(self, functions: set[int], tables: set[int]) -> tuple[int, int] | None:
        """The widest run of a group's tables among which nothing is surely another's."""
        others = (each for index, each in enumerate(self.uses) if index not in functions)
        foreign = {at for each in others for at in each.reads} | {*self.variables.values()} - tables
        own = (tables | {at for index in functions for at in self.uses[index].reads}) - foreign
        # A codec reaches the rows of its tables through an index of pointers.
        for index in [at for at in own if self.writable <= at < len(self.memory)]:
            own.update(self._words(index, _after(self.named, index)))

        fences = sorted(foreign)
        constant = sorted(at for at in own - foreign if at < self.writable)
        runs = [list(run) for _, run in groupby(constant, lambda at: bisect_right(fences, at))]
        widest = max(runs, key=lambda run: run[-1] - run[0], default=[])
        # The last table ends where anything else might begin.
        return (widest[0], _after(self.named, widest[-1])) if len(widest) > 1 else None

    def _words(self, first: int, end: int) -> tuple[int, ...]:
        first += -first % 4
        return struct.unpack_from(f"<{max(end - first, 0) // 4}I", self.memory, first)


def _after(ordered: list[int], value: int) -> int:
    return ordered[bisect_right(ordered, value)]


def _memory(module: bytes) -> bytearray:
    """As it is before the module starts."""
    pieces = list(wasm.segments(module))
    memory = bytearray(max(address + len(piece) for address, piece in pieces))
    for address, piece in pieces:
        memory[address : address + len(piece)] = module[piece.start : piece.stop]
    return memory
