"""The shipped library is trimmed, and must still read every format as a whole one does."""

import codecs

from mineduel.formats.boards import FORMATS, read_boards, write_board
from support.bare_page import bare_folder, in_python, natively, visit

BOARD, POSITION = b"4x3:0,2,u401", b"4x3 2 1:0 .*../112./001."
MARKS = {
    "utf-8": codecs.BOM_UTF8,
    "utf-16-le": codecs.BOM_UTF16_LE,
    "utf-16-be": codecs.BOM_UTF16_BE,
}
ODD_BYTES = [bytes.fromhex(text) for text in ("0300001010", "0003", "fffe00d8", "feff00", "c3", "")]
ODD_BYTES += [b"\x89PNG\r\n\x1a\n\0", b"PK\x03\x04\x14\0\0\0\0\0\0\0", b"analysis=aeadaaacVm"]

CONVERT = """
from mineduel.errors import MineDuelError
from mineduel.formats.boards import FORMATS, read_boards, write_board
def converted(data, name):
    try:
        return [write_board(board, name) for board in read_boards(data)]
    except MineDuelError as error:
        return type(error).__name__, error.message
"\\n".join(repr((data, [converted(data, name) for name in FORMATS])) for data in %r)
"""


def files_in(name):
    """A file in this format, saved in each way that an editor might."""
    [board] = read_boards(POSITION if name == "position" else BOARD)
    data = write_board(board, name)
    if name == "mbf":
        return [data]
    texts = [data.decode(), data.decode().replace("\n", "\r\n")]
    saved = [(text.encode(codec), mark) for text in texts for codec, mark in MARKS.items()]
    return [start + body for body, mark in saved for start in (b"", mark)]


def test_every_format_reads_and_writes_as_it_does_natively(start_server, new_context):
    files = [data for name in FORMATS for data in files_in(name)]
    files.append(b"?board=4x3x2&analysis=aeadaaacS2TclSclS")
    assert all(map(read_boards, files))
    page = visit(new_context(), start_server(bare_folder()).url + "?uncached")
    page.evaluate("engine.loadNumpy()")  # which waits for the rest of the engine too
    code = CONVERT % (files + ODD_BYTES)
    assert in_python(page, code).splitlines() == natively(code).splitlines()
