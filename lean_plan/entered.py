"""Which of the interpreter's functions are entered by play, and by the tests."""

from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from playwright.sync_api import sync_playwright

from mineduel.errors import MineDuelError
from mineduel.site import wasm
from mineduel.site.runtime import Runtime, packed_interpreter
from mineduel.site.wasm import GLOBAL, number, read_number, sized
from support import wasm_code
from support.bare_page import door_of, in_python, wait_for, write_bare_site
from support.chromium import find_chromium
from support.every_mode import NUMPY_EXERCISE, play_every_mode
from support.in_pyodide import HOOK, run_tests
from support.server import Server

# These need processes, the build's tools, or minutes.
LEFT_OUT = [
    "engine/test_arena",
    "session/test_protocol",
    "session/test_any_order",
    "distance/test_networks",
]
LEFT_OUT += ["distance/test_relay", "session/test_sequences", "engine/test_truthfulness"]
TESTS = ["tests/engine", "tests/session", "tests/distance"]
TESTS += [f"--ignore=tests/{name}.py" for name in LEFT_OUT]
SEEDS = (100, 101)
TIMEOUT_MS = 120_000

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


def instrumented(module: bytes) -> bytes:
    """Each function sets a global of its own as it begins, which is exported as `entered N`."""
    parts = {kind: module[at.start : at.stop] for kind, at in wasm.sections(module).items()}
    first = wasm_code.imported(module, GLOBAL) + read_number(parts[wasm.GLOBALS], 0)[0]
    bodies = list(wasm.bodies(module))

    def extended(vector: bytes, items: list[bytes]) -> bytes:
        count, at = read_number(vector, 0)
        return number(count + len(items)) + vector[at:] + b"".join(items)

    def noting(index: int, body: range) -> bytes:
        code = wasm_code.code_of(module, body)
        note = b"\x41\x01\x24" + number(first + index)
        return sized(module[body.start : code] + note + module[code : body.stop])

    notes = range(len(bodies))
    names = [wasm.export(f"{wasm_code.ENTERED}{at}", GLOBAL, first + at) for at in notes]
    parts[wasm.GLOBALS] = extended(parts[wasm.GLOBALS], [b"\x7f\x01\x41\x00\x0b"] * len(bodies))
    parts[wasm.EXPORTS] = extended(parts[wasm.EXPORTS], names)
    parts[wasm.CODE] = extended(b"\x00", [noting(*each) for each in enumerate(bodies)])
    return module[:8] + b"".join(bytes([kind]) + sized(part) for kind, part in parts.items())


def by_play(module: bytes, stock: Runtime) -> set[int]:
    """A first visit, and then a later one from its snapshot."""
    built, entered = replace(stock, interpreter=packed_interpreter(module)), set()
    with TemporaryDirectory() as folder, sync_playwright() as playwright:
        write_bare_site(Path(folder), built=built, before_workers=TELL)
        page = playwright.chromium.launch(executable_path=find_chromium(playwright)).new_page()
        page.set_default_timeout(TIMEOUT_MS)
        page.add_init_script(LISTEN)
        server = Server(folder)
        try:
            for seed in SEEDS:
                page.goto(server.url)
                wait_for(page, "offline")  # by then the snapshot is stored too
                play_every_mode(door_of(page), seed)
                in_python(page, NUMPY_EXERCISE)
                slots = page.workers[0].evaluate(TYPES_FUNCTIONS, wasm_code.table_size(module))
                entered.update(wasm_code.own(module, slots))
                heard = page.evaluate("channel.postMessage('?'), entered.length")
                page.wait_for_function("(heard) => entered.length > heard", arg=heard)
                entered.update(page.evaluate("entered.flat()"))
        finally:
            server.stop()
    return entered


def by_tests(module: bytes, stock: Runtime) -> set[int]:
    outcome = run_tests(module, TESTS, stock)
    if outcome["status"] != 0:
        raise MineDuelError(f"{outcome['said']}\nThe tests fail in Pyodide. The plan is as it was.")
    print(outcome["said"].splitlines()[-1])
    return set(outcome["entered"])
