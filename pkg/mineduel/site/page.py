"""Point an HTML page at the folder that holds its code."""

import posixpath
import re

from mineduel.site.bundle import OUTPUT_OF, Bundle

LINK = re.compile(r"""\b((?:src|href)=["'])([^"'#?]+)""")


def link_page(html: str, path: str, code: Bundle, folder: str) -> str:
    """Turn links from `web/PATH` to sources into links to their bundles, and preload app.js's."""

    def relink(link: re.Match[str]) -> str:
        source = posixpath.normpath(posixpath.join(posixpath.dirname(path), link[2]))
        output = OUTPUT_OF.get(source)
        return f"{link[1]}{folder}/{output}" if output in code.files else link[0]

    preloads = (f'<link rel="modulepreload" href="{folder}/{name}">' for name in code.preloads)
    return LINK.sub(relink, html).replace("<!-- modulepreload -->", "".join(preloads))
