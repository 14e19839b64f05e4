"""Point an HTML page at the folder that holds its code."""

import posixpath
import re

from mineduel.site.bundle import OUTPUT_OF, Bundle

LINK = re.compile(r"""\b((?:src|href)=["'])([^"'#?]+)""")


def link_page(html: str, path: str, code: Bundle, folder: str) -> str:
    """Turn links from `web/PATH` to sources into links to their bundles, and preload the page's."""

    def relink(link: re.Match[str]) -> str:
        source = posixpath.normpath(posixpath.join(posixpath.dirname(path), link[2]))
        output = OUTPUT_OF.get(source)
        return f"{link[1]}{folder}/{output}" if output in code.files else link[0]

    preloads = [f'<link rel="modulepreload" href="{folder}/{name}">' for name in code.preloads]
    # A font that came after the first layout would cost a second one.
    fonts = (f"{folder}/{name}" for name in code.files if name.endswith(".woff2"))
    preloads += (f'<link rel="preload" as="font" crossorigin href="{font}">' for font in fonts)
    return LINK.sub(relink, html).replace("<!-- modulepreload -->", "".join(preloads))
