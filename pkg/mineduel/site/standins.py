"""Small modules that take the place of those Pyodide imports as it starts but never uses here.

The worker only passes text to one function. It needs no event loop, package installer or
JavaScript signatures, and importing them would be much of Python's start.
"""

from mineduel.site.files import Files

FOLDER = "standins/"  # where they lie in the full library, to be compiled along with it

# These are kept under another name, such as _inspect, and imported when first really used.
DEFERRED = ("inspect", "traceback")
_FORWARD = """
def __getattr__(name):
    if name.startswith("__"): raise AttributeError(name)
    return getattr(__import__("_" + __name__), name)
"""

SOURCES = {
    "asyncio/__init__.py": "",
    # A snapshot expects Python to hold the two things that the real modules import from pyodide_js.
    "pyodide/__init__.py": "from pyodide_js._api import scheduleCallback",
    "pyodide/code.py": "from _pyodide._base import eval_code",
    "pyodide/_package_loader.py": """
import site
from pyodide_js import loadedPackages
from collections import UserString  # JavaScript must get an object, not a string
SITE_PACKAGES, DSO_DIR = UserString(site.getsitepackages()[0]), UserString("/usr/lib")
def init_loaded_packages(): pass
""",
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    "_pyodide/jsbind.py": """
from _pyodide_core import JsFuncSignature, js2py_default_call_result as result, py2js_default as any
no_default = object()
default_signature = JsFuncSignature(lambda: 0, False, 0, (), (), any, (), (), (), any, result)
""",
    "inspect.py": f"""{_FORWARD}
def iscoroutinefunction(function):
    return bool(getattr(getattr(function, "__code__", None), "co_flags", 0) & 0x80)
""",
    "traceback.py": f"""{_FORWARD}
def print_exception(*args, **options):
    __getattr__("print_exception")(*args, **options)
""",
}


def with_standins(library: Files) -> Files:
    """The compiled library with each stand-in moved into its place."""
    moved = {
        name.removeprefix(FOLDER): library[name] for name in library if name.startswith(FOLDER)
    }
    rest = {name: library[name] for name in library if not name.startswith((FOLDER, "asyncio/"))}
    return rest | {f"_{name}.pyc": library[f"{name}.pyc"] for name in DEFERRED} | moved
