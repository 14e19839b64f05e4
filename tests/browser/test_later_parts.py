"""What a first move does not need arrives only when asked for, and works in its trimmed form."""

from support.bare_page import assert_answers, bare_folder, in_python, natively, outcome, visit
from support.every_mode import NUMPY_EXERCISE

HAS_NUMPY = "import sys; 'numpy' in sys.modules"


def refusal(message_id, file="numpy.bin"):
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

    server.faults = {"*/numpy.bin": "cut short"}
    assert outcome(page, "engine.loadNumpy()") == refusal("file-cut-short")
    assert_answers(page)
    assert not in_python(page, HAS_NUMPY)
    server.faults = {}
    page.evaluate("Promise.all([engine.loadNumpy(), engine.loadNumpy()])")
    assert in_python(page, NUMPY_EXERCISE) == natively(NUMPY_EXERCISE)

    page.evaluate("worker.terminate(), engine.loadNumpy()")
    assert in_python(page, HAS_NUMPY)


def test_a_stalled_download_fails_a_slow_one_does_not_and_calls_go_on(start_server, new_context):
    server = start_server(bare_folder(mock=True))
    server.faults["*/worker.js"] = "hurried"
    page = visit(new_context(), server.url + "?uncached")
    for fault, expected in (("stalled", refusal("file-stalled")), ("slow", None)):
        server.faults["*/numpy.bin"] = fault
        page.evaluate("void (window.load = outcome(engine.loadNumpy()))")
        first = page.evaluate("Promise.race([load, engine.call({ op: 'move' })])")
        assert first["op"] == "move"
        assert page.evaluate("load") == expected
    assert page.evaluate("workers.length") == 1


def test_a_load_that_loses_two_workers_is_refused(start_server, new_context):
    server = start_server(bare_folder(mock=True))
    server.faults = {"*/numpy.bin": "unanswered"}
    page = visit(new_context(), server.url + "?uncached")
    page.evaluate("void (window.load = outcome(engine.loadNumpy()))")
    for index in range(2):
        page.wait_for_function("(index) => workers[index]?.ready", arg=index)
        page.evaluate("worker.terminate()")
    assert page.evaluate("load")["kind"] == "load"
    assert_answers(page)
