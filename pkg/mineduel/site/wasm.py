"""Just enough of WebAssembly's binary format to find a module's functions, names and data."""

from collections.abc import Iterator

IMPORTS, GLOBALS, EXPORTS, CODE, DATA = 2, 6, 7, 10, 11
"""Sections."""
FUNCTION, TABLE, MEMORY, GLOBAL, TAG = range(5)
"""Kinds of import and export."""
_HEADER = 8


def read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where the next thing begins."""
    number = shift = 0
    while (byte := data[at]) >= 0x80:
        number, shift, at = number | (byte & 0x7F) << shift, shift + 7, at + 1
    return number | byte << shift, at + 1


def number(value: int) -> bytes:
    """The same, written."""
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def sized(content: bytes) -> bytes:
    return number(len(content)) + content


def sections(module: bytes) -> dict[int, range]:
    """Where each section's content lies. Its size stands just before it."""
    found, at = {}, _HEADER
    while at < len(module):
        size, start = read_number(module, at + 1)
        found[module[at]], at = range(start, start + size), start + size
    return found


def _name(module: bytes, at: int) -> tuple[str, int]:
    size, at = read_number(module, at)
    return module[at : at + size].decode(), at + size


def imports(module: bytes) -> Iterator[tuple[str, int]]:
    """Each one's name and kind."""
    count, at = read_number(module, sections(module)[IMPORTS].start)
    for _ in range(count):
        name, at = _name(module, _name(module, at)[1])
        kind, at = module[at], at + 1 + (module[at] == TABLE)
        yield name, kind
        # A table or a memory has a flag that says whether a maximum follows its minimum.
        for _ in range({FUNCTION: 1, GLOBAL: 2, TAG: 2}.get(kind) or 2 + module[at]):
            at = read_number(module, at)[1]


def exports(module: bytes) -> Iterator[tuple[str, int, int]]:
    """Each one's name, kind and index."""
    count, at = read_number(module, sections(module)[EXPORTS].start)
    for _ in range(count):
        name, at = _name(module, at)
        kind, (index, at) = module[at], read_number(module, at + 1)
        yield name, kind, index


def export(name: str, kind: int, index: int) -> bytes:
    """One of those, written."""
    return sized(name.encode()) + bytes([kind]) + number(index)


def bodies(module: bytes) -> Iterator[range]:
    """Where each function's body lies, likewise."""
    count, at = read_number(module, sections(module)[CODE].start)
    for _ in range(count):
        size, start = read_number(module, at)
        yield range(start, at := start + size)


def segments(module: bytes) -> Iterator[tuple[int, range]]:
    """Each piece of data: its address in memory, and where it lies. All are `i32.const` ones."""
    count, at = read_number(module, sections(module)[DATA].start)
    for _ in range(count):
        address, at = read_number(module, at + 2)
        size, start = read_number(module, at + 1)
        yield address, range(start, at := start + size)
