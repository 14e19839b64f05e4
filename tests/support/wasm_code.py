"""What a WebAssembly module's functions call and address, and a copy that notes which are run."""

import io
import zipfile
from typing import NamedTuple

from mineduel.site import symbols, wasm
from mineduel.site.lean import TRAP
from mineduel.site.wasm import FUNCTION, GLOBAL, number, read_number, sized

_CALLS = {0x10, 0x12, 0xD2}
_ONE_NUMBER = {*range(0x02, 0x05), *range(0x06, 0x0A), 0x0C, 0x0D, 0x18, *range(0x20, 0x27)}
_ONE_NUMBER |= {0x3F, 0x40, 0x42, 0xD0}
_TWO_NUMBERS = {0x11, 0x13, 0x1C}
_MEMORY = range(0x28, 0x3F)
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


def _skip(module, at, count):
    for _ in range(count):
        at = read_number(module, at)[1]
    return at


def _code_of(module, body):
    groups, at = read_number(module, body.start)
    return _skip(module, at, 2 * groups)


def _imported(module, kind):
    return sum(each == kind for _, each in wasm.imports(module))


def own(module, functions):
    """Of functions numbered as the browser does, the module's own, numbered from its first."""
    first = _imported(module, FUNCTION)
    return {index - first for index in functions if index >= first}


def table_size(module):
    """Before other modules add their functions."""
    return read_number(module, wasm.sections(module)[TABLES].start + 3)[0]


def exports(module):
    """By name, the module's own functions, and the addresses in its globals."""
    first = {kind: _imported(module, kind) for kind in (FUNCTION, GLOBAL)}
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
    first = _imported(module, FUNCTION)
    return [_uses(module, body, first) for body in bodies]


def _uses(module, body, first):
    found, at = Uses(set(), set()), _code_of(module, body)
    while at < body.stop:
        op, at = module[at], at + 1
        if op in _BARE:
            continue
        if op in _FLOATS:
            at += _FLOATS[op]
            continue
        value, at = read_number(module, _skip(module, at, op in _MEMORY))
        if op in _CALLS:
            found.calls.update([value - first] * (value >= first))
        elif op == _CONSTANT or op in _MEMORY:
            negative = op == _CONSTANT and module[at - 1] & 0x40
            found.constants.update([] if negative else [value])
        elif op not in _ONE_NUMBER:
            more = {_TABLE: value + 1, _PREFIX: _AFTER_PREFIX.get(value, 0)}
            at = _skip(module, at, 1 if op in _TWO_NUMBERS else more[op])
    return found


def numpy_imports(archive):
    """The names that numpy's own modules take from the interpreter."""
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        return symbols.imported_by({name: files.read(name) for name in files.namelist()})


def widened(module, entered, numpy):
    """With numpy's imports, all that any of them can call directly, and whatever is tiny.

    Only a call through a pointer that the profile never made can then reach what was cut.
    """
    bodies, wanted = list(wasm.bodies(module)), numpy_imports(numpy)
    named = {index for name, index in exports(module)[0].items() if name in wanted}
    kept, fresh = set(), entered | named
    while fresh:
        kept |= fresh
        called = uses(module, [bodies[index] for index in fresh])
        fresh = {index for each in called for index in each.calls} - kept
    return kept | {index for index, body in enumerate(bodies) if len(body) <= len(TRAP)}


def instrumented(module):
    """Each function sets a global of its own as it begins, which is exported as `entered N`."""
    parts = {kind: module[at.start : at.stop] for kind, at in wasm.sections(module).items()}
    first = _imported(module, GLOBAL) + read_number(parts[wasm.GLOBALS], 0)[0]
    bodies = list(wasm.bodies(module))

    def extended(vector, items):
        count, at = read_number(vector, 0)
        return number(count + len(items)) + vector[at:] + b"".join(items)

    def noting(index, body):
        code = _code_of(module, body)
        note = b"\x41\x01\x24" + number(first + index)
        return sized(module[body.start : code] + note + module[code : body.stop])

    names = [wasm.export(f"{ENTERED}{at}", GLOBAL, first + at) for at in range(len(bodies))]
    parts[wasm.GLOBALS] = extended(parts[wasm.GLOBALS], [b"\x7f\x01\x41\x00\x0b"] * len(bodies))
    parts[wasm.EXPORTS] = extended(parts[wasm.EXPORTS], names)
    parts[wasm.CODE] = extended(b"\x00", [noting(*each) for each in enumerate(bodies)])
    return module[:8] + b"".join(bytes([kind]) + sized(part) for kind, part in parts.items())
