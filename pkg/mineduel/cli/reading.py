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
from mineduel.formats.boards import (
    MAX_BYTES,
    Board,
    Position,
    begins_list,
    begins_rows,
    read_boards,
    read_line,
    read_view,
    view_of,
)
from mineduel.formats.text import INVISIBLE, encoding_of, is_binary
from mineduel.messages import Message, say
from mineduel.view import View

T = TypeVar("T")

MAX_LINE = 1_000_000

_CHUNK = 65_536


def answers(answer: Callable[[str], T]) -> Iterator[T]:
    """The answer to each line of standard input that is not blank, as soon as it arrives."""
    with _opened(None) as stream:
        yield from _answers(None, _chunks(stream), answer)


def position_answers(file: str | None, answer: Callable[[View], T]) -> Iterator[T]:
    """Likewise for positions: any number of them, one to a line, or one that fills the input."""
    file = None if file == "-" else file
    with _opened(file) as stream:
        source = _Input(stream)
        first = source.first_line()
        if not _reads(read_view, first) and (begins_rows(first) or is_binary(bytes(source.head))):
            yield from (answer(view_of(found)) for found in _whole(file, source.filled()))
            return
        answered = False
        for each in _answers(file, source.chunks(), lambda line: answer(read_view(line))):
            yield each
            answered = True
    if not answered:
        raise BadInputError(f"{file or 'the input'} is empty")


def board_answers(file: str | None, answer: Callable[[Board | Position], T]) -> Iterator[T]:
    """Likewise for boards and positions."""
    file = None if file == "-" else file
    with _opened(file) as stream:
        source = _Input(stream)
        first = source.first_line()
        if not _reads(read_line, first):
            data = source.filled()
            # A long list whose first line is bad is refused for that line, not for its length.
            if not source.is_too_large() or is_binary(data) or not begins_list(first):
                yield from map(answer, _whole(file, data))
                return
        yield from _answers(file, source.chunks(), lambda line: answer(read_line(line)))


class _Input:
    """A stream whose start can be looked at, and then read again."""

    def __init__(self, stream: io.BufferedIOBase) -> None:
        self._rest = _chunks(stream)
        self.head = bytearray()

    def first_line(self) -> str:
        """The first that is not blank."""
        return next(filter(None, map(_visible, _lines(self._kept()))), "")

    def filled(self) -> bytes:
        """All of it, or else more than one board may take."""
        for _ in self._kept():
            pass
        return bytes(self.head)

    def is_too_large(self) -> bool:
        return len(self.head) > MAX_BYTES

    def chunks(self) -> Iterator[bytes]:
        return chain([bytes(self.head)], self._rest)

    def _kept(self) -> Iterator[bytes]:
        while not self.is_too_large() and (chunk := next(self._rest, b"")):
            self.head += chunk
            yield chunk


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


def _reads(read: Callable[[str], object], line: str) -> bool:
    try:
        read(_checked(line))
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
