"""The one reader of files and standard input."""

import codecs
import io
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar, cast

from mineduel.errors import BadInputError, MineDuelError
from mineduel.formats.boards import MAX_BYTES, Board, Position, begins_list, read_boards, read_line
from mineduel.formats.text import INVISIBLE, encoding_of
from mineduel.messages import Message, say

T = TypeVar("T")

MAX_LINE = 1_000_000

_CHUNK = 65_536


def answers(file: str | None, answer: Callable[[str], T], *, required: bool = True) -> Iterator[T]:
    """The answer to each line that is not blank, as soon as it arrives. Errors name the line."""
    file = None if file == "-" else file
    answered = False
    with _opened(file) as stream:
        for each in _answers(file, _chunks(stream), answer):
            yield each
            answered = True
    if required and not answered:
        raise BadInputError(f"{file or 'the input'} is empty")


def board_answers(file: str | None, answer: Callable[[Board | Position], T]) -> Iterator[T]:
    """Likewise for boards: any number of them, one to a line, or one that fills the input."""
    file = None if file == "-" else file
    with _opened(file) as stream:
        chunks, head = _chunks(stream), bytearray()
        start = _kept(chunks, head)
        first = next(filter(None, map(_visible, _lines(start))), "")
        if not _is_board(first):
            for _ in start:
                pass
            # A long list whose first line is bad is refused for that line, not for its length.
            if len(head) <= MAX_BYTES or not begins_list(first):
                yield from map(answer, _whole(file, bytes(head)))
                return
        yield from _answers(
            file, chain([bytes(head)], chunks), lambda line: answer(read_line(line))
        )


def _answers(file: str | None, chunks: Iterable[bytes], answer: Callable[[str], T]) -> Iterator[T]:
    for number, line in enumerate(_lines(chunks), 1):
        try:
            if text := _checked(line):
                yield answer(text)
        except MineDuelError as error:
            raise _placed(error, file, number) from None


def _whole(file: str | None, data: bytes) -> list[Board | Position]:
    try:
        return read_boards(data)
    except BadInputError as error:
        if error.message["id"] != "refused-on-line":
            raise
        args = error.message["args"]
        raise _placed(BadInputError(cast(Message, args["problem"])), file, args["line"]) from None


def _placed(error: MineDuelError, file: str | None, line: object) -> MineDuelError:
    return type(error)(f"{file}, line {line}: {error}" if file else f"line {line}: {error}")


def _is_board(line: str) -> bool:
    try:
        read_line(_checked(line))
    except BadInputError:
        return False
    return True


def _opened(file: str | None) -> AbstractContextManager[io.BufferedIOBase]:
    if file is not None:
        return Path(file).open("rb")
    if sys.stdin is None:
        raise BadInputError("standard input is closed")
    return nullcontext(cast(io.BufferedIOBase, sys.stdin.buffer))


def _chunks(stream: io.BufferedIOBase) -> Iterator[bytes]:
    """The input as it arrives. The first piece is long enough to show the encoding."""
    return chain([stream.read(2)], iter(partial(stream.read1, _CHUNK), b""))


def _kept(chunks: Iterator[bytes], head: bytearray) -> Iterator[bytes]:
    """The chunks, each added to `head`, until that is too large for one board."""
    while len(head) <= MAX_BYTES and (chunk := next(chunks, b"")):
        head += chunk
        yield chunk


def _lines(chunks: Iterable[bytes]) -> Iterator[str]:
    """A line that grows too long comes out unfinished, so that endless input is refused."""
    chunks = iter(chunks)
    start, rest = next(chunks, b""), ""
    codec = codecs.getincrementaldecoder(encoding_of(start))("replace")
    decoder = io.IncrementalNewlineDecoder(codec, translate=True)
    for chunk in chain([start], chunks):
        *whole, rest = (rest + decoder.decode(chunk)).split("\n")
        yield from whole
        if len(rest) > MAX_LINE:
            break
    yield from (rest + decoder.decode(b"", final=True)).split("\n")


def _checked(line: str) -> str:
    if len(line) > MAX_LINE:
        raise BadInputError("This line is over 1 MB long.")
    if "\ufffd" in line or "\0" in line:
        raise BadInputError(say("refused-not-text"))
    return _visible(line)


def _visible(line: str) -> str:
    return line.translate(INVISIBLE).strip()
