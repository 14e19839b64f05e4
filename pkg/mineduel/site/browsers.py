"""The oldest browsers that the site supports, and what esbuild does not rewrite for them."""

import re

# Pyodide names Firefox 112, but it is a module, and a worker can load one only from Firefox 114.
OLDEST = {"safari": "16.4", "chrome": "112", "firefox": "114"}

_COLOUR = rb"\s*((?:[^(),]|\([^()]*\))+?)\s*"
_LIGHT_DARK = re.compile(rb"light-dark\(%b,%b\)" % (_COLOUR, _COLOUR))


def without_light_dark(css: bytes) -> bytes:
    """Safari has `light-dark()` only from 17.5. `web/schemes.css` sets these two switches."""
    return _LIGHT_DARK.sub(rb"var(--light,\1) var(--dark,\2)", css)
