"""The pinned numpy for WebAssembly, and the part of it that the site ships."""

import re
from pathlib import Path

from mineduel.site.cache import cached
from mineduel.site.files import Files, unzipped, zipped
from mineduel.site.tools import PIP, run

PIN = (
    "numpy==2.6.0rc1 --hash=sha256:e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8"
)
TARGET = ("--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14", "--only-binary=:all:")
ARCHIVE = "numpy.zip"

_CODE = re.compile(r"numpy/.*\.(py|so)$")
_UNUSED = re.compile(
    r"^numpy/(_pyinstaller|conftest|ctypeslib|f2py|fft|polynomial|random|testing)\b"
    r"|/(tests|testutils|_simd|lapack_lite)\b|_tests\.cpython"
)


def fetch_numpy() -> Files:
    """The files of the wheel. pip refuses one whose hash differs."""

    def fetch(folder: Path) -> None:
        (folder / "pin.txt").write_text(PIN, "utf-8")
        options = ("--no-deps", "--require-hashes", "--requirement=pin.txt", *TARGET)
        run("Fetching numpy with pip", *PIP, "download", *options, cwd=folder)

    [wheel] = cached("numpy-wheel", {"pin": PIN.encode()}, fetch).glob("*.whl")
    return unzipped(wheel)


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
