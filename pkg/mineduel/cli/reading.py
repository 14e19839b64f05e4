"""The one reader of files and standard input."""

import codecs
import io
import sys
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TypeVar, cast

from mineduel.errors import BadInputError, MineDuelError
from mineduel.formats.text import INVISIBLE, NOT_TEXT, encoding_of

T = TypeVar("T")

MAX_LINE = 1_000_000

_CHUNK = 65_536


def answers(file: str | None, answer: Callable[[str], T], *, required: bool = True) -> Iterator[T]:
    """The answer to each line that is not blank, as soon as it arrives. Errors name the line."""
    file = None if file == "-" else file
    answered = False
    with _opened(file) as stream:
        for number, line in enumerate(_lines(stream), 1):
            try:
                if text := _tidied(line):
                    yield answer(text)
                    answered = True
            except MineDuelError as error:
                place = f"{file}, line {number}" if file else f"line {number}"
                raise type(error)(f"{place}: {error}") from None
    if required and not answered:
        raise BadInputError(f"{file or 'the input'} is empty")


def contents(file: str | None, most: int) -> bytes:
    """The input's bytes, and one more than `most` if it is longer."""
    with _opened(None if file == "-" else file) as stream:
        return stream.read(most + 1)


def _opened(file: str | None) -> AbstractContextManager[io.BufferedIOBase]:
    if file is not None:
        return Path(file).open("rb")
    if sys.stdin is None:
        raise BadInputError("standard input is closed")
    return nullcontext(cast(io.BufferedIOBase, sys.stdin.buffer))


def _lines(stream: io.BufferedIOBase) -> Iterator[str]:
    """A line that grows too long comes out unfinished, so that endless input is refused."""
    start = stream.read(2)
    codec = codecs.getincrementaldecoder(encoding_of(start))("replace")
    decoder = io.IncrementalNewlineDecoder(codec, translate=True)
    rest = decoder.decode(start)
    while len(rest) <= MAX_LINE and (chunk := stream.read1(_CHUNK)):
        *whole, rest = (rest + decoder.decode(chunk)).split("\n")
        yield from whole
    yield from (rest + decoder.decode(b"", final=True)).split("\n")


def _tidied(line: str) -> str:
    if len(line) > MAX_LINE:
        raise BadInputError("this line is over 1 MB long")
    if "\ufffd" in line or "\0" in line:
        raise BadInputError(NOT_TEXT)
    return line.translate(INVISIBLE).strip()
