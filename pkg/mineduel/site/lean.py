"""Cut Pyodide's WebAssembly down to what play enters, and keep the cuttings as a patch.

`lean.json` says what to keep; `python3 build.py lean` writes it. Each other function gets a
body that raises a flag and traps, so the worker can tell, and goes on with the patched whole.
A blanked table does not trap, so only those are listed whose every reader has been cut.
"""

import hashlib
import json
import struct
from collections.abc import Iterator
from typing import NamedTuple

from mineduel.site import wasm
from mineduel.site.sources import HERE

PLAN = HERE / "lean.json"
FLAG = 16
"""An address below all of Pyodide's data."""
TRAP = bytes([0, 0x41, FLAG, 0x41, 1, 0x3A, 0, 0, 0x00, 0x0B])
"""No locals; store 1 at FLAG; unreachable."""
NO_PATCH = bytes(4)
"""One with no edits."""

_Edit = tuple[range, bytes]


class Plan(NamedTuple):
    sha256: str
    """Of the one module that it fits."""
    kept: int
    """A bit for each function."""
    blanked: dict[str, list[int]]
    """Each table's first address, and the one after its last."""


def read_plan() -> Plan:
    plan = json.loads(PLAN.read_bytes())
    return Plan(plan["sha256"], int("".join(plan["kept"]), 16), plan["blanked"])


def plan_fits(whole: bytes) -> bool:
    return PLAN.is_file() and read_plan().sha256 == hashlib.sha256(whole).hexdigest()


def cut(whole: bytes, plan: Plan, names: set[str]) -> tuple[bytes, bytes]:
    """The lean module, which exports only these names, and its patch.

    The patch is a count of edits; for each, the bytes to copy, to skip and to insert; and then all
    that is inserted. The numbers have 32 bits, lowest byte first.
    """
    edits = [_exports(whole, names), *_traps(whole, plan.kept), *_blanks(whole, plan)]
    lean: list[bytes] = []
    steps, cuttings, done = [len(edits)], [], 0
    for place, replacement in edits:
        lean += whole[done : place.start], replacement
        steps += place.start - done, len(replacement), len(place)
        cuttings.append(whole[place.start : (done := place.stop)])
    patch = b"".join([struct.pack(f"<{len(steps)}I", *steps), *cuttings])
    return b"".join([*lean, whole[done:]]), patch


def _exports(whole: bytes, names: set[str]) -> _Edit:
    kept = [wasm.export(*each) for each in wasm.exports(whole) if each[0] in names]
    place = wasm.sections(whole)[wasm.EXPORTS]
    return _with_size(place), wasm.sized(wasm.number(len(kept)) + b"".join(kept))


def _traps(whole: bytes, kept: int) -> list[_Edit]:
    edits = [
        (_with_size(body), wasm.sized(TRAP))
        for index, body in enumerate(wasm.bodies(whole))
        if not kept >> index & 1
    ]
    code = wasm.sections(whole)[wasm.CODE]
    size = len(code) - sum(len(place) - len(trap) for place, trap in edits)
    return [(_size_of(code), wasm.number(size)), *edits]


def _size_of(content: range) -> range:
    return range(content.start - len(wasm.number(len(content))), content.start)


def _with_size(content: range) -> range:
    return range(_size_of(content).start, content.stop)


def _blanks(whole: bytes, plan: Plan) -> Iterator[_Edit]:
    for address, piece in wasm.segments(whole):
        for first, end in sorted(plan.blanked.values()):
            if within := piece[max(first - address, 0) : max(end - address, 0)]:
                yield within, bytes(len(within))
