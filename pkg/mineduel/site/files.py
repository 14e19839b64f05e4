"""Sets of files held in memory: reading, hashing and zipping them."""

import gzip
import hashlib
import io
import zipfile
from pathlib import Path

Files = dict[str, bytes]
"""Contents by relative path, with forward slashes."""

SEAL = b"MineDuel\0"


def read_tree(root: Path) -> Files:
    """Every file under a folder, less hidden files and Python's caches."""
    paths = sorted(path.relative_to(root) for path in root.rglob("*") if path.is_file())
    return {
        path.as_posix(): (root / path).read_bytes()
        for path in paths
        if not any(part.startswith(".") or part == "__pycache__" for part in path.parts)
    }


def fingerprint(files: Files) -> str:
    """A short name that changes whenever a path or a byte does."""
    digest = hashlib.sha256()
    for name, content in sorted(files.items()):
        digest.update(name.encode() + hashlib.sha256(content).digest())
    return digest.hexdigest()[:12]


def gzipped(content: bytes) -> bytes:
    """Without a date, like an archive."""
    return gzip.compress(content, mtime=0)


def sealed(content: bytes) -> bytes:
    """Behind a mark of ours, so that no host takes it for an archive, to unpack or to refuse."""
    return SEAL + content


def zipped(files: Files, level: int = 9) -> bytes:
    """An archive without dates, so that the same files always give the same bytes."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, level)
    return buffer.getvalue()


def zipped_in_two(files: Files, first: set[str]) -> tuple[bytes, bytes]:
    """An archive of the first files, and the bytes that make it one of all when appended."""
    head = zipped({name: content for name, content in files.items() if name in first}, level=0)
    buffer = io.BytesIO(head)
    with zipfile.ZipFile(buffer, "a") as archive:
        archive.start_dir = len(head)  # or it would write over the head's own directory
        for name in sorted(files.keys() - first):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, 9)
    return head, buffer.getvalue()[len(head) :]


def unzipped(path: Path) -> Files:
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name) for name in sorted(archive.namelist())}
