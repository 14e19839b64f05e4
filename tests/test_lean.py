"""The plan for the lean interpreter is sound. `browser/test_lean_play.py` has its fallback."""

import gzip

import pytest

from mineduel.errors import MineDuelError
from mineduel.site import lean, wasm
from mineduel.site.runtime import WASM
from support import wasm_code
from support.bare_page import runtime
from support.in_pyodide import run_tests

# Constants that look like addresses in a blanked table: masks, limits and multipliers.
ARITHMETIC = {0xE2080, 0xF0000, 0xFFC00, 0xFFFFF, 0x100000, 0x101000, 0x10FFFF, 0x110000, 0x120000}
ARITHMETIC |= {999_999, 1_000_000, 1_000_003, 1_664_525, 3_039_000}


@pytest.fixture(scope="module")
def whole():
    return (runtime().packages / "pyodide" / WASM).read_bytes()


def test_no_function_that_is_kept_reads_a_blanked_table(whole):
    plan = lean.read_plan()
    bodies = [body for index, body in enumerate(wasm.bodies(whole)) if plan.kept >> index & 1]
    named = {constant for each in wasm_code.uses(whole, bodies) for constant in each.constants}
    wanted = wasm_code.numpy_imports(runtime().numpy)
    named |= {at for name, at in wasm_code.exports(whole)[1].items() if name in wanted}
    for table, (first, end) in plan.blanked.items():
        assert not {hex(at) for at in named - ARITHMETIC if first <= at < end}, table


def test_what_numpy_calls_is_kept(whole):
    wanted, kept = wasm_code.numpy_imports(runtime().numpy), lean.read_plan().kept
    functions = wasm_code.exports(whole)[0]
    assert len(wanted & functions.keys()) > 300
    assert not [name for name in wanted & functions.keys() if not kept >> functions[name] & 1]


def test_the_engines_own_tests_pass_on_it_with_no_trap():
    tests = ["tests/engine", "--ignore=tests/engine/test_arena.py"]
    outcome = run_tests(gzip.decompress(runtime().interpreter["python-lean.bin"]), tests)
    assert not outcome["trapped"], "Renew the plan: python3 build.py bench lean"
    assert outcome["status"] == 0, outcome["said"]


def test_another_pyodide_stops_the_build(whole):
    with pytest.raises(MineDuelError, match="not the one that the lean runtime was made for"):
        lean.cut(whole + b"\0", lean.read_plan(), set())
