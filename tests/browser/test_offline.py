"""One visit is enough to play offline, and an update replaces a version whole or not at all."""

from functools import partial

import pytest
from playwright.sync_api import expect

from support.bare_page import assert_answers, bare_folder, visit, wait_for, write_bare_site

pytestmark = pytest.mark.tour

HEAVY = ("numpy-", "runtime-", "stdlib-")

# Resolves to the state in which the new service worker's download ends.
CHECK_FOR_UPDATE = """async () => {
  const registration = await navigator.serviceWorker.ready;
  return new Promise((resolve) => {
    const follow = (worker) => worker?.addEventListener("statechange", () => resolve(worker.state));
    follow(registration.installing);
    registration.onupdatefound = () => follow(registration.installing);
    document.dispatchEvent(new Event("visibilitychange"));
  });
}"""

# Marks the page `uncached` when the service worker cannot be fetched, or its download fails.
NOTE_FAILURE = """if (isSecureContext) {
  const note = () => (document.documentElement.dataset.uncached = "");
  const { register } = ServiceWorkerContainer.prototype;
  ServiceWorkerContainer.prototype.register = function (script) {
    const made = register.call(this, script);
    made.then(({ installing: it }) => it?.addEventListener("statechange", note), note);
    return made;
  };
}"""


def clear_http_cache(page):
    """Leave the service worker's cache as the only one."""
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def set_quota(devtools, origin, size):
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": size})


def site_caches(page):
    return [name for name in page.evaluate("caches.keys()") if "snapshot" not in name]


def version(page):
    return page.get_attribute("html", "data-version")


def apply_update(page):
    wait_for(page, "update")
    # Chromium can put the switch off for minutes if the old version is still answering requests.
    wait_for(page, "cached")
    while len(page.workers) > 1:
        page.wait_for_timeout(50)
    with page.expect_navigation():
        page.evaluate("applyUpdate()")
    wait_for(page, "cached")


@pytest.fixture
def server(tmp_path, start_server):
    write_bare_site(tmp_path)
    return start_server(tmp_path)


def test_the_game_opens_with_the_server_stopped(site_dir, start_server, new_context):
    server = start_server(site_dir)
    page = visit(new_context(), server.url)
    page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    server.stop()
    clear_http_cache(page)
    for address in ("", "?game=classic&players=1", "index.html?theme=dark#top"):
        page.goto(server.url + address)
        wait_for(page, "ready")


@pytest.mark.parametrize("lost", ["/sw.js", "/numpy-*"])
def test_a_first_caching_that_fails_is_tried_again(lost, start_server, new_context):
    server = start_server(bare_folder(mock=True))
    server.faults[lost] = "missing"
    context = new_context()
    context.add_init_script(NOTE_FAILURE)
    page = visit(context, server.url, until="uncached")
    assert site_caches(page) == []
    server.faults.clear()
    if lost == "/sw.js":
        page.evaluate("dispatchEvent(new Event('online'))")
    wait_for(page, "cached")  # the other waits for the timer


def test_too_little_space_gets_a_message_and_leaves_nothing(site_dir, start_server, new_context):
    server, page = start_server(site_dir), new_context().new_page()
    limit = partial(set_quota, page.context.new_cdp_session(page), server.origin)
    limit(1_000_000)
    page.goto(server.url)
    notices = page.locator("#notices")
    expect(notices).to_contain_text("too little free space to keep the game")
    assert page.evaluate("caches.keys()") == []
    limit(100_000_000)
    notices.get_by_role("button", name="Retry").click()
    wait_for(page, "offline")
    expect(notices).not_to_contain_text("free space")


def test_an_update_that_does_not_fit_leaves_the_old_version(start_server, tmp_path, new_context):
    write_bare_site(tmp_path, mock=True)
    server = start_server(tmp_path)
    page = visit(new_context(), server.url, until="cached")
    kept, used = site_caches(page), page.evaluate("navigator.storage.estimate()")["usage"]
    set_quota(page.context.new_cdp_session(page), server.origin, used + 1_000_000)
    write_bare_site(tmp_path, version="2", mock=True)
    assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    wait_for(page, "no-room=update")
    assert site_caches(page) == kept


def test_the_game_opens_without_service_workers(site_url, new_context):
    context = new_context()
    context.add_init_script("delete Navigator.prototype.serviceWorker")
    visit(context, site_url)


def test_each_file_is_downloaded_once_and_an_update_waits_to_be_applied(
    server, tmp_path, new_context
):
    page = visit(new_context(), server.url, until="cached")
    large = [path for path in server.requests if path.startswith((*HEAVY, "engine-", "rest-"))]
    assert len(large) == len(set(large)) > 5
    assert page.get_attribute("html", "data-update") is None

    write_bare_site(tmp_path, version="2")
    clear_http_cache(page)
    server.requests.clear()
    assert page.evaluate(CHECK_FOR_UPDATE) == "installed"
    assert not [path for path in server.requests if path.startswith(HEAVY)]

    server.stop()
    page.reload()
    assert version(page) == "1"
    apply_update(page)
    assert version(page) == "2"
    assert len(site_caches(page)) == 1


def test_a_broken_update_leaves_the_old_version_working(server, tmp_path, new_context):
    page = visit(new_context(), server.url, until="cached")
    write_bare_site(tmp_path, version="2")
    [script] = tmp_path.glob("app-*/worker.js")
    script.write_bytes(script.read_bytes()[:100])
    assert page.evaluate(CHECK_FOR_UPDATE) == "redundant"
    assert page.get_attribute("html", "data-update") is None

    server.stop()
    clear_http_cache(page)
    page.reload()
    wait_for(page, "cached")
    assert version(page) == "1"


def test_an_old_tab_can_restart_its_worker_after_an_update(start_server, tmp_path, new_context):
    write_bare_site(tmp_path, mock=True)
    server = start_server(tmp_path)
    context = new_context()
    old, new = (visit(context, server.url, until="cached") for _ in range(2))
    write_bare_site(tmp_path, version="2", mock=True)
    new.evaluate(CHECK_FOR_UPDATE)
    apply_update(new)

    clear_http_cache(old)
    old.evaluate("worker.terminate()")
    assert_answers(old)
    assert version(old) == "1"
    apply_update(old)
    assert version(old) == "2"


def test_an_update_deletes_no_cache_but_its_own(start_server, tmp_path, new_context):
    write_bare_site(tmp_path, mock=True)
    server = start_server(tmp_path)
    write_bare_site(tmp_path / "second", mock=True)
    page = visit(new_context(), server.url + "second/", until="cached")
    page.evaluate("caches.open('another app').then(() => {})")
    others = site_caches(page)
    page.goto(server.url)
    wait_for(page, "cached")
    write_bare_site(tmp_path, version="2", mock=True)
    page.evaluate(CHECK_FOR_UPDATE)
    apply_update(page)
    assert site_caches(page)[:-1] == others
