"""The one reader of files and standard input."""

import codecs
import io
import sys
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import chain
from pathlib import Path
from typing import TypeVar, cast

from mineduel.errors import BadInputError, MineDuelError
from mineduel.formats.boards import MAX_BYTES, is_whole, read_boards, read_line
from mineduel.formats.boards.mbf import is_hex
from mineduel.formats.boards.ours import is_ours
from mineduel.formats.boards.shapes import Address, Board, Found, Position
from mineduel.formats.boards.signatures import MAX_REPLAY_BYTES, replay_format
from mineduel.formats.links import Link
from mineduel.formats.text import INVISIBLE, encoding_of, is_binary
from mineduel.messages import Message, say
from mineduel.playthrough import played_through
from mineduel.view import View

T = TypeVar("T")

MAX_LINE = 1_000_000

_CHUNK = 65_536


def answers(answer: Callable[[str], T]) -> Iterator[T]:
    """The answer to each line of standard input that is not blank, as soon as it arrives."""
    with _opened(None) as stream:
        yield from _answers(None, _chunks(stream), answer)


def content_of(file: str) -> bytes:
    """All of a file or of `-`, or else more than a replay may take."""
    with _opened(None if file == "-" else file) as stream:
        return _Input(stream).filled(MAX_REPLAY_BYTES)


def position_answers(args: Namespace, answer: Callable[[View], T]) -> Iterator[T]:
    """Likewise for positions. A game's is the one that it has come to."""

    def of_view(found: Found) -> T:
        if isinstance(found, Link):
            return answer(played_through(found.record).state.view())
        if isinstance(position := _plain(found), Board):
            raise BadInputError(
                "This is a whole board, not a position: none of its squares is open."
            )
        return answer(position.view)

    return _found_answers(args, of_view)


def board_answers(args: Namespace, answer: Callable[[Board | Position], T]) -> Iterator[T]:
    """Likewise for boards and positions."""
    return _found_answers(args, lambda found: answer(_plain(found)))


def _found_answers(args: Namespace, answer: Callable[[Found], T]) -> Iterator[T]:
    """Any number of things, one to a line, or one that fills the input."""
    file = None if args.file == "-" else args.file
    with _opened(file) as stream:
        source = _Input(stream)
        if not is_whole(first := source.first_line()) or is_ours(first):
            if replay_format(data := source.filled()):
                yield from map(answer, read_boards(source.filled(MAX_REPLAY_BYTES)))
                return
            # A long list whose first line is bad is refused for that line, not for its length.
            if not source.is_too_large() or is_binary(data) or is_hex(first):
                yield from _whole(file, data, args.mines, answer)
                return
        yield from _answers(file, source.chunks(), lambda line: answer(read_line(line)))


def _plain(found: Found) -> Board | Position:
    if isinstance(found, Address):
        raise BadInputError("This link holds no board: it names a kind of game, or invites to one.")
    if isinstance(found, Link):
        state = played_through(found.record).state
        if not state.layout:
            raise BadInputError("This game has no mines yet: they are laid at the first dig.")
        return Board(state.grid, state.layout.mines, found.record.setup.start)
    if isinstance(found, Position) and not found.counted:
        raise BadInputError("The total of mines is not given. Give it with --mines N.")
    return found


class _Input:
    """A stream whose start can be looked at, and then read again."""

    def __init__(self, stream: io.BufferedIOBase) -> None:
        self._rest = _chunks(stream)
        self.head = bytearray()

    def first_line(self) -> str:
        """The first that is not blank."""
        return next(filter(None, map(_visible, _lines(self._kept()))), "")

    def filled(self, most: int = MAX_BYTES) -> bytes:
        """All of it, or else more than so many bytes."""
        for _ in self._kept(most):
            pass
        return bytes(self.head)

    def is_too_large(self) -> bool:
        return len(self.head) > MAX_BYTES

    def chunks(self) -> Iterator[bytes]:
        return chain([bytes(self.head)], self._rest)

    def _kept(self, most: int = MAX_BYTES) -> Iterator[bytes]:
        while len(self.head) <= most and (chunk := next(self._rest, b"")):
            self.head += chunk
            yield chunk


def _answers(file: str | None, chunks: Iterable[bytes], answer: Callable[[str], T]) -> Iterator[T]:
    for number, line in enumerate(_lines(chunks), 1):
        try:
            if text := _checked(line):
                yield answer(text)
        except MineDuelError as error:
            raise _placed(error, file, number) from None


def _whole(
    file: str | None, data: bytes, total: int | None, answer: Callable[[Found], T]
) -> Iterator[T]:
    try:
        yield from map(answer, read_boards(data, total))
    except MineDuelError as error:
        if (problem := error.message)["id"] == "refused-on-line":
            cause = BadInputError(cast(Message, problem["args"]["problem"]))
            raise _placed(cause, file, problem["args"]["line"]) from None
        filled = [number for number, line in enumerate(_lines([data]), 1) if _visible(line)]
        if len(filled) == 1 and not is_binary(data):
            raise _placed(error, file, filled[0]) from None
        raise


def _placed(error: MineDuelError, file: str | None, line: object) -> MineDuelError:
    return type(error)(f"{file}, line {line}: {error}" if file else f"line {line}: {error}")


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
