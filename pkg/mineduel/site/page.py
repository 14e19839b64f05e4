"""Point an HTML page at the folder that holds its code."""

import posixpath
import re

from mineduel.site.files import Files

LINK = re.compile(r"""\b((?:src|href)=["'])(?:\./)?([^"'#?]+)""")
STATIC_IMPORT = re.compile(r"""(?m)^(?:import|export)\s(?:[^;"']*?\sfrom\s)?["'](\.[^"']+)""")
ENTRY_POINT = "app.js"


def link_page(html: str, code: Files, folder: str) -> str:
    """Move links to the code into its folder, and ask at once for what draws the field."""
    preloads = (f'<link rel="modulepreload" href="{name}">' for name in _static_graph(code))
    html = html.replace("<!-- modulepreload -->", "".join(preloads))
    return LINK.sub(lambda m: f"{m[1]}{folder}/{m[2]}" if m[2] in code else m[0], html)


def _static_graph(code: Files) -> list[str]:
    modules = [ENTRY_POINT]
    for module in modules:  # grows as it goes
        for target in STATIC_IMPORT.findall(code[module].decode()):
            name = posixpath.normpath(posixpath.join(posixpath.dirname(module), target))
            if name in code and name not in modules:
                modules.append(name)
    return modules
