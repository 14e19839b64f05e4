"""The plan for the lean interpreter is sound. `browser/test_lean_play.py` has its fallback."""

import gzip
import json

import pytest
from lean_plan import tables

from mineduel.site import lean, wasm
from mineduel.site.runtime import WASM, build_runtime
from support import wasm_code
from support.bare_page import runtime
from support.in_pyodide import run_tests

# Constants that look like addresses in a blanked table: masks, limits and multipliers.
ARITHMETIC = {0xE2080, 0xF0000, 0xFFC00, 0xFFFFF, 0x100000, 0x101000, 0x10FFFF, 0x110000, 0x120000}
ARITHMETIC |= {999_999, 1_000_000, 1_000_003, 1_664_525, 3_039_000}


@pytest.fixture(scope="module")
def whole():
    return (runtime().packages / "pyodide" / WASM).read_bytes()


@pytest.fixture(scope="module")
def uses(whole):
    return wasm_code.uses(whole, wasm.bodies(whole))


def test_the_blanked_tables_are_found_in_the_module_unless_they_are_in_use(whole, uses):
    blanked = {name: tuple(span) for name, span in lean.read_plan().blanked.items()}
    assert blanked.keys() == tables.OWNERS.keys()
    assert tables.unread(whole, uses, needed=set()) == blanked
    del blanked["iconv"]
    assert tables.unread(whole, uses, needed={wasm_code.exports(whole)[0]["iconv"]}) == blanked


def test_no_function_that_is_kept_reads_a_blanked_table(whole, uses):
    plan = lean.read_plan()
    named = {
        at for index, each in enumerate(uses) if plan.kept >> index & 1 for at in each.constants
    }
    wanted = wasm_code.numpy_imports(runtime().numpy)
    named |= {at for name, at in wasm_code.exports(whole)[1].items() if name in wanted}
    for table, (first, end) in plan.blanked.items():
        assert not {hex(at) for at in named - ARITHMETIC if first <= at < end}, table


def test_what_numpy_calls_is_kept(whole):
    wanted, kept = wasm_code.numpy_imports(runtime().numpy), lean.read_plan().kept
    functions = wasm_code.exports(whole)[0]
    assert len(wanted & functions.keys()) > 300
    assert not [name for name in wanted & functions.keys() if not kept >> functions[name] & 1]


@pytest.mark.tour
def test_the_engines_own_tests_pass_on_it_with_no_trap():
    # The arena needs processes, and the other repeats the coach's paths at length.
    left_out = (f"--ignore=tests/engine/test_{name}.py" for name in ("arena", "truthfulness"))
    tests = ["tests/engine", *left_out]
    module = gzip.decompress(runtime().interpreter["python-lean.bin"])
    outcome = run_tests(module, tests, runtime())
    assert not outcome["trapped"], "Renew the plan: python3 build.py lean"
    assert outcome["status"] == 0, outcome["said"]


def test_a_plan_for_another_pyodide_gives_the_stock_runtime_and_a_warning(
    whole, tmp_path, monkeypatch, capsys
):
    other = tmp_path / "lean.json"
    other.write_text(json.dumps(json.loads(lean.PLAN.read_bytes()) | {"sha256": "0" * 64}))
    monkeypatch.setattr(lean, "PLAN", other)
    built = build_runtime()
    assert "the lean plan does not fit" in capsys.readouterr().err
    assert gzip.decompress(built.interpreter["python-stock.bin"]) == whole
    assert (
        built.scripts["pyodide.asm.js"] == (built.packages / "pyodide/pyodide.asm.mjs").read_bytes()
    )
