"""Whatever the page or a link sends, the answer is a reply or our own error."""

import ast
import json
import zlib
from collections import Counter
from pathlib import Path

import pytest

from mineduel.api import handle, respond
from mineduel.api.operations import ACTIVITIES, ANYWHERE, every_operation, parameters
from mineduel.errors import MineDuelError
from mineduel.rng import Rng
from mineduel.session.sheets import arrival
from mineduel.site.typescript import declarations
from support.device import DAY, Device, encoded
from support.far import Side, play, seated
from support.records import marks
from support.rushing import lost_rush

ROOT = Path(__file__).parents[2]
OPS = sorted({name for name, _ in every_operation()})
AT_A_DISTANCE = " ".join(ANYWHERE[name] for name in ANYWHERE if "remote" in name).split()
ODD = [None, True, -1, 0, 1, 2, 2**45, 10**30, 0.5, float("nan"), "", "daily", "é\ud800"]
ODD += [[], [[]], {}]
LINKS = ["replay={}", "challenge={}&beat=0-3-0-9s", "position=2x2x1-0-0-cc11&kind=guess"]
OLD = json.loads((ROOT / "tests/fixtures/data-1-full.json").read_text("utf-8"))["entries"]


def late_for_a_move():
    _, guest = seated(3, limit=60)
    guest.wait(70_000)
    return guest


def finished():
    host, guest = seated(4)
    play(host, guest)
    return host


@pytest.fixture(scope="module")
def tabs():
    device = Device(OLD)
    host, guest = seated()
    offered = Side(5).tab.do("follow", link=(waiting := Side(4)).invite())
    return [
        *(side.tab for side in (host, guest, waiting)),
        offered,
        device.open().do("lesson", name="chord", step=1),
        device.open().do("puzzles", kind="safe"),
        device.open().do("set_puzzle"),
        device.open().do("rush"),
        late_for_a_move().tab,
        finished().tab,
        lost_rush(device.open()),
        device.open(field="small").begin(),
        device.open(field="small", level="easy").do("new").dig(),
        device.open(game="classic", players="2", field="easy").win(),
        device.open(game="classic", boards="no-guess").do("new"),
        device.open(game="classic", field="daily"),
        device.open(game="classic").do("new").win().do("new").lose().do("review"),
        device.open().open_board("4x3:0,2,u401"),
        device.open().open_board("2x1:0,0,u0"),
        device.open().open_board("2x2 1 0:0 ../11"),
        device.open().open_board("2x2x1\nFH\n11"),
    ]


def spoiled(rng, value):
    """A copy with one thing inside it replaced."""
    if isinstance(value, str) and value.startswith('{"') and rng.below(8):
        return json.dumps(spoiled(rng, json.loads(value)))
    if isinstance(value, dict | list) and value and rng.below(12):
        copy = value.copy()
        key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
        copy[key] = spoiled(rng, value[key])
        return copy
    return rng.choice(ODD)


def altered(rng, records):
    """With a good checksum, so that the reader has to look inside."""
    parts = rng.choice(records).split(".")[:-1]
    at = rng.below(len(parts))
    cut = rng.below(len(parts[at]))
    others = [other.split(".")[at] for other in records] + ["noguess-day999999", "imported"]
    tweak = parts[at][:cut] + rng.choice("0123456789afzZx-") + parts[at][cut + rng.below(2) :]
    parts[at] = rng.choice([parts[at], tweak, rng.choice(others)])
    body = ".".join(parts)
    return f"{body}.{zlib.crc32(body.encode()):08x}"


