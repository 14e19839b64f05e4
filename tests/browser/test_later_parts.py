"""What a first move does not need arrives only when asked for, and works in its trimmed form."""

from support.bare_page import assert_answers, bare_folder, in_python, natively, outcome, visit

HAS_NUMPY = "import sys; 'numpy' in sys.modules"

# numpy imports some of its parts only when a function first needs them.
EXERCISE = """
import numpy as np
a = np.frombuffer(bytes([5, 3, 3, 250]), np.uint8)
bits = np.unpackbits(a).reshape(4, 8)
try:
    a + bits
except ValueError as error:
    refusal = str(error)[:8]
results = [
    np.packbits(bits), np.bitwise_count(a), np.bincount(a[:3]), np.argsort(a, kind="stable"),
    np.unique(a), a.cumsum(dtype=np.int64), (bits.astype(np.float32) @ np.ones(8, np.float32)),
    np.where(a > 4, a, 0).take([0, 1]), np.concatenate([np.stack([a, a]).max(0), a[:1]]),
    np.array([np.median(a), a.mean()]), np.searchsorted(np.sort(a), [4]),
]
repr([refusal, repr(a), *(result.tolist() for result in results)])
"""


def refusal(message_id, file="numpy.zip"):
    return {"kind": "load", "reason": {"id": message_id, "args": {"file": file}}}


def test_a_call_that_needs_the_rest_fetches_it_and_says_if_it_cannot(start_server, new_context):
    server = start_server(bare_folder())
    page = visit(new_context(), server.url + "?uncached")
    assert_answers(page)
    assert not [path for path in server.requests if "rest" in path]

    question = {"position": "3x2 1 0:0 .../1..", "game": "classic", "flags": [], "near": 0}
    ask = f"engine.call({ {'op': 'chances', 'args': {'question': question}} })"
    server.faults = {"*/engine-rest.bin": "damaged"}
    assert outcome(page, ask) == refusal("file-damaged", "engine-rest.bin")
    server.faults = {}
    assert page.evaluate(ask)["answer"]["percents"][:3] == [33, 33, 0]


def test_numpy_comes_on_demand_after_a_bad_copy_and_after_a_restart(start_server, new_context):
    server = start_server(bare_folder())
    page = visit(new_context(), server.url + "?uncached")
    assert not in_python(page, HAS_NUMPY)
    assert not [path for path in server.requests if "numpy" in path]

    server.faults = {"*/numpy.zip": "cut short"}
    assert outcome(page, "engine.loadNumpy()") == refusal("file-cut-short")
    assert_answers(page)
    assert not in_python(page, HAS_NUMPY)
    server.faults = {}
    page.evaluate("Promise.all([engine.loadNumpy(), engine.loadNumpy()])")
    assert in_python(page, EXERCISE) == natively(EXERCISE)

    page.evaluate("worker.terminate(), engine.loadNumpy()")
    assert in_python(page, HAS_NUMPY)


def test_a_stalled_download_fails_a_slow_one_does_not_and_calls_go_on(start_server, new_context):
    server = start_server(bare_folder(mock=True))
    server.faults["*/worker.js"] = "hurried"
    page = visit(new_context(), server.url + "?uncached")
    for fault, expected in (("stalled", refusal("file-stalled")), ("slow", None)):
        server.faults["*/numpy.zip"] = fault
        page.evaluate("void (window.load = outcome(engine.loadNumpy()))")
        first = page.evaluate("Promise.race([load, engine.call({ op: 'move' })])")
        assert first["op"] == "move"
        assert page.evaluate("load") == expected
    assert page.evaluate("workers.length") == 1


def test_a_load_that_loses_two_workers_is_refused(start_server, new_context):
    server = start_server(bare_folder(mock=True))
    server.faults = {"*/numpy.zip": "unanswered"}
    page = visit(new_context(), server.url + "?uncached")
    page.evaluate("void (window.load = outcome(engine.loadNumpy()))")
    for index in range(2):
        page.wait_for_function("(index) => workers[index]?.ready", arg=index)
        page.evaluate("worker.terminate()")
    assert page.evaluate("load")["kind"] == "load"
    assert_answers(page)
