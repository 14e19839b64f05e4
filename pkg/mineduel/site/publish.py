"""Write a site into a directory that may hold an earlier build, or someone's own files."""

from contextlib import suppress
from pathlib import Path

from mineduel.errors import MineDuelError
from mineduel.site.cache import cache_lock
from mineduel.site.files import Files, zipped

LEDGER = ".mineduel-files.txt"  # the files that a build wrote here, and so may replace or delete
_FIRST_LEDGER = ".mineduel-files"  # some hosts take no file without a known ending


def publish(site: Files, directory: Path) -> None:
    try:
        with cache_lock():
            _replace(site, directory.resolve())
    except OSError as error:
        raise MineDuelError(f"Cannot write the site to {directory}: {error.strerror}.") from error


def publish_zip(site: Files, path: Path) -> None:
    """With `index.html` at its top, where a portal looks for it."""
    try:
        _write(path, zipped(site))
    except OSError as error:
        raise MineDuelError(f"Cannot write the site to {path}: {error.strerror}.") from error


def _replace(site: Files, directory: Path) -> None:
    ledger = directory / LEDGER
    if (directory / _FIRST_LEDGER).is_file():
        (directory / _FIRST_LEDGER).replace(ledger)
    ours = set(ledger.read_text("utf-8").splitlines()) if ledger.is_file() else set()
    for name in site:
        if name not in ours and (directory / name).exists():
            raise MineDuelError(
                f"{directory / name} is in the way. Move it, or choose another directory."
            )
    # List the new files first, so that an interrupted build leaves none unaccounted for.
    _write(ledger, "\n".join(sorted(ours | site.keys())).encode())
    for name, content in site.items():
        _write(directory / name, content)
    for name in ours - site.keys():
        _remove(directory / name, directory)
    _write(ledger, "\n".join(sorted(site)).encode())


def _write(path: Path, content: bytes) -> None:
    """Replace a file in one step, as a server may be reading it."""
    if path.is_file() and path.read_bytes() == content:
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)


def _remove(path: Path, directory: Path) -> None:
    """Delete a file inside the directory, and the folders that this leaves empty."""
    if directory not in path.resolve().parents:
        return
    path.unlink(missing_ok=True)
    with suppress(OSError):
        for folder in path.relative_to(directory).parents[:-1]:
            (directory / folder).rmdir()