def request_for(rng, tabs, ops):
    op, other = rng.choice(ops), rng.choice(tabs)
    able = [
        tab for tab in tabs if op in " ".join(ACTIVITIES[tab.panel["kind"]].operations.values())
    ]
    able = [tab for tab in tabs if tab.wires] if op in AT_A_DISTANCE else able
    tab = rng.choice(able if able and rng.below(2) else tabs)
    invitation = tabs[2].home["friends"]["sheet"]["link"]
    record = altered(rng, [each.game["record"] for each in tabs])
    wire = next(iter(rng.choice(tabs[:2]).wires.values()))
    stored = rng.choice([OLD, tab.device.storage])
    stored = spoiled(rng, stored) if rng.below(2) else stored
    file = json.dumps({"format": "mineduel-data", "entries": spoiled(rng, OLD)})
    args = {
        "subject": "easy",
        "rank": 0,
        "playing": True,
        "wishes": {"field": rng.choice(["5x5/3", "medium", "daily"]), "players": "1"},
        "game": rng.choice([other.id, "duel", None]),
        "gesture": rng.choice(["tap", "dig", "flag", "chord"]),
        "square": rng.below(12),
        "paused": True,
        "position": (tab.screen["question"] or {}).get("position", ""),
        "changes": {"firstName": "Ann", "pace": 1},
        "index": rng.below(3),
        "link": rng.choice(LINKS).format(record),
        "content": encoded(rng.choice([file, "4x3:0,2,u401"])),
        "question": {"position": "2x2 1 0:0 ../11", "game": "classic", "flags": [0], "near": 1},
        "record": record,
        "keys": {"secret": "1" * 64, "public": "2" * 64},
        "name": "wait",
        "step": 1,
        "kind": "safe",
        "moves": [1],
        "place": 0,
        "topic": "game",
        "page": 0,
        "day": tab.device.now // DAY - rng.below(2),
        "size": 10,
        "agreed": False,
        "brush": "2",
        "cols": 3,
        "rows": 2,
        "mines": 1,
        "field": "big",
        "match": next(iter(tab.wires), wire["match"]),
        "sender": next(iter(tab.wires.values()), wire)["peer"],
        "text": invitation if op == "paste_invitation" else wire["post"]["text"],
        "live": True,
        "relay": wire["relays"][0],
        "matches": [wire["match"]],
        "refusal": rng.choice(["", "rate-limited: slow"]),
        "serial": 3,
        "limit": 60,
        "reaction": "wow",
        "shown": 0,
        "done": "0",
        "marks": [marks("mistake", hit=True)] * len(other.record.moves),
    }
    if op in ("grade", "sum_up"):
        args["game"] = {
            "record": rng.choice([record, other.game["record"]]),
            "people": [0],
        }
    if op in ("resume", "review_past"):
        games = [key.rpartition(".")[2] for key in OLD if "game." in key or "recent." in key]
        args["game"], stored = rng.choice(games), rng.choice([OLD, stored])
    unsaved = spoiled(rng, tab.device.storage) if not rng.below(8) else {}
    page = {"tab": tab.reply["tab"], "stored": stored, "unsaved": unsaved, "held": []}
    page |= {"embedded": False, "now": tab.device.now, "clock": 5, "seed": "5eed" * 8}
    page |= {"relays": "wss://relay.example", "holds": tab.holds, "secret": "5" * 64}
    page["parameters"] = rng.choice([{"game": "classic"}, {"board": "4x3:0,2,u401"}])
    return {"op": op, "args": args, "page": page}


def test_odd_requests_records_and_stored_values_raise_nothing_unexpected(tabs):
    rng, outcomes = Rng(1), Counter()
    every = {(op, how) for op in OPS for how in ("answered", "refused")}
    while outcomes.total() < (4000 if outcomes.keys() == every else 10_000):
        unseen = sorted(op for op, _ in every - outcomes.keys())
        request = request_for(rng, tabs, OPS if outcomes.total() < 4000 else unseen)
        try:
            json.dumps(respond(json.dumps(spoiled(rng, request))), allow_nan=False)
            outcomes[request["op"], "answered"] += 1
        except MineDuelError:
            outcomes[request["op"], "refused"] += 1
    assert every - outcomes.keys() == set()


def test_text_that_is_no_request_is_refused():
    for text in ("", "[]", "{", "[" * 100_000, "9" * 5000, '{"op": "__init__"}'):
        assert json.loads(handle(text))["error"]["kind"] == "input"


def test_an_unexpected_exception_fails_only_its_own_request(monkeypatch):
    page = {"tab": None, "stored": {}, "unsaved": {}, "held": [], "embedded": False}
    page |= {"now": 0, "clock": 0, "seed": "0" * 32, "parameters": {}}
    page |= {"relays": "", "holds": [], "secret": "0" * 64}
    request = json.dumps({"op": "start", "args": {"link": ""}, "page": page})
    with monkeypatch.context() as patch:
        patch.setattr(arrival, "_first_game", lambda *_: b"".decode("no such codec") + 1)
        assert json.loads(handle(request))["error"]["kind"] == "fault"
    assert json.loads(handle(request))["screen"]["board"]["cols"] == 13


def test_every_call_that_the_engine_writes_fits_its_operation():
    wanted = {name: {*parameters(function)} for name, function in every_operation()}
    written = []
    for path in (ROOT / "pkg/mineduel/session").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("call", "offer"):
                given = {keyword.arg for keyword in node.keywords}
                written += [(node.args[-1].value, given)] if path.name != "events.py" else []
    assert len(written) > 30
    assert [(op, given) for op, given in written if wanted.get(op) != given] == []


def test_the_shells_types_are_those_of_the_protocol():
    written = (ROOT / "web/engine/protocol.d.ts").read_text("utf-8")
    assert written == declarations(), "run `python3 build.py types`"
