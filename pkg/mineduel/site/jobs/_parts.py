"""Shipped in the standard library, to take in what is fetched after Python has started."""

import importlib
import os
import sys
import zipimport

INDEX = "INDEX"  # lists the archive's files, which spares us the zipfile module


class RestNeeded(BaseException):
    """Not an Exception, so that nothing can take a module that is yet to come for a bad one."""


class _Guard:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        raise RestNeeded(name)


def await_rest() -> None:
    """Until `add_rest`, importing what is not there raises `RestNeeded`."""
    sys.meta_path.append(_Guard)


def add_rest(*tails: str) -> None:
    """Join the tails of the standard library and the wheel to their heads."""
    heads = (next(path for path in sys.path if path.endswith(end)) for end in (".zip", ".whl"))
    for head, tail in zip(heads, tails, strict=True):
        with open(head, "ab") as archive, open(tail, "rb") as more:  # noqa: PTH123
            archive.write(more.read())
    for finder in sys.path_importer_cache.values():
        if isinstance(finder, zipimport.zipimporter):
            finder.invalidate_caches()
    sys.meta_path.remove(_Guard)


def add_numpy(archive: str) -> None:
    """Unpack it, since a shared library cannot load from a zip."""
    folder = "/lib/unpacked"
    reader = zipimport.zipimporter(archive)
    for name in reader.get_data(INDEX).decode().splitlines():
        os.makedirs(f"{folder}/{name}".rpartition("/")[0], exist_ok=True)  # noqa: PTH103
        with open(f"{folder}/{name}", "wb") as file:  # noqa: PTH123
            file.write(reader.get_data(name))
    sys.path.append(folder)
    importlib.import_module("numpy")
