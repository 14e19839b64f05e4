"""When the game cannot start, it says what is needed."""

import pytest
from playwright.sync_api import expect

from mineduel.locales import english
from mineduel.messages import say
from mineduel.site.browsers import OLDEST
from support.bare_page import bare_folder, failure, visit, wait_for
from support.player import Player

NO_WEBASSEMBLY = "delete globalThis.WebAssembly;"
PAINTED = "() => performance.getEntriesByName('first-contentful-paint').length"


@pytest.fixture
def server(start_server):
    return start_server(bare_folder(mock=True))


@pytest.fixture
def page(browser):
    """Not from `new_context`, as half a script is an uncaught error."""
    with browser.new_context(service_workers="block") as context:
        yield context.new_page()


def assert_says(page, message_id):
    expect(page.get_by_role("alert")).to_contain_text(english(say(message_id)))
    page.wait_for_function(PAINTED, polling=20)


def assert_retry_goes_on(page, server):
    server.faults = {}
    with page.expect_navigation():
        page.get_by_role("button", name="Retry").click()
    wait_for(page, "ready")
    expect(page.locator("#needs")).to_be_hidden()


def test_opened_from_a_file_it_asks_for_a_server(page):
    page.goto((bare_folder(mock=True) / "index.html").as_uri())
    assert_says(page, "needs-server")


@pytest.mark.parametrize(
    "lack", ["delete window.DecompressionStream", "CSS.supports = () => false"]
)
def test_an_old_browser_is_told_which_will_do(page, server, lack):
    page.add_init_script(lack)
    page.goto(server.url)
    expect(page.get_by_role("alert")).to_contain_text(english(say("needs-newer", **OLDEST)))
    expect(page.get_by_role("button", name="Retry")).to_be_hidden()


def test_without_webassembly_the_engine_says_so(start_server, new_context):
    [script] = bare_folder().glob("app-*/worker.js")
    body = NO_WEBASSEMBLY + script.read_text("utf-8")
    context = new_context()
    context.route(
        "**/worker.js", lambda route: route.fulfill(body=body, content_type="text/javascript")
    )
    page = visit(context, start_server(bare_folder()).url, until="failure")
    assert failure(page)["id"] == "needs-webassembly"


@pytest.mark.parametrize("fault", ["missing", "cut short"])
@pytest.mark.parametrize("file", ["app.js", "app.css"])
def test_a_bad_file_is_reported_and_retry_passes_over_the_cached_copy(page, server, file, fault):
    server.faults = {f"*/{file}": fault}
    page.goto(server.url)
    assert_says(page, "needs-part")
    assert_retry_goes_on(page, server)


@pytest.mark.parametrize("fault", ["stalled", "unanswered"])
@pytest.mark.parametrize("file", ["app.js", "app.css"])
def test_a_stalled_file_is_reported(page, server, file, fault):
    server.faults = {f"*/{file}": fault, "*/needs.js": "hurried"}
    page.goto(server.url, wait_until="commit")
    assert_says(page, "needs-stalled")
    assert_retry_goes_on(page, server)


@pytest.mark.parametrize("file", ["app.js", "app.css"])
def test_the_message_goes_when_a_slow_file_arrives(page, server, file):
    server.faults = {f"*/{file}": "slow", "*/needs.js": "hurried"}
    page.goto(server.url, wait_until="commit")
    page.wait_for_function("() => document.querySelector('#needs:not([hidden])')", polling=20)
    expect(page.locator("#needs")).to_be_hidden()
    expect(page.locator("body")).to_have_css("font-family", "sans-serif")
    wait_for(page, "ready")


def test_the_game_does_not_wait_for_the_script_that_reports(page, server):
    server.faults = {"*/needs.js": "unanswered"}
    page.goto(server.url, wait_until="commit")
    wait_for(page, "ready")


def test_the_page_can_report_a_later_module(page, server):
    page.goto(server.url)
    expect(page.locator("#needs")).to_be_hidden()
    page.evaluate("dispatchEvent(new Event('needs-part'))")
    assert_says(page, "needs-part")
    assert_retry_goes_on(page, server)


def test_the_real_page_reports_its_stylesheet_and_the_engines_files(page, site_dir, start_server):
    server = start_server(site_dir)
    server.faults = {"*/app.css": "cut short"}
    page.goto(server.url)
    assert_says(page, "needs-part")

    server.faults = {"*.whl.bin": "missing"}
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    page.reload()
    expect(page.get_by_text(".whl.bin is missing (HTTP 404)").first).to_be_visible()
    server.faults = {}
    page.get_by_role("button", name="Retry").click()
    wait_for(page, "ready")
    expect(page.get_by_role("button", name="Retry")).to_be_hidden()


def test_the_game_plays_without_its_later_modules_and_says_so(new_context, site_url):
    context = new_context(service_workers="block")
    context.route("**/later-*.js", lambda route: route.abort())
    player = Player(context.new_page()).visit(f"{site_url}?game=classic")
    expect(player["#needs"]).to_contain_text("could not be loaded")
    assert player.click(0).state.opened
