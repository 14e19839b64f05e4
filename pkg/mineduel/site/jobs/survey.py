"""Inside Pyodide: load a wheel, run import statements, and list the files that are then loaded."""

import json
import sys

wheel, *statements = sys.argv[1:]
sys.path.insert(0, wheel)
for statement in statements:
    try:
        exec(statement, {})
    except ImportError as error:
        raise ImportError(f"'{statement}' cannot run in the browser: {error}") from None

files = (getattr(module, "__file__", None) for module in list(sys.modules.values()))
print(json.dumps([file for file in files if file]))
