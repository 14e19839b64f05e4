"""Small writers of other programs' replay files, and a game to put in them."""

import struct
from typing import NamedTuple

# EVF's codes, which RMV shares up to the middle button's.
CODES = {"move": 1, "L": 2, "l": 3, "R": 4, "r": 5, "M": 6, "m": 7, "flag": 8, "both": 9}
CODES |= {"left": 10, "right": 11, "middle": 12}
AVF_CODES = {"move": 1, "L": 3, "l": 5, "R": 9, "r": 17, "M": 33, "m": 65, "shift": 11, "lift": 21}
OFF = (99, 99)


class Game(NamedTuple):
    cols: int
    rows: int
    mines: list
    events: list
    """Of (action, x, y, ms). A capital presses a button, and a small letter releases it."""
    name: bytes = b"Ann"
    won: bool = False
    queries: bool = False

    @property
    def ms(self):
        first = next((ms for action, _, _, ms in self.events if action == "l"), 0)
        return self.events[-1][3] - first if self.events else 0

    def playing(self, *gestures, **changes):
        """Each gesture is its actions and a square, and comes 300 ms after the last."""
        events = [
            (action, *square, 300 * count)
            for count, (actions, square) in enumerate(gestures)
            for action in actions.split()
        ]
        return self._replace(events=events, **{"won": False} | changes)


DIG, FLAG, CHORD = "L l", "R r", "L R l r"
#  . * . . .
#  . . . . .
#  . . . . .
#  . . . . *
FIELD = Game(5, 4, [(1, 0), (4, 3)], [])
WON = FIELD.playing(
    (DIG, (0, 3)),
    ("move", (1, 1)),
    (CHORD, (0, 1)),
    (FLAG, (1, 0)),
    (DIG, (2, 2)),
    (CHORD, (0, 1)),
    won=True,
)


def _pixels(game, side):
    return [(a, x * side + 3, y * side + 2, ms) for a, x, y, ms in game.events]


def avf(game, version=52, padding=b"\5\3\t\4\13", stated=None):
    level = {(8, 8, 10): 3, (16, 16, 40): 4, (30, 16, 99): 5}.get((*game[:2], len(game.mines)), 6)
    data, sizes = bytes([version, 17, 3, 9, 30, level]), ""
    if level == 6:
        data += struct.pack(">BBH", game.cols - 1, game.rows - 1, len(game.mines))
        sizes = f"W{game.cols}H{game.rows}M{len(game.mines)}|"
    data += bytes(part + 1 for x, y in game.mines for part in (y, x))
    seconds, rest = divmod((game.ms if stated is None else stated) + 1000, 1000)
    figures = f"|B3T{seconds}." if version >= 47 else f"B3/3T{seconds},"
    summary = f"[{level - 3}|{sizes}1.2.2025.17:33:58:9980|1.17:34:08:1185{figures}{rest // 10:02}]"
    data += b"\7\10\13\n" * 4 * (version >= 47) + (b"\x11" if game.queries else b"\x7f")
    data += bytes([len(summary)]) + summary.encode() + padding
    for action, x, y, ms in _pixels(game, 16):
        high, low = divmod(ms // 1000 + 1, 256)
        data += bytes([AVF_CODES[action], x >> 8, low, x & 255, ms % 1000 // 10, y >> 8, high])
        data += bytes([y & 255])
    data += b"\1" + bytes(7) + b"0100\x13\7\rcs=" + b"\r\xfe" * 8 + b"\r"
    data += b"RealTime: 1.50\rSkin: 3.1\r" * (version > 47)
    return data + game.name + b"\rMinesweeper Arbiter 0.%d. Copyright \xa9 2005" % version


def evf(game, version=4, side=24, converted=False, signed=True, extras=False):
    data = bytes([version, 0x80 * game.won + 8 * converted, *[0x80 * game.queries] * (version > 2)])
    data += struct.pack(">BBHBHH", game.rows, game.cols, len(game.mines), side, 0, 1)
    data += game.ms.to_bytes(4 if version > 3 else 3, "big")
    if version < 4:
        texts = [b"Meta", game.name, b"", b"", b"1", b"2", b"CN", *[b"uuid"] * (version > 1)]
        data += b"\0".join([*texts, b""])
    else:
        texts = [b"Meta", *[b"Other", b"gbk"] * converted, game.name, b"", b""]
        data += b"CN" + bytes(16) + b"\0".join([*texts, b"\0\4uuid"])
    size = (game.cols * game.rows + 7) // 8
    bits = sum(1 << 8 * size - 1 - y * game.cols - x for x, y in game.mines)
    data += bits.to_bytes(size, "big")
    edge = (game.cols * side, game.rows * side)
    events = [
        (CODES[action], *((x, y) if x < edge[0] and y < edge[1] else edge), ms)
        for action, x, y, ms in _pixels(game, side)
    ]
    if version < 4:
        data += b"".join(struct.pack(">IHH", code << 24 | ms, x, y) for code, x, y, ms in events)
        return data + (bytes(33) if signed else b"\xff")
    data += b"\0\1pace\0" if extras else b"\0\0"
    last = (0, 0, 0)
    for code, x, y, ms in events:
        wait = ms - last[2]
        data += struct.pack(">BH", 255, wait - 255) if wait > 255 else b""
        data += struct.pack(">BBhh", code, min(wait, 255), x - last[0], y - last[1])
        data += (b"d\0\1\1\xc8\0'\x10" + bytes(8) + b"\xc9\0'\x10fast\0") * extras
        last = (x, y, ms)
    return data + b"R\0" * extras + (b"\0\0\x20" + bytes(32) if signed else bytes(3))


def rmv(game, version=2, side=24):
    side, left, top = (16, 12, 56) if version == 1 else (side, 0, 0)
    flags = [(x, y) for action, x, y, _ in game.events if action == "flag"]
    events = [event for event in _pixels(game, side) if event[0] != "flag"]
    video = b"\0" + bytes(4) if version == 1 else b""
    for action, x, y, ms in events[1:]:  # the first press comes before the clock starts
        video += struct.pack(">IBHH", CODES[action] << 24 | ms, 0, x + left, y + top)
        video += b"\t\0\0" + b"\x1c\0\0" * (version > 1)
    parts = [
        *[b"\nLEVEL:Custom#SCORE:1.50#\n"] * (version == 1),
        b"Vienna Minesweeper",
        b"\0\2" + bytes([len(game.name)]) + game.name + b"\0",
        struct.pack(">IBB", 0, game.cols, game.rows) + _places(game.mines),
        _places(flags) if flags or version > 1 else b"",
        bytes([game.queries, 0, 0, 3, *[3, 0, side] * (version > 1)]),
        *[b"\0\1\4skin\3big"] * (version > 1),
        video + struct.pack(">I", (16 if game.won else 15) << 24 | game.ms),
        bytes(18),
    ]
    sizes = struct.pack(">6HIH", *map(len, parts))
    head = b"*rmv\0\1" if version == 1 else b"*rmv\0\2\1\5"
    body = sizes + b"".join(parts)
    return head + struct.pack(">I", len(head) + 4 + len(body)) + body


def _places(places):
    return struct.pack(">H", len(places)) + bytes(part for place in places for part in place)
