"""The protocol as TypeScript, for the shell's type checker. `python3 build.py types` writes it."""

import sys
from pathlib import Path
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from mineduel.api.catalog import Catalog
from mineduel.api.operations import every_operation, parameters
from mineduel.api.protocol import Page, Refused, Reply
from mineduel.storage.store import Wanted

_PLAIN = {
    str: "string",
    int: "number",
    float: "number",
    bool: "boolean",
    object: "unknown",
    type(None): "null",
    None: "null",
}
_CALL = """export type Call = {
  [Op in keyof Operations]: { op: Op; args: Operations[Op]["args"] };
}[keyof Operations];"""


def declarations() -> str:
    """The text of `web/engine/protocol.d.ts`."""
    named: dict[str, type] = {}
    operations: list[str] = []
    for name, function in every_operation():
        args = "; ".join(
            f"{arg}: {_text(kind, named)}" for arg, kind in parameters(function).items()
        )
        answer = _text(function.__annotations__["return"], named)
        line = f"{name}: {{ args: {f'{{ {args} }}' if args else 'None'}; answer: {answer} }}"
        operations += [line] * (line not in operations)  # two that differ fail the type check
    for kind in (Page, Reply, Refused, Wanted, Catalog):
        _text(kind, named)
    blocks = {"Operations": operations}
    while waiting := [name for name in named if name not in (*blocks, "Call")]:
        for name in waiting:
            fields = get_type_hints(named[name]).items()
            blocks[name] = [f"{field}: {_text(kind, named)}" for field, kind in fields]
    lines = ["// Written by `python3 build.py types`, from pkg/mineduel/api.", ""]
    lines += ["type None = Record<string, never>;", "", _CALL]
    for name, members in blocks.items():
        lines += ["", f"export interface {name} {{", *(f"  {each};" for each in members), "}"]
    return "\n".join([*lines, ""])


def _text(kind: Any, named: dict[str, type]) -> str:  # noqa: ANN401
    origin, parts = get_origin(kind), get_args(kind)
    if is_typeddict(kind):
        if named.setdefault(kind.__name__, kind) is not kind:
            raise TypeError(f"two types are called {kind.__name__}")
        return str(kind.__name__)
    if origin is Literal:
        return " | ".join(f'"{part}"' for part in parts)
    if origin is list:
        return f"Array<{_text(parts[0], named)}>"
    if origin is dict:
        return f"Record<string, {_text(parts[1], named)}>"
    return " | ".join(_text(part, named) for part in parts) if parts else _PLAIN[kind]


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(declarations(), "utf-8")
