"""Inside Pyodide: compile an archive in place. Arguments: its name and an optimisation level."""

import py_compile
import sys
from functools import partial
from importlib import import_module

archive, level = sys.argv[1:]
sys.path.append("/library")
sys.dont_write_bytecode = False  # the compiler itself then starts faster next time
py_compile.compile = partial(py_compile.compile, optimize=int(level))  # it has no such option

command = import_module("pyodide_build.cli.py_compile").main
command([archive, "--silent", "--compression-level=0"], standalone_mode=False)
