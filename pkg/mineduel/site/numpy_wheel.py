"""The part of numpy that the site ships."""

import re

from mineduel.site.files import Files, zipped

ARCHIVE = "numpy.zip"

_CODE = re.compile(r"numpy/.*\.(py|so)$")
_UNUSED = re.compile(
    r"^numpy/(_pyinstaller|conftest|ctypeslib|f2py|fft|polynomial|random|testing)\b"
    r"|/(tests|testutils|_simd|lapack_lite)\b|_tests\.cpython"
)


def code_in(wheel: Files) -> Files:
    return {name: wheel[name] for name in wheel if _CODE.match(name) and not _UNUSED.search(name)}


def notices_in(wheel: Files) -> bytes:
    """numpy's licence and those of the code that it bundles, as one text."""
    return b"\n\n".join(
        f"===== {name.partition('/licenses/')[2]} =====\n\n".encode() + text
        for name, text in wheel.items()
        if ".dist-info/licenses/" in name
    )


def packed(files: Files) -> bytes:
    """An archive that `jobs/_parts.py` can install."""
    return zipped(files | {"INDEX": "\n".join(files).encode()})
