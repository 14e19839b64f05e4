"""The tags from which chat apps and social sites draw a link to the game."""

import html
import re
from urllib.parse import quote

from mineduel.errors import BadInputError, quoted

PICTURE = "preview.png"

_ADDRESS = re.compile(
    r"(?P<origin>https?://(?:[\w-]+(?:\.[\w-]+)*|\[[0-9a-f:]+\])(?::[0-9]{1,5})?)"
    r"(?P<path>/[^\s?#\\]*)?",
    re.IGNORECASE,
)


def site_address(url: str) -> str:
    """The address of the site's folder, ending in a slash."""
    found = _ADDRESS.fullmatch(url)
    if not found or not url.isprintable():
        raise BadInputError(
            "--url must be the site's whole address, such as https://example.org/mines/, "
            f"with no spaces, password, ? or #, not {quoted(url)}"
        )
    folder = (found["path"] or "").removesuffix("/index.html").rstrip("/")
    return found["origin"].lower() + quote(folder, safe="/%:@!$&'()*+,;=") + "/"


def with_preview(page: str, address: str) -> str:
    """Put the tags in, with gaps for their words. With no address, the picture's is relative."""
    picture = html.escape(address + PICTURE)
    # No og:url: sites would link to it, and so drop a shared link's game.
    graph = {
        "type": "website",
        "title": "{{page-title}}",
        "description": "{{page-description}}",
        "image": picture,
        "image:width": "1200",
        "image:height": "630",
        "image:alt": "{{page-picture}}",
    }
    card = {"card": "summary_large_image"}
    card |= {name: graph[name] for name in ("title", "description", "image", "image:alt")}
    tags = [f'<meta property="og:{name}" content="{text}">' for name, text in graph.items()]
    tags += [f'<meta name="twitter:{name}" content="{text}">' for name, text in card.items()]
    return page.replace("<!-- preview -->", "\n    ".join(tags))
