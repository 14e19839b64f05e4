"""Inside Pyodide: run import statements without numpy, then with it, and list the files loaded."""

import json
import sys
from importlib import import_module

wheel, numpy, *statements = sys.argv[1:]
sys.path.insert(0, wheel)


def run(statement: str, may_need_numpy: bool) -> None:
    try:
        exec(statement, {})
    except ImportError as error:
        if error.name != "numpy":
            raise ImportError(f"'{statement}' cannot run in the browser: {error}") from None
        if not may_need_numpy:
            raise ImportError(f"'{statement}' must work before numpy is loaded") from None


def loaded() -> list[str]:
    files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
    return [file for file in files if file]


for statement in statements:
    run(statement, may_need_numpy=statement not in {"import mineduel", "import mineduel.api"})
before = loaded()

import_module("_unpack").install(numpy)
# numpy imports these only when a function such as unique or median is first called.
for statement in (*statements, "import numpy.ma", "import numpy.rec"):
    run(statement, may_need_numpy=False)
print(json.dumps([before, loaded()]))
