"""Inside Pyodide: run the import statements of each stage, and list the files loaded by then."""

import json
import sys
from importlib import import_module

wheel, numpy, stages, *tails = sys.argv[1:]
first, rest = json.loads(stages)
sys.path.insert(0, wheel)
parts = import_module("_parts")


def run(statements: list[str], may_need_numpy: bool = False) -> list[str]:
    for statement in statements:
        try:
            exec(statement, {})
        except ImportError as error:
            if error.name != "numpy":
                raise ImportError(f"'{statement}' cannot run in the browser: {error}") from None
            if not may_need_numpy:
                raise ImportError(f"'{statement}' must work before numpy is loaded") from None
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    return [spec.origin for spec in specs if spec and spec.has_location]  # not frozen ones


run(first[:1])  # as the worker does, before it sets the guard
if tails:
    parts.await_rest()
at_first = run(first)
if tails:
    parts.add_rest(*tails)
before_numpy = run(rest, may_need_numpy=True)
parts.add_numpy(numpy)
# numpy imports these only when a function such as unique or median is first called.
print(json.dumps([at_first, before_numpy, run([*rest, "import numpy.ma", "import numpy.rec"])]))
