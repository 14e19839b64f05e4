"""Build the static site, from a checkout or an installed package, and serve it."""

from pathlib import Path
from tempfile import TemporaryDirectory

from mineduel.site.assemble import assemble
from mineduel.site.preview import site_address
from mineduel.site.publish import publish, publish_zip
from mineduel.site.relays import site_relays
from mineduel.site.runtime import build_runtime
from mineduel.site.server import serve_directory
from mineduel.site.sources import read_web

__all__ = ["serve", "serve_directory", "write_site"]


def write_site(
    directory: Path | None,
    url: str | None = None,
    relays: str | None = None,
    stock_runtime: bool = False,
    portal: bool = False,
    archive: Path | None = None,
) -> None:
    """Write the site into a directory, replacing an earlier build and nothing else.

    `url` is where it will be hosted, which previews of links to it need. `relays` replaces
    the default ones for duels at a distance: addresses joined by commas, or "none".
    `stock_runtime` ships Pyodide's interpreter as published, in place of the lean one.
    With `portal`, `index.html` is the whole game even in a frame. `archive` is a zip to write.
    """
    address = "" if url is None else site_address(url)
    offered = site_relays(relays)
    runtime = build_runtime(stock_runtime=stock_runtime)
    site = assemble(read_web(), runtime, address, offered, portal)
    if directory:
        publish(site, directory)
    if archive:
        publish_zip(site, archive)


def serve(
    port: int, open_browser: bool, relays: str | None = None, stock_runtime: bool = False
) -> None:
    """Build the site and serve it on loopback until interrupted."""
    with TemporaryDirectory(prefix="mineduel-") as directory:
        write_site(Path(directory), None, relays, stock_runtime)
        serve_directory(Path(directory), port, open_browser)
