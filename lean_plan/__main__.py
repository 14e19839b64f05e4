"""Profile the stock runtime, choose what to keep, and write the plan. The old one is never read."""

import json
import sys
from hashlib import sha256
from textwrap import wrap

from lean_plan import entered, tables
from mineduel.errors import MineDuelError
from mineduel.site import lean, wasm
from mineduel.site.runtime import WASM, build_runtime
from support import wasm_code


def widened(functions: set[int], uses: list[wasm_code.Uses]) -> set[int]:
    """With all that they can call directly.

    Only a call through a pointer that the profile never made can then reach what was cut.
    """
    kept, fresh = set(), functions
    while fresh:
        kept |= fresh
        fresh = {called for index in fresh for called in uses[index].calls} - kept
    return kept


def renew() -> None:
    print("Building the stock runtime", flush=True)
    stock = build_runtime(stock_runtime=True)
    whole = (stock.packages / "pyodide" / WASM).read_bytes()
    noting = entered.instrumented(whole)
    print("Playing every mode in Chromium", flush=True)
    seen = entered.by_play(noting, stock)
    print("Running the tests in Pyodide", flush=True)
    seen |= entered.by_tests(noting, stock)

    bodies, for_numpy = list(wasm.bodies(whole)), wasm_code.numpy_imports(stock.numpy)
    uses = wasm_code.uses(whole, bodies)
    called = {index for name, index in wasm_code.exports(whole)[0].items() if name in for_numpy}
    needed = widened(seen | called, uses)
    blanked = tables.unread(whole, uses, needed)
    kept = needed | {index for index, body in enumerate(bodies) if len(body) <= len(lean.TRAP)}
    plan = {
        "sha256": sha256(whole).hexdigest(),
        "blanked": blanked,
        "kept": wrap(f"{sum(1 << index for index in kept):x}", 92),
    }
    lean.PLAN.write_text(json.dumps(plan, indent=2) + "\n", "utf-8")

    print(f"Entered {len(seen):,} and kept {len(kept):,} of {len(bodies):,} functions.")
    for name in tables.OWNERS:
        first, end = blanked.get(name, (0, 0))
        print(f"{name}: " + (f"blanked {end - first:,} bytes." if end else "in use or not found."))


if __name__ == "__main__":
    try:
        renew()
    except MineDuelError as error:
        sys.exit(str(error))
