"""Profile which of Pyodide's functions play and the tests enter, and write `site/lean.json`."""

import json
import sys
from argparse import ArgumentParser
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import wrap

from browser import Chromium, chromium, linger, visit
from mineduel.site import lean, wasm
from mineduel.site.runtime import WASM, packed_interpreter
from support import wasm_code
from support.bare_page import door_of, in_python, runtime, write_bare_site
from support.every_mode import NUMPY_EXERCISE, play_every_mode
from support.in_pyodide import HOOK, run_tests
from support.server import Server

# These need processes, the build's tools, or minutes.
LEFT_OUT = ["engine/test_arena", "session/test_protocol", "distance/test_networks"]
TESTS = ["tests/engine", "tests/session", "tests/distance"]
TESTS += [f"--ignore=tests/{name}.py" for name in LEFT_OUT]
SEEDS = (100, 101)

# Goes before each worker's code, and tells the page what an instrumented module has entered.
TELL = f"""{{{HOOK}
WebAssembly.instantiate = (module, imports, ...rest) =>
  module instanceof WebAssembly.Module
    ? noting(module, imports)
    : realInstantiate(module, imports, ...rest);
const channel = new BroadcastChannel("entered"), {{ close }} = self;
channel.onmessage = ({{ data }}) => data === "?" && channel.postMessage(entered());
self.close = () => (channel.postMessage(entered()), setTimeout(() => close.call(self), 500));
}}"""
LISTEN = """window.entered = []; window.channel = new BroadcastChannel("entered");
channel.onmessage = ({ data }) => entered.push(data);"""

# The collector calls any type's slots when it likes, which no profile can cover. The built-ins
# and `math` are kept whole, so that ordinary new Python needs no new plan.
TYPES_FUNCTIONS = """async (tableSize) => {
  const { pyodide } = await import(location.href), { HEAPU32, wasmTable } = pyodide._module;
  const [all, builtIn, functions] = JSON.parse(pyodide.runPython(`
import builtins, gc, math
gc.collect()
types = [object]
for each in types: types += type.__subclasses__(each)
built_in = [each for each in vars(builtins).values() if isinstance(each, type)]
named = [*vars(builtins).values(), *vars(math).values()]
functions = [each for each in named if isinstance(each, type(len))]
str([[*map(id, group)] for group in (types, built_in, functions)])`));
  const words = (at, places) => (at ? places.map((place) => HEAPU32[at / 4 + place]) : []);
  const upTo = (count) => [...Array(count).keys()];
  const rows = (at, size) => (at && HEAPU32[at / 4] ? [at, ...rows(at + 4 * size, size)] : []);
  // These are places in a PyTypeObject. The first list is dealloc, traverse, clear and their kin.
  const slots = all.flatMap((type) => words(type, [6, 23, 24, 40, 41, 49]));
  for (const type of builtIn) {
    const [numbers, sequence, mapping, methods, getters] = words(type, [12, 13, 14, 29, 31]);
    slots.push(...words(type, [11, 15, 16, 17, 18, 19, 25, 27, 28, 34, 35, 37, 39, 50]));
    slots.push(...words(numbers, upTo(36)), ...words(sequence, upTo(10)));
    slots.push(...words(mapping, upTo(3)));
    slots.push(...rows(methods, 4).flatMap((row) => words(row, [1])));
    slots.push(...rows(getters, 5).flatMap((row) => words(row, [1, 2])));
  }
  slots.push(...functions.flatMap((each) => words(words(each, [2])[0], [1])));
  const inside = slots.filter((slot) => slot && slot < tableSize); // the rest are numpy's
  return inside.map((slot) => +wasmTable.get(slot).name);
}"""


def entered_by_play(browser: Chromium, module: bytes) -> set[int]:
    """A first visit, and then a later one from its snapshot."""
    built, entered = replace(runtime(), interpreter=packed_interpreter(module, b"")), set()
    with TemporaryDirectory() as folder, browser.tab() as page:
        write_bare_site(Path(folder), built=built, before_workers=TELL)
        page.add_init_script(LISTEN)
        server = Server(folder)
        for seed in SEEDS:
            visit(page, server.url)
            linger(page)
            play_every_mode(door_of(page), seed)
            in_python(page, NUMPY_EXERCISE)
            slots = page.workers[0].evaluate(TYPES_FUNCTIONS, wasm_code.table_size(module))
            entered.update(wasm_code.own(module, slots))
            heard = page.evaluate("channel.postMessage('?'), entered.length")
            page.wait_for_function("(heard) => entered.length > heard", arg=heard)
            entered.update(page.evaluate("entered.flat()"))
        server.stop()
    return entered


def entered_by_tests(module: bytes) -> set[int]:
    outcome = run_tests(module, TESTS)
    if outcome["status"] != 0:
        sys.exit(outcome["said"])
    print(outcome["said"].splitlines()[-1], flush=True)
    return set(outcome["entered"])


def write_plan(whole: bytes, entered: set[int]) -> None:
    kept = wasm_code.widened(whole, entered, runtime().numpy)
    plan = json.loads(lean.PLAN.read_bytes())
    plan["sha256"] = sha256(whole).hexdigest()
    plan["kept"] = wrap(f"{sum(1 << index for index in kept):x}", 92)
    lean.PLAN.write_text(json.dumps(plan, indent=2) + "\n", "utf-8")
    print(f"Entered {len(entered):,} and kept {len(kept):,} of {len([*wasm.bodies(whole)]):,}.")


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    whole = (runtime().packages / "pyodide" / WASM).read_bytes()
    module = wasm_code.instrumented(whole)
    with chromium() as browser:
        write_plan(whole, entered_by_play(browser, module) | entered_by_tests(module))


if __name__ == "__main__":
    main()
