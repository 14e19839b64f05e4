"""Find everything that the browser's Python code may import."""

import ast
from collections.abc import Iterable, Iterator
from importlib.util import resolve_name

from mineduel.bots import LEVELS
from mineduel.site.files import Files
from mineduel.site.standins import DEFERRED

# All that an ordinary game needs, from its deal to its result. The rest is fetched when wanted.
FIRST = [
    *(f"import mineduel.api.{name}" for name in ("foresight", "rehearsal")),
    *(f"import mineduel.session.play.{name}" for name in ("dealing", "moves", "drawing")),
    *(f"import mineduel.session.sheets.{name}" for name in ("arrival", "options")),
    *(f"import mineduel.bots.{level}" for level in LEVELS if level != "master"),
]

# CPython's C code imports these on demand, so no statement names them.
IMPLICIT = (
    "_pylong",  # very large integers
    "_strptime",  # datetime.strptime
    "encodings.ascii",
    "encodings.cp437",  # names in zip files
    "encodings.latin_1",
    "encodings.utf_16",  # files that a player opens
    "encodings.utf_16_be",
    "encodings.utf_16_le",
)


def _nodes_run(node: ast.AST) -> Iterator[ast.AST]:
    yield node
    match node:
        case ast.If(test=ast.Name(id="TYPE_CHECKING"), orelse=otherwise):
            children: Iterable[ast.AST] = otherwise
        case _:
            children = ast.iter_child_nodes(node)
    for child in children:
        yield from _nodes_run(child)


def import_statements(sources: Files) -> list[str]:
    """Statements that import each module and all it names, even inside a function."""
    statements = {f"import {name}" for name in IMPLICIT}
    statements |= {f"import _{name}" for name in DEFERRED}
    for path, source in sources.items():
        if not path.endswith(".py"):
            continue
        module = path.removesuffix(".py").replace("/", ".")
        statements.add(f"import {module.removesuffix('.__init__')}")
        for node in _nodes_run(ast.parse(source, path)):
            if isinstance(node, ast.ImportFrom):
                relative = "." * node.level + (node.module or "")
                node.module, node.level = resolve_name(relative, module.rpartition(".")[0]), 0
            if isinstance(node, ast.Import | ast.ImportFrom):
                statements.add(ast.unparse(node))
    return sorted(statements)
