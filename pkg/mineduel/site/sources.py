"""Where the site's sources lie, in a checkout and in an installed package."""

from pathlib import Path

from mineduel.site.files import Files, read_tree

HERE = Path(__file__).resolve().parent
PACKAGE = HERE.parent
INSTALLED = (HERE / "bundled").is_dir()
ROOT = HERE / "bundled" if INSTALLED else PACKAGE.parent.parent

TERMINAL_ONLY = (
    "cli/",
    "arena/",
    "library/",
    "rl/",
    "site/",
    "locales/",
    "api/catalog.py",
    "__main__.py",
)


def read_web() -> Files:
    """The page's files and its messages, less those that only the type checker reads."""
    web = read_tree(ROOT / "web")
    web |= {f"locales/{path.name}": path.read_bytes() for path in PACKAGE.glob("locales/*.ftl")}
    return {name: content for name, content in web.items() if not name.endswith(".d.ts")}


def read_engine() -> Files:
    """The part of the package that runs in the browser."""
    return {
        f"mineduel/{name}": content
        for name, content in read_tree(PACKAGE).items()
        if not name.startswith(TERMINAL_ONLY)
    }
