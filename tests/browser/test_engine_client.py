"""The page's line to Python: a bad file is named, and a bad request fails alone."""

import json

import pytest

from support.bare_page import (
    assert_answers,
    bare_folder,
    failure,
    in_python,
    outcome,
    visit,
    wait_for,
)

pytestmark = pytest.mark.tour

ASK = """window.replies = Promise.all(
  ["first", "second", "third"].map((op) => outcome(engine.call({ op })))), null"""
STOPPED = {"id": "engine-stopped", "args": {}}

BAD_FILES = [
    ("*-lean.bin", "cut short", "file-cut-short"),
    ("*-lean.bin", "damaged", "file-damaged"),
    ("*stdlib.bin", "missing", "file-missing"),
    ("*.asm.js", "cut short", "file-cut-short"),
    ("worker.js", "missing", "file-not-run"),
    ("worker.js", "cut short", "file-not-run"),
    ("*.whl.bin", "damaged", "file-damaged"),
]

# The worker holds `handle` itself, so only a change to the function's code reaches it.
BREAK_HANDLE = """
from mineduel.api import handle
sound = handle.__code__
handle.__code__ = (lambda text: %s).__code__
"""


def assert_replies_in_order(page):
    for op, reply in zip(("first", "second", "third"), page.evaluate("replies"), strict=True):
        assert op in json.dumps(reply)


def name_of(pattern):
    [path] = bare_folder().rglob(pattern)
    return path.name


@pytest.fixture
def server(start_server):
    return start_server(bare_folder())


@pytest.fixture
def mocked(start_server, new_context):
    """A ready page with a mock for Python, and a clock that the test can wind on."""
    context = new_context()
    context.clock.install()
    return visit(context, start_server(bare_folder(mock=True)).url + "?uncached")


def test_a_slow_download_goes_on_and_its_progress_climbs_to_one(server, new_context):
    server.faults = {"*/worker.js": "hurried", "*.asm.js": "slow"}
    page = visit(new_context(), server.url + "?uncached")
    progress = page.evaluate("progress")
    assert progress == sorted(progress)
    assert progress[0] < progress[-1] == 1
    assert_answers(page)


def test_a_bad_file_is_named_and_a_retry_answers_waiting_calls(server, new_context):
    page = new_context().new_page()
    for pattern, fault, message_id in BAD_FILES:
        server.faults = {f"*/{pattern}": fault}
        if page.url == "about:blank":
            page.goto(server.url + "?uncached")
            page.evaluate(ASK)
        else:
            page.evaluate("engine.start()")
        message = failure(page)
        assert (message["id"], message["args"]["file"]) == (message_id, name_of(pattern))

    server.faults = {}
    page.evaluate("engine.start()")
    wait_for(page, "ready")
    assert_replies_in_order(page)


@pytest.mark.parametrize(
    ("pattern", "fault"), [("*-lean.bin", "stalled"), ("*.asm.js", "unanswered")]
)
def test_a_stalled_file_is_named(server, new_context, pattern, fault):
    server.faults = {"*/worker.js": "hurried", pattern: fault}
    page = visit(new_context(), server.url, until="failure")
    assert failure(page) == {"id": "file-stalled", "args": {"file": name_of(pattern)}}


def test_a_stalled_worker_script_is_named_and_can_be_fetched_again(start_server, new_context):
    server = start_server(bare_folder(mock=True))
    server.faults = {"*/worker.js": "stalled"}
    context = new_context()
    context.clock.install()
    page = visit(context, server.url + "?uncached", until="started")
    page.clock.run_for(21_000)
    assert failure(page) == {"id": "file-stalled", "args": {"file": "worker.js"}}
    server.faults = {}
    page.evaluate("engine.start()")
    assert_answers(page)


def test_python_outlives_an_exception_and_is_replaced_after_worse(server, new_context):
    page = visit(new_context(may_trap=True), server.url + "?uncached")
    in_python(page, BREAK_HANDLE % "1 / 0")
    cause = "ZeroDivisionError: division by zero"
    assert outcome(page, "engine.call({})") == {
        "kind": "fault",
        "reason": {"id": "engine-fault", "args": {"cause": cause}},
    }
    in_python(page, "handle.__code__ = sound")
    assert_answers(page)
    assert page.evaluate("workers.length") == 1

    in_python(page, BREAK_HANDLE % "__import__('os').abort()")
    page.evaluate(ASK)
    assert_replies_in_order(page)
    assert page.evaluate("workers.length") == 2


def test_an_error_reply_is_a_refusal_and_so_is_one_that_is_not_json(mocked):
    refusal = outcome(mocked, "engine.call({ op: 'refuse' })")
    assert refusal == {"kind": "illegal", "reason": {"id": "refuse", "args": {}}}
    assert outcome(mocked, "engine.call({ op: 'garble' })")["kind"] == "fault"
    assert_answers(mocked)


def test_calls_lost_with_a_worker_are_sent_again(mocked):
    for _ in range(4):  # an answer clears a call of suspicion
        mocked.evaluate(f"worker.terminate(), {ASK}")
        assert_replies_in_order(mocked)


def test_a_request_that_kills_two_workers_fails_alone(mocked):
    mocked.evaluate("window.bad = [1, 2, 3].map(() => outcome(engine.call({ op: 'crash' }))), 0")
    mocked.evaluate(ASK)
    assert mocked.evaluate("Promise.all(bad)") == [{"kind": "fault", "reason": STOPPED}] * 3
    assert_replies_in_order(mocked)
    assert mocked.evaluate("workers.length") == 7


def test_a_request_that_kills_only_with_numpy_fails_too(mocked):
    kinds = []
    for _ in range(2):
        mocked.evaluate("engine.loadNumpy()")
        kinds.append(outcome(mocked, "engine.call({ op: 'crash', numpy: true })")["kind"])
    assert kinds == ["numpy", "fault"]


def test_a_request_that_silences_two_workers_fails_alone(mocked):
    mocked.evaluate(f"window.bad = outcome(engine.call({{ op: 'hang' }})), {ASK}")
    mocked.clock.run_for(10_000)
    assert mocked.evaluate("workers.length") == 1, "Python may be busy for this long"
    mocked.clock.run_for(11_000)
    mocked.wait_for_function("() => workers[1].ready")
    mocked.clock.run_for(41_000)
    assert mocked.evaluate("bad") == {"kind": "fault", "reason": STOPPED}
    assert_replies_in_order(mocked)


def test_a_worker_that_keeps_dying_unasked_is_given_up(mocked):
    for index in range(3):
        mocked.wait_for_function("(index) => workers[index]?.ready", arg=index)
        mocked.evaluate("worker.terminate()")
    assert failure(mocked)["id"] == "engine-keeps-stopping"


def test_stopping_rejects_what_waits_and_a_start_serves_again(mocked):
    stopped = mocked.evaluate("""() => {
      const waiting = [engine.call({ op: "a" }), engine.loadNumpy()].map(outcome);
      engine.stop();
      return Promise.all(waiting);
    }""")
    assert stopped == [{"kind": "stopped", "reason": STOPPED}] * 2
    assert mocked.evaluate("worker.ended")
    mocked.evaluate("engine.start()")
    assert_answers(mocked)
