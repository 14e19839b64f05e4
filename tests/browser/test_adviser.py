"""Advice runs beside play, and can be cancelled, time out and be tried again."""

import pytest

from support.bare_page import assert_answers, bare_folder, outcome, visit

# `ask` names its call by the operation, for `calls[op]` and `cancel(op)`.
HELPERS = """() => {
  const controllers = {};
  window.calls = {};
  window.cancel = (op) => (controllers[op].abort(), calls[op]);
  window.ask = (op, details) => {
    controllers[op] = new AbortController();
    return (calls[op] = outcome(advise({ op, ...details }, controllers[op].signal)));
  };
}"""
ABORTED = {"thrown": "AbortError"}


@pytest.fixture
def server(start_server):
    return start_server(bare_folder(mock=True))


@pytest.fixture
def page(server, new_context):
    context = new_context()
    context.clock.install()
    page = visit(context, server.url + "?uncached")
    page.evaluate(HELPERS)
    return page


def ended(page):
    """Whether each worker after the playing one has been ended."""
    return page.evaluate("workers.slice(1).map((each) => !!each.ended)")


def test_a_worker_starts_on_first_use_and_ends_when_idle(page):
    assert outcome(page, "advise({}, AbortSignal.abort())") == ABORTED
    assert ended(page) == []
    for op in "ab":
        page.evaluate(f"ask('{op}')")
        page.clock.fast_forward(120_000)
    assert ended(page) == [False]
    page.clock.fast_forward(61_000)
    assert ended(page) == [True]
    assert page.evaluate("ask('c')")["seen"] == ["c"]


def test_an_aborted_call_that_waits_is_never_sent(page):
    assert page.evaluate("ask('before the start'), cancel('before the start')") == ABORTED
    assert page.evaluate("ask('a', { ms: 100 }), ask('behind a'), cancel('behind a')") == ABORTED
    assert page.evaluate("ask('b')")["seen"] == ["a", "b"]


def test_a_worker_is_ended_only_if_it_stays_busy_on_an_aborted_call(page):
    page.evaluate("ask('a')")
    page.evaluate("void ask('brief', { ms: 300 })")
    page.evaluate("cancel('brief')")
    assert page.evaluate("ask('b')")["seen"] == ["a", "brief", "b"]
    page.clock.run_for(3000)
    assert ended(page) == [False]

    page.evaluate("void [ask('hang'), ask('next')]")
    assert_answers(page)
    assert page.evaluate("cancel('hang')") == ABORTED
    page.clock.run_for(3000)
    assert page.evaluate("calls.next")["seen"] == ["next"]
    assert ended(page) == [True, False]


def test_a_call_that_hangs_times_out(page):
    page.evaluate("void ask('hang')")
    for index in (1, 2):
        page.wait_for_function("(index) => workers[index]?.ready", arg=index)
        page.clock.run_for(index * 20_000 + 1000)
    assert page.evaluate("calls.hang")["kind"] == "fault"
    assert page.evaluate("ask('a')")["op"] == "a"


def test_a_failed_start_refuses_all_who_wait_and_can_be_tried_again(page, server):
    server.faults = {"*/worker.js": "missing"}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    refusal = {"kind": "load", "reason": {"id": "file-not-run", "args": {"file": "worker.js"}}}
    assert page.evaluate("Promise.all([ask('a'), ask('b')])") == [refusal] * 2
    assert ended(page) == [True]
    server.faults = {}
    assert page.evaluate("ask('c')")["seen"] == ["c"]


def test_numpy_is_loaded_when_asked_for_and_again_after_a_failure(page, server):
    server.faults = {"*/numpy.bin": "cut short"}
    assert page.evaluate("ask('a', { numpy: true })")["kind"] == "load"
    server.faults = {}
    assert page.evaluate("ask('b', { numpy: true })")["seen"] == ["b"]
    assert page.evaluate("ask('refuse')")["kind"] == "illegal"
    assert page.evaluate("ask('crash', { numpy: true })")["kind"] == "fault"


def test_a_download_holds_up_no_other_call_and_outlives_its_worker(page):
    held = []
    page.context.route("**/numpy.bin", lambda it: it.continue_() if held else held.append(it))
    with page.context.expect_event("request", lambda request: "numpy.bin" in request.url):
        page.evaluate("void [ask('kept', { numpy: true }), ask('dropped', { numpy: true })]")
    assert page.evaluate("cancel('dropped')") == ABORTED
    assert page.evaluate("ask('plain')")["seen"] == ["plain"]

    page.evaluate("void ask('hang')")
    page.evaluate("cancel('hang')")
    page.clock.run_for(3000)
    assert page.evaluate("calls.kept")["seen"] == ["kept"]
