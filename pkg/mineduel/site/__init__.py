"""Build the static site, from a checkout or an installed package, and serve it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.runtime import build_runtime
from mineduel.site.server import serve_directory
from mineduel.site.sources import read_web

__all__ = ["serve", "serve_directory", "write_site"]


def write_site(directory: Path) -> None:
    """Write the site into a directory, replacing an earlier build and nothing else."""
    publish(assemble(read_web(), build_runtime()), directory)


def serve(port: int, open_browser: bool) -> None:
    """Build the site and serve it on loopback until interrupted."""
    with TemporaryDirectory(prefix="mineduel-") as directory:
        write_site(Path(directory))
        serve_directory(Path(directory), port, open_browser)
