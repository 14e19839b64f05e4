"""Run the engine's tests and seeded play of every mode on the lean runtime, or renew its plan."""

import json
import sys
from argparse import ArgumentParser
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import wrap

from browser import Chromium, chromium, linger, visit
from mineduel.site import lean, wasm
from mineduel.site.runtime import WASM, packed_interpreter
from support import wasm_code
from support.bare_page import door_of, runtime, write_bare_site
from support.every_mode import play_every_mode
from support.in_pyodide import HOOK, run_tests
from support.server import Server

# These need processes, the build's tools, or minutes.
LEFT_OUT = ["engine/test_arena", "session/test_protocol", "distance/test_networks"]
TESTS = ["tests/engine", "tests/session", "tests/distance"]
TESTS += [f"--ignore=tests/{name}.py" for name in LEFT_OUT]
PROFILED_SEEDS, CHECKED_SEEDS = range(100, 102), range(200, 203)

# Goes before each worker's code, and tells the page what an instrumented module has entered.
TELL = f"""{{{HOOK}
WebAssembly.instantiate = (module, imports, ...rest) =>
  module instanceof WebAssembly.Module ? noting(module, imports) : realInstantiate(module, imports, ...rest);
const channel = new BroadcastChannel("entered"), {{ close }} = self;
channel.onmessage = ({{ data }}) => data === "?" && channel.postMessage(entered());
self.close = () => (channel.postMessage(entered()), setTimeout(() => close.call(self), 500));
}}"""
LISTEN = """window.entered = []; window.channel = new BroadcastChannel("entered");
channel.onmessage = ({ data }) => entered.push(data);"""


def play_in_browser(browser: Chromium, module: bytes | None, seeds: range) -> set[int]:
    """A first visit, and then later ones from its snapshot. Gives what `module` entered."""
    built, entered, warnings = runtime(), set(), []
    if module:
        built = replace(built, interpreter=packed_interpreter(module, b""))
    with TemporaryDirectory() as folder, browser.tab() as page:
        write_bare_site(Path(folder), built=built, before_workers=TELL * bool(module))
        page.add_init_script(LISTEN)
        page.on("console", lambda message: warnings.append(message.text))
        server = Server(folder)
        for seed in seeds:
            visit(page, server.url)
            linger(page)
            play_every_mode(door_of(page), seed)
            if module:
                heard = page.evaluate("channel.postMessage('?'), entered.length")
                page.wait_for_function("(heard) => entered.length > heard", arg=heard)
                entered.update(page.evaluate("entered.flat()"))
        server.stop()
    if any("trapped" in warning for warning in warnings):
        sys.exit("The lean runtime trapped in the browser.")
    return entered


def tested(module: bytes) -> set[int]:
    outcome = run_tests(module, TESTS)
    if outcome["status"] != 0 or outcome["trapped"]:
        sys.exit(f"{outcome['said']}\nThe tests {'trapped' if outcome['trapped'] else 'failed'}.")
    print(outcome["said"].splitlines()[-1], flush=True)
    return set(outcome["entered"])


def write_plan(whole: bytes, entered: set[int]) -> None:
    kept = wasm_code.widened(whole, entered, runtime().numpy)
    plan = json.loads(lean.PLAN.read_bytes())
    plan["kept"] = wrap(f"{sum(1 << index for index in kept):x}", 92)
    lean.PLAN.write_text(json.dumps(plan, indent=2) + "\n", "utf-8")
    print(f"Entered {len(entered):,} and kept {len(kept):,} of {len([*wasm.bodies(whole)]):,}.")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--renew", action="store_true", help="profile, and write lean.json")
    renew = parser.parse_args().renew
    whole = (runtime().packages / "pyodide" / WASM).read_bytes()
    with chromium() as browser:
        if renew:
            module = wasm_code.instrumented(whole)
            write_plan(whole, play_in_browser(browser, module, PROFILED_SEEDS) | tested(module))
        else:
            play_in_browser(browser, None, CHECKED_SEEDS)
            tested(lean.cut(whole, lean.read_plan())[0])
            print("Nothing trapped.")


if __name__ == "__main__":
    main()
