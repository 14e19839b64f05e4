"""Where numpy for WebAssembly comes from. Its maintainers delete old release candidates."""

import hashlib
import os
import sys
import zipfile
from pathlib import Path

from mineduel.errors import MineDuelError
from mineduel.site.cache import cached
from mineduel.site.files import Files, unzipped
from mineduel.site.tools import PIP, run

PINS = {
    "2.6.0rc1": "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8",
}
"""Each wheel's SHA-256, in the order to try them. test_same_moves.py checks every one."""

FINAL = "2.6.0"
"""The last resort: the release that replaces the candidate, and so has no known hash yet."""

LOCAL = "MINEDUEL_NUMPY"
PYTHON, PLATFORM = "314", "pyemscripten_2026_0_wasm32"
TAG = f"cp{PYTHON}-cp{PYTHON}-{PLATFORM}"
_TARGET = (f"--platform={PLATFORM}", f"--python-version={PYTHON}", "--only-binary=:all:")


def fetch_numpy() -> Files:
    """The files of the wheel that LOCAL names, or else of the first version that pip can get."""
    if chosen := os.environ.get(LOCAL):
        wheel = Path(chosen).expanduser()
    else:
        [wheel] = cached(
            "numpy-wheel", {"pins": repr((PINS, FINAL, TAG)).encode()}, _fetch
        ).iterdir()
    files = _files_in(wheel)
    if _digest(wheel) not in PINS.values():
        print(
            f"mineduel: {wheel.name} is not a pinned numpy, so Master's moves are unchecked with "
            "it. `python3 build.py test -k same_moves` checks them.",
            file=sys.stderr,
        )
    return files


def _fetch(folder: Path) -> None:
    failures = []
    for version in dict.fromkeys([*PINS, FINAL]):
        try:
            wanted = f"numpy=={version}"
            run(f"Fetching {wanted}", *PIP, "download", "--no-deps", *_TARGET, wanted, cwd=folder)
        except MineDuelError as error:
            failures.append(str(error).rstrip("."))
            continue
        [wheel] = folder.iterdir()
        # Not a reason to try the next: an index that alters one wheel may alter them all.
        if version in PINS and _digest(wheel) != PINS[version]:
            raise MineDuelError(f"{wheel.name} differs from its pinned hash. Check pip's index.")
        return
    raise MineDuelError(
        f"No numpy for WebAssembly can be had. Check that pip can reach its index, or get a file "
        f"numpy-VERSION-{TAG}.whl and set {LOCAL} to its path. {'. '.join(failures)}."
    )


def _files_in(wheel: Path) -> Files:
    try:
        files = unzipped(wheel)
    except (OSError, zipfile.BadZipFile) as error:
        cause = getattr(error, "strerror", None) or error
        raise MineDuelError(f"Cannot read the numpy wheel {wheel}: {cause}.") from None
    tags = b"".join(files[name] for name in files if name.endswith(".dist-info/WHEEL")).split()
    if "numpy/__init__.py" not in files or TAG.encode() not in tags:
        raise MineDuelError(f"{wheel} is not numpy for this Pyodide: numpy-VERSION-{TAG}.whl is.")
    return files


def _digest(wheel: Path) -> str:
    return hashlib.sha256(wheel.read_bytes()).hexdigest()
