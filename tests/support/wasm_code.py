"""What a WebAssembly module's functions call and address."""

import io
import zipfile
from typing import NamedTuple

from mineduel.site import symbols, wasm
from mineduel.site.wasm import FUNCTION, GLOBAL, read_number

_CALLS = {0x10, 0x12, 0xD2}
_ONE_NUMBER = {*range(0x02, 0x05), *range(0x06, 0x0A), 0x0C, 0x0D, 0x18, *range(0x20, 0x27)}
_ONE_NUMBER |= {0x3F, 0x40, 0x42, 0xD0}
_TWO_NUMBERS = {0x11, 0x13, 0x1C}
_MEMORY, _LOADS = range(0x28, 0x3F), range(0x28, 0x36)
_ADD, _TEE = 0x6A, 0x22
_FLOATS = {0x43: 4, 0x44: 8}
_BARE = {0x00, 0x01, 0x05, 0x0B, 0x0F, 0x19, 0x1A, 0x1B, *range(0x45, 0xC5), 0xD1}
_TABLE, _CONSTANT, _PREFIX = 0x0E, 0x41, 0xFC
_AFTER_PREFIX = {8: 2, 9: 1, 10: 2, 11: 1, 12: 2, 13: 1, 14: 2, 15: 1, 16: 1, 17: 1}
TABLES = 4
ENTERED = "entered "


class Uses(NamedTuple):
    calls: set[int]
    """Counted from the module's first own function."""
    constants: set[int]
    """Any of them may be an address."""
    reads: set[int]
    """Those that surely are, or are offsets: it loads from them, with or without an index."""


def _skip(module, at, count):
    for _ in range(count):
        at = read_number(module, at)[1]
    return at


def code_of(module, body):
    groups, at = read_number(module, body.start)
    return _skip(module, at, 2 * groups)


def imported(module, kind):
    return sum(each == kind for _, each in wasm.imports(module))


def own(module, functions):
    """Of functions numbered as the browser does, the module's own, numbered from its first."""
    first = imported(module, FUNCTION)
    return {index - first for index in functions if index >= first}


def table_size(module):
    """Before other modules add their functions."""
    return read_number(module, wasm.sections(module)[TABLES].start + 3)[0]


def exports(module):
    """By name, the module's own functions, and the addresses in its globals."""
    first = {kind: imported(module, kind) for kind in (FUNCTION, GLOBAL)}
    count, at = read_number(module, wasm.sections(module)[wasm.GLOBALS].start)
    values, found = [], {FUNCTION: {}, GLOBAL: {}}
    for _ in range(count):
        value, at = read_number(module, at + 3)
        values.append(value)
        at += 1
    for name, kind, index in wasm.exports(module):
        if kind in first and (own := index - first[kind]) >= 0:
            found[kind][name] = values[own] if kind == GLOBAL else own
    return found[FUNCTION], found[GLOBAL]


def uses(module, bodies):
    """For each of these bodies."""
    first = imported(module, FUNCTION)
    return [_uses(module, body, first) for body in bodies]


def _uses(module, body, first):
    found, at = Uses(set(), set(), set()), code_of(module, body)
    on_top = []  # the constant that the top of the stack is, or is a sum with
    while at < body.stop:
        op, at = module[at], at + 1
        if op in _LOADS:
            found.reads.update(on_top)
        if op not in (_ADD, _TEE):
            on_top = []
        if op in _BARE:
            continue
        if op in _FLOATS:
            at += _FLOATS[op]
            continue
        value, at = read_number(module, _skip(module, at, op in _MEMORY))
        if op in _CALLS:
            found.calls.update([value - first] * (value >= first))
        elif op == _CONSTANT:
            on_top = [] if module[at - 1] & 0x40 else [value]  # the bit of a negative number
            found.constants.update(on_top)
        elif op in _MEMORY:
            found.constants.add(value)
            found.reads.update([value] * (op in _LOADS))
        elif op not in _ONE_NUMBER:
            more = {_TABLE: value + 1, _PREFIX: _AFTER_PREFIX.get(value, 0)}
            at = _skip(module, at, 1 if op in _TWO_NUMBERS else more[op])
    return found


def numpy_imports(archive):
    """The names that numpy's own modules take from the interpreter."""
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        return symbols.imported_by({name: files.read(name) for name in files.namelist()})
