"""The page's line to Python survives a dead worker, and names a damaged file."""

import pytest

from support.bare_page import assert_answers, visit, wait_for, write_bare_site

ASK = "window.replies = Promise.all(['a', 'b', 'c'].map((op) => engine.call({ op }))), null"

DAMAGE = {
    "missing": lambda path, _: path.unlink(),
    "cut short": lambda path, content: path.write_bytes(content[: len(content) // 2]),
    "damaged": lambda path, content: path.write_bytes(content[:-9] + b"?" + content[-8:]),
}


def assert_replies_in_order(page):
    messages = [reply["error"]["message"] for reply in page.evaluate("replies")]
    assert [message.split()[-1] for message in messages] == ["'a'", "'b'", "'c'"]


@pytest.fixture
def server(tmp_path, start_server):
    write_bare_site(tmp_path)
    return start_server(tmp_path)


def test_progress_climbs_to_one_even_with_a_wrong_wasm_type(server, new_context):
    server.types["wasm"] = "application/octet-stream"
    page = visit(new_context(), server.url)
    progress = page.evaluate("progress")
    assert progress == sorted(progress)
    assert progress[0] < progress[-1] == 1
    assert_answers(page)


@pytest.mark.parametrize(
    ("pattern", "fault"),
    [
        ("*.wasm", "cut short"),
        ("*.wasm", "damaged"),
        ("*stdlib.zip", "missing"),
        ("*.whl", "damaged"),
        ("*.asm.mjs", "cut short"),
    ],
)
def test_a_bad_file_is_named_and_a_retry_answers_waiting_calls(
    server, tmp_path, new_context, pattern, fault
):
    [path] = tmp_path.rglob(pattern)
    content = path.read_bytes()
    DAMAGE[fault](path, content)
    page = visit(new_context(), server.url, until="failure")
    message = page.get_attribute("html", "data-failure")
    assert path.name in message
    assert fault in message

    page.evaluate(ASK)
    path.write_bytes(content)
    page.evaluate("engine.start()")
    wait_for(page, "ready")
    assert_replies_in_order(page)


def test_calls_lost_with_a_worker_are_sent_again(server, new_context):
    page = visit(new_context(), server.url)
    page.evaluate(f"worker.terminate(), {ASK}")
    assert_replies_in_order(page)


def test_a_silent_worker_is_replaced(server, new_context):
    page = new_context().new_page()
    page.clock.install()
    page.goto(server.url)
    wait_for(page, "ready")
    page.evaluate(f"worker.postMessage = () => {{}}, window.first = worker, {ASK}")
    page.clock.run_for(10_000)
    assert page.evaluate("worker === first"), "Python may be busy for this long"
    page.clock.run_for(11_000)
    assert page.evaluate("worker !== first")
    assert_replies_in_order(page)


def test_a_worker_that_keeps_dying_is_given_up(server, tmp_path, new_context):
    [script] = tmp_path.glob("app-*/worker.js")
    script.write_text("self.postMessage({ type: 'crashed' });")
    page = visit(new_context(), server.url, until="failure")
    assert page.get_attribute("html", "data-failure") == "The game's engine keeps stopping."
