"""Pack the engine's files as a wheel."""

import base64
import hashlib
from importlib.metadata import distribution

from mineduel.site.files import Files, zipped


def metadata() -> Files:
    """What the installed package says of itself."""
    installed = distribution("mineduel")
    names = ("METADATA", "licenses/LICENSE")
    return {name: (installed.read_text(name) or "").encode() for name in names}


def pack_wheel(files: Files, python_tag: str) -> tuple[str, bytes]:
    """The name and bytes of a wheel of these files, for `py3` or one CPython such as `cp314`."""
    stem = f"mineduel-{distribution('mineduel').version}"
    tag = f"{python_tag}-none-any"
    wheel = f"Wheel-Version: 1.0\nGenerator: mineduel\nRoot-Is-Purelib: true\nTag: {tag}\n"
    info = metadata() | {"WHEEL": wheel.encode()}
    files = files | {f"{stem}.dist-info/{name}": content for name, content in info.items()}
    record = f"{stem}.dist-info/RECORD"
    lines = [_record_line(name, content) for name, content in files.items()] + [f"{record},,\n"]
    return f"{stem}-{tag}.whl", zipped(files | {record: "".join(lines).encode()})


def _record_line(name: str, content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest()).rstrip(b"=").decode()
    return f"{name},sha256={digest},{len(content)}\n"
