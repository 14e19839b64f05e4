"""Run the project's own tests inside Pyodide, on a lean or an instrumented interpreter."""

import json
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from mineduel.site.lean import FLAG
from mineduel.site.sources import ROOT
from mineduel.site.tools import find_node
from support.wasm_code import ENTERED

# Keeps an instrumented module's notes from Emscripten, which would take them for addresses.
HOOK = f"""
const realInstantiate = WebAssembly.instantiate, notes = [];
async function noting(module, imports) {{
  const all = Object.entries((await realInstantiate(module, imports)).exports);
  notes.push(...all.filter(([name]) => name.startsWith("{ENTERED}")));
  return {{ exports: Object.fromEntries(all.filter(([name]) => !name.startsWith("{ENTERED}"))) }};
}}
const entered = () =>
  notes.filter(([, note]) => note.value).map(([name]) => +name.slice({len(ENTERED)}));
"""

# Hypothesis has native code, so its tests are skipped. Only pytest wants the other stand-ins.
_SCRIPT = """
import os, subprocess, sys, types
from unittest.mock import MagicMock
unicodedata = sys.modules["unicodedata"] = types.ModuleType("unicodedata")
vars(unicodedata).update(normalize=lambda _, text: text, category=lambda _: "L")
unicodedata.east_asian_width = lambda _: "N"
sys.modules["iniconfig"] = MagicMock()
sys.path += ["/project/pkg", "/project/pkg/mineduel/site/jobs"]
__import__("_parts").add_numpy("/numpy/numpy.zip")
sys.path.remove("/project/pkg/mineduel/site/jobs")
sys.path.append("/packages")
import pytest
hypothesis = sys.modules["hypothesis"] = sys.modules["hypothesis.strategies"] = MagicMock()
hypothesis.given = lambda *_, **__: pytest.mark.skip("needs Hypothesis")
hypothesis.settings.side_effect = hypothesis.example.side_effect = lambda *_, **__: lambda it: it
subprocess.run = lambda *_, **__: pytest.skip("needs a process")
os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
os.chdir("/project")
quiet = ["-q", "-rf", "--tb=short", "--capture=sys", "--assert=plain"]
int(pytest.main([*quiet, "-pno:cacheprovider", "-pno:faulthandler", *%r]))
"""


def run_tests(module, arguments, built):
    """Gives pytest's `status`, whether the module `trapped`, and the functions `entered`."""
    pyodide = built.packages / "pyodide"
    with TemporaryDirectory() as folder:
        Path(folder, "module.wasm").write_bytes(module)
        Path(folder, "glue.mjs").write_bytes(built.scripts["pyodide.asm.js"])
        Path(folder, "numpy.zip").write_bytes(built.numpy)
        mounts = {"/project": ROOT, "/numpy": folder, "/packages": Path(pytest.__file__).parents[1]}
        if (ROOT.parent / "shared").is_dir():
            mounts["/shared"] = (ROOT.parent / "shared").resolve()
        settings = {
            "indexURL": pyodide,
            "wasm": Path(folder, "module.wasm"),
            "glue": Path(folder, "glue.mjs"),
            "hook": HOOK,
            "mounts": mounts,
            "script": _SCRIPT % (arguments,),
            "flag": FLAG,
        }
        command = [
            find_node(),
            Path(__file__).with_suffix(".mjs"),
            json.dumps(settings, default=str),
        ]
        *said, outcome = subprocess.check_output(command, text=True).splitlines()
    return json.loads(outcome) | {"said": "\n".join(said)}
