"""Whatever the page or a link sends, the answer is a reply or our own error."""

import json
import zlib
from collections import Counter
from pathlib import Path

from mineduel.api import _OPERATIONS, handle
from mineduel.formats.record import write_record
from mineduel.rng import Rng
from support.door import SEED, ask, dealt
from support.duels import tables_of
from support.player import game_record

OPS = [name for names in _OPERATIONS.values() for name in names]
RECORDS = [
    tables_of("small", 1)[-1].text(),
    write_record(game_record("duel", 1, "small", digs=[3], level="hard")),
    write_record(game_record(field="easy", digs=[0])),
    dealt(boards="no-guess")["record"],
    dealt(field="daily")["record"],
    ask("load", bytes=b"4x3:0,2,u401".hex())["screen"]["record"],
    ask("load", bytes=b"2x1:0,0,u0".hex())["screen"]["record"],
]
ODD = [
    None,
    True,
    -1,
    0,
    1,
    2,
    2**53,
    10**30,
    0.5,
    float("nan"),
    "",
    "daily",
    "é\ud800",
    [],
    [[]],
    {},
]
STEP = {"side": 0, "chance": 0.5, "loss": 0, "hit": True, "mistake": False}
_STORED = json.loads((Path(__file__).parents[1] / "fixtures/data-1-full.json").read_text("utf-8"))
PROFILE = json.loads(_STORED["entries"]["mineduel.v1.profile"])


def request_for(rng, record):
    choice = {"game": rng.choice(["duel", "classic"]), "players": 1, "field": "medium"}
    return {
        "op": rng.choice(OPS),
        "record": record,
        "link": f"{rng.choice(['replay', 'challenge'])}={record}",
        "choice": choice | {"level": "easy", "boards": "no-guess"},
        "action": rng.choice(["tap", "dig", "flag", "chord"]),
        "square": rng.below(12),
        "index": rng.below(3),
        "bytes": b"2x2 1 0:0 ../11".hex(),
        "steps": [STEP],
    } | {
        "seed": SEED,
        "time": 5,
        "now": 1,
        "id": "a",
        "since": "fresh",
        "field": "5x5/3",
        "profile": PROFILE,
        "other": PROFILE,
        "helpForTwo": True,
        "chances": True,
    }


def spoiled(rng, value):
    """A copy with one thing inside it replaced."""
    if isinstance(value, dict | list) and value and rng.below(8):
        copy = value.copy()
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[key] = spoiled(rng, value[key])
        return copy
    return rng.choice(ODD)


def altered(rng, record):
    """With a good checksum, so that the reader has to look inside."""
    parts = record.split(".")[:-1]
    at = rng.below(len(parts))
    cut = rng.below(len(parts[at]))
    others = [other.split(".")[at] for other in RECORDS] + ["noguess-day999999", "imported"]
    tweak = parts[at][:cut] + rng.choice("0123456789afzZx-") + parts[at][cut + rng.below(2) :]
    parts[at] = rng.choice([tweak, tweak, rng.choice(others)])
    body = ".".join(parts)
    return f"{body}.{zlib.crc32(body.encode()):08x}"


def test_odd_requests_and_records_raise_nothing():
    rng, answered = Rng(1), Counter()
    for _ in range(6000):
        record = rng.choice(RECORDS)
        request = request_for(rng, altered(rng, record) if rng.below(2) else record)
        op = request["op"]
        for name in ("profile", "other"):
            request[name] = spoiled(rng, PROFILE) if rng.below(2) else PROFILE
        answered[op, "error" in json.loads(handle(json.dumps(spoiled(rng, request))))] += 1
    assert answered.keys() == {(op, refused) for op in OPS for refused in (False, True)}


def test_text_that_is_no_request_is_refused():
    for text in ("", "[]", "{", "[" * 100_000, "9" * 5000, " " * 4_000_001, '{"op": "__init__"}'):
        assert json.loads(handle(text))["error"]["kind"] == "input"
