"""numpy arrives only when asked for, holds up no other call, and works in its trimmed form."""

import pytest
from playwright.sync_api import Error

from support.bare_page import assert_answers, in_python, visit, write_bare_site

HAS_NUMPY = "import importlib.util; importlib.util.find_spec('numpy') is not None"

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


def natively():
    *body, last = EXERCISE.strip().splitlines()
    names = {}
    exec("\n".join(body), names)
    return eval(last, names)


@pytest.fixture
def server(tmp_path, start_server):
    write_bare_site(tmp_path)
    return start_server(tmp_path)


def test_numpy_comes_on_demand_beside_other_calls_and_again_after_a_restart(server, new_context):
    context = new_context(service_workers="block")
    page = visit(context, server.url)
    assert not in_python(page, HAS_NUMPY)
    assert not [path for path in server.requests if "numpy" in path]

    context.route("**/numpy.zip", lambda _: None)  # held until the route is removed
    with context.expect_event("request"):
        page.evaluate("window.loads = Promise.all([engine.loadNumpy(), engine.loadNumpy()]), null")
    assert_answers(page)
    assert not in_python(page, HAS_NUMPY)
    context.unroute("**/numpy.zip")
    page.evaluate("loads")
    assert in_python(page, EXERCISE) == natively()

    page.evaluate("worker.terminate(), engine.loadNumpy()")
    assert in_python(page, HAS_NUMPY)


def test_a_bad_copy_is_named_and_can_be_fetched_again(server, tmp_path, new_context):
    [path] = tmp_path.rglob("numpy.zip")
    content = path.read_bytes()
    path.write_bytes(content[:1000])
    page = visit(new_context(service_workers="block"), server.url)
    with pytest.raises(Error, match=r"The file numpy\.zip was cut short"):
        page.evaluate("engine.loadNumpy()")
    assert_answers(page)
    path.write_bytes(content)
    page.evaluate("engine.loadNumpy()")
    assert in_python(page, HAS_NUMPY)
