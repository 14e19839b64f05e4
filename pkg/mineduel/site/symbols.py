"""Find which exports of the interpreter anything names. Each costs bytes, and time at every start.

Neither Pyodide's scripts nor a linked module can reach an export without spelling out its name.
"""

import re
from collections import Counter

from mineduel.site import wasm
from mineduel.site.files import Files

_WORD = re.compile(rb"[\w$]+")
# Emscripten declares a variable for each export, and then fills it like this.
_FILLING = re.compile(rb'(\w+)=Module\["\1"\]=wasmExports\["\w+"\](?:\.value>>>0)?;')
_DECLARATIONS = re.compile(rb"(?<=var )[\w,]+(?=;function assignWasmExports)")


def without_unread_variables(scripts: Files) -> Files:
    """Pyodide's scripts, less the variables that they fill with an export and never read."""
    text = b" ".join(scripts.values())
    mentions = Counter(_WORD.findall(_FILLING.sub(b"", text)))
    unread = {name for name in _FILLING.findall(text) if mentions[name] == 1}

    def filled(filling: re.Match[bytes]) -> bytes:
        return b"" if filling[1] in unread else filling[0]

    def declared(names: re.Match[bytes]) -> bytes:
        return b",".join(name for name in names[0].split(b",") if name not in unread)

    return {n: _DECLARATIONS.sub(declared, _FILLING.sub(filled, s)) for n, s in scripts.items()}


def imported_by(files: Files) -> set[str]:
    """All that the WebAssembly modules among these import."""
    modules = [content for name, content in files.items() if name.endswith((".so", ".wasm"))]
    return {name for module in modules for name, _ in wasm.imports(module)}


def named_in(scripts: Files) -> set[str]:
    return {word.decode() for script in scripts.values() for word in _WORD.findall(script)}
