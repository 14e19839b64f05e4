"""A later visit starts from a snapshot made on the device, and from scratch if that is unsound."""

import re

import pytest

from support.bare_page import assert_answers, bare_folder, in_python, wait_for
from support.player import Player, prepare

pytestmark = pytest.mark.tour

# Python salts its hashes afresh at each real start, so a salt seen twice shows a restore.
SALT = "hash('salt')"

TAMPER = """async (change) => {
  const cache = await caches.open((await caches.keys()).find((name) => /snapshot/.test(name)));
  const [request] = await cache.keys();
  const response = await cache.match(request);
  const bytes = new Uint8Array(await response.arrayBuffer());
  const Layout = response.headers.get("Layout");
  const put = (body, headers = response.headers) =>
    cache.put(request, new Response(body, { headers }));
  if (change === "truncated") await put(bytes.subarray(0, -65536));
  if (change === "stale") {
    await put(bytes, { Layout, Seal: response.headers.get("Seal").replace("/app-", "/app-0") });
  }
  if (change === "corrupt") await put(bytes.with(-9, 1));
  if (change === "refused by Pyodide") {
    bytes[JSON.parse(Layout).files.reduce((sum, size) => sum + size)] ^= 1;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
    const text = btoa(String.fromCharCode(...digest));
    await put(bytes, { Layout, Seal: `${request.url} ${Layout} ${text}` });
  }
}"""


def visit_and_snapshot(page, url, mark="cached"):
    """Stay until the second worker has done its job."""
    with page.expect_worker(lambda worker: "snapshot" in worker.url) as maker:
        page.goto(url)
    if maker.value in page.workers:
        with maker.value.expect_event("close"):
            pass
    wait_for(page, mark)


def salt_after_reload(page):
    page.reload()
    wait_for(page, "ready")
    return in_python(page, SALT)


@pytest.fixture
def server(start_server):
    return start_server(bare_folder())


def test_later_visits_restore_it_and_can_load_numpy_offline(server, new_context):
    page = new_context().new_page()
    visit_and_snapshot(page, server.url)
    first = in_python(page, SALT)
    server.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    assert salt_after_reload(page) == salt_after_reload(page) != first
    assert_answers(page)
    page.evaluate("engine.loadNumpy()")
    assert in_python(page, "import numpy; int(numpy.arange(5).sum())") == 10


def test_an_unsound_one_is_passed_over_and_made_again(server, new_context):
    page = new_context().new_page()
    visit_and_snapshot(page, server.url)
    for change in ("corrupt", "truncated", "stale", "refused by Pyodide"):
        restored = salt_after_reload(page)
        page.evaluate(TAMPER, change)
        visit_and_snapshot(page, server.url)
        assert in_python(page, SALT) != restored, change
        assert_answers(page)

    # A worker that dies before it has answered may have died of the snapshot.
    restored = salt_after_reload(page)
    page.evaluate("worker.terminate()")
    assert_answers(page)
    assert in_python(page, SALT) != restored


def test_two_starts_from_it_deal_different_fields(site_url, new_context):
    page = prepare(new_context()).new_page()
    url = f"{site_url}?game=duel&players=2"
    visit_and_snapshot(page, url, mark="ready")
    salts, fields = set(), set()
    for _ in range(2):
        page.goto(f"{site_url}licenses.txt")
        page.evaluate("localStorage.clear()")
        fields.add(Player(page).visit(url).state.layout.mines)
        salts.add(in_python(page, SALT))
    assert (len(salts), len(fields)) == (1, 2)


def test_a_later_visit_plays_with_the_worker_that_started_before_its_script(site_url, new_context):
    page = prepare(new_context()).new_page()
    visit_and_snapshot(page, site_url, mark="ready")
    # Which of the two scripts runs first is a race, so the page's own is put in late.
    html = page.request.get(site_url).text()
    early, app = (re.search(f'src="([^"]*{name}.js)"', html)[1] for name in ("early", "app"))
    page.goto(f"{site_url}licenses.txt")
    page.set_content(re.sub("<script.*?</script>", "", html))
    with page.expect_worker() as started:
        page.add_script_tag(url=early)
    page.add_script_tag(url=app, type="module")
    assert Player(page).ready().click(0).played.record.moves
    assert page.workers == [started.value]
