"""Whatever we write ourselves: links, addresses, records and the command line's JSON."""

import re
from collections.abc import Callable

from mineduel.errors import BadInputError
from mineduel.formats import links
from mineduel.formats.boards.shapes import Address, Found, Position
from mineduel.formats.position import read_position
from mineduel.messages import say
from mineduel.schema import fits, parsed

_RECORD = re.compile(r"(?<![\w.])[0-9]{1,4}\.(duel|classic)\.[12]\.")
_ADDRESS = re.compile(
    r"(?:\?|&(?:amp;)?)(?:(?:game|field)=|puzzle=|board=(?![0-9]+x[0-9]+x[0-9]+(?:&|$)))"
)
_PARAMETER = re.compile(r"""(?:\?|&(?:amp;)*)([a-z]+)=([^&#?\s"'<>]*)""")


def is_ours(line: str) -> bool:
    """Whether this line holds one, or the start of one."""
    return bool(
        links.kind_of(line) or _RECORD.search(line) or _ADDRESS.search(line) or line[:2] == '{"'
    )


def stands_alone(lines: list[tuple[int, str]]) -> bool:
    """Whether the other lines are a message around it, or its own rest, and no other boards."""
    return not any(re.match(r"[0-9]+x[0-9]+[ :]|([0-9a-f]{2} ){4}", line) for _, line in lines)


def read(text: str, read_any: Callable[[bytes], Found]) -> Found:
    """An address may carry a board in any format, for which it is given the reader."""
    if links.kind_of(text) == "join":
        return Address({}, text)
    if not links.kind_of(text) and (record := _RECORD.search(text)):
        text = f"#replay={text[record.start() :]}"
    if links.kind_of(text):
        found = links.read_link(text)
        return found if isinstance(found, links.Link) else Position(found.view, kind=found.kind)
    if text.startswith("{"):
        return _from_json(parsed(text), read_any)
    given = {
        name: links.unescaped(value.rstrip("),").replace("+", " "))
        for name, value in _PARAMETER.findall(text)
    }
    if not (line := given.get("puzzle") or given.get("board")):
        return Address(given)
    inner = read_any(line.encode())
    return (
        inner._replace(kind=given.get("kind", inner.kind)) if isinstance(inner, Position) else inner
    )


def _from_json(value: object, read_any: Callable[[bytes], Found]) -> Found:
    facts = value if isinstance(value, dict) else {}
    if fits(str, facts.get("record")):
        return read_any(facts["record"].encode())
    if fits(str, facts.get("position")):
        return Position(read_position(facts["position"]), kind=str(facts.get("kind", "")))
    if fits(list[str], facts.get("grid")):
        rows = "\n".join(facts["grid"]).replace("*", "F")
        return read_any(
            f"{facts.get('cols')}x{facts.get('rows')}x{facts.get('total_mines')}\n{rows}".encode()
        )
    if fits(list[list[int]], facts.get("mines")):
        numbers = [facts.get("cols"), facts.get("rows"), *divmod(len(facts["mines"]), 256)]
        numbers += [number for place in facts["mines"] for number in place]
        if fits(list[int], numbers):
            return read_any(" ".join(f"{number:02x}" for number in numbers).encode())
    raise BadInputError(say("refused-board-foreign"))
