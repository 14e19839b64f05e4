"""Shipped in the standard library, to install numpy: a shared library cannot load from a zip."""

import importlib
import os
import sys
import zipimport

INDEX = "INDEX"  # lists the archive's files, which spares us the zipfile module


def install(archive: str) -> None:
    folder = "/lib/unpacked"
    reader = zipimport.zipimporter(archive)
    for name in reader.get_data(INDEX).decode().splitlines():
        os.makedirs(f"{folder}/{name}".rpartition("/")[0], exist_ok=True)  # noqa: PTH103
        with open(f"{folder}/{name}", "wb") as file:  # noqa: PTH123
            file.write(reader.get_data(name))
    sys.path.append(folder)
    importlib.import_module("numpy")
