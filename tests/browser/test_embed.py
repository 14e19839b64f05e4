"""The game inside another origin's page. Neither host sends any special header."""

import re
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread

import pytest
from playwright.sync_api import expect

from support.player import DESKTOP, Player, prepare

DOC = Path(__file__).parents[2] / "docs/embedding.md"
HOSTILE_CSS = """
* { box-sizing: content-box !important; font-size: 40px !important; line-height: 4 !important; }
iframe, div { display: none !important; height: 3px !important; }
mine-duel { display: inline !important; height: 10px !important; direction: rtl; }
"""
LISTEN = """
window.events = [];
for (const type of ["mineduel-start", "mineduel-end"])
  addEventListener(type, (event) => events.push([event.target.id, type, event.detail]));
"""


class PlainHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.requests.append(self.path)


@pytest.fixture
def embedding(browser, site_dir, tmp_path):
    """Open a host page with this body, in which SITE stands for the game's address."""
    servers = []
    for folder in (site_dir, tmp_path):
        servers.append(
            ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHandler, directory=folder))
        )
        servers[-1].requests = []
        Thread(target=servers[-1].serve_forever, args=[0.02], daemon=True).start()
    site = f"http://127.0.0.1:{servers[0].server_port}"
    context, errors = browser.new_context(**DESKTOP), []
    context.set_default_timeout(60_000)
    context.on("weberror", lambda event: errors.append(event.error))

    def open_host(body, host="127.0.0.1"):
        policy = f"default-src 'none'; style-src 'self'; script-src {site}; frame-src {site}"
        (tmp_path / "hostile.css").write_text(HOSTILE_CSS)
        (tmp_path / "index.html").write_text(
            f'<!doctype html><meta http-equiv="Content-Security-Policy" content="{policy}">'
            + body.replace("SITE", site)
        )
        prepare(context).add_init_script(LISTEN)
        page = context.new_page()
        page.goto(f"http://{host}:{servers[1].server_port}/")
        return page, servers[0].requests

    yield open_host
    context.close()
    for server in servers:
        server.shutdown()
        server.server_close()
    assert not errors


def game_in(page, selector):
    iframe = page.locator(selector)
    iframe.scroll_into_view_if_needed()
    expect(iframe).to_have_attribute("src", re.compile("http"))
    return Player(page, iframe.element_handle().content_frame()).ready()


def test_two_elements_keep_their_own_games_and_report_them(embedding):
    page, _ = embedding("""<link rel="stylesheet" href="hostile.css">
        <script src="SITE/embed.js"></script>
        <mine-duel id="a" players="2" field="small" theme="dark"></mine-duel>
        <mine-duel id="b" players="2" field="small"></mine-duel>""")
    first, second = game_in(page, "#a iframe"), game_in(page, "#b iframe")
    expect(first["html"]).to_have_attribute("data-theme", "dark")
    kept = second.click(second.hidden_mines()[0]).played.record
    state = first.finish().state

    kind = {"game": "duel", "players": 2, "field": "small"}
    result = {"winner": state.winner, "scores": list(state.scores), "seconds": state.elapsed / 1000}
    page.wait_for_function("() => events.length === 3")
    assert sorted(page.evaluate("events"), key=lambda event: event[:2]) == [
        ["a", "mineduel-end", kind | result],
        ["a", "mineduel-start", kind],
        ["b", "mineduel-start", kind],
    ]
    first.frame.wait_for_function("() => Math.abs(innerHeight - document.body.offsetHeight) <= 1")
    assert page.locator("#a").bounding_box()["height"] == first.frame.evaluate("innerHeight")

    page.reload()
    assert game_in(page, "#b iframe").played.record == kept
    assert game_in(page, "#a iframe").state.over
    assert [event[:2] for event in page.evaluate("events")] == [["b", "mineduel-start"]]


def test_an_embed_is_lazy_and_polite_and_checks_its_messages(embedding):
    page, requests = embedding(f"""<script src="SITE/embed.js"></script><input autofocus>
        {"<br>" * 60}<mine-duel game="classic"></mine-duel>{"<br>" * 60}""")
    expect(page.locator("input")).to_be_focused()
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert requests == ["/embed.js"]

    page.evaluate("scrollTo(0, 500)")
    iframe = page.locator("iframe")
    expect(iframe).to_have_attribute("src", re.compile("http"))
    player = Player(page, iframe.element_handle().content_frame()).ready()
    assert page.evaluate("scrollY") == 500
    expect(page.locator("input")).to_be_focused()
    assert "/sw.js" not in requests
    assert player.frame.evaluate("caches.keys()") == []

    start = {"type": "mineduel-start", "game": "duel", "players": 1, "field": "big"}
    page.evaluate("message => postMessage(message, '*')", start)
    for message in (None, "text", start | {"players": 9}, start | {"type": "mineduel-end"}, start):
        player.frame.evaluate("message => parent.postMessage(message, '*')", message)
    page.wait_for_function("() => events.length > 1")
    assert [event[2]["field"] for event in page.evaluate("events")] == ["easy", "big"]

    player.click(0).frame.wait_for_selector("html[data-offline]", state="attached")
    page.locator("mine-duel").evaluate("element => element.setAttribute('field', 'hard')")
    expect(player['[role="gridcell"]']).to_have_count(480)


def test_the_documented_snippets_play_with_storage_blocked(embedding):
    """A private window blocks the storage of a frame from another site."""
    snippets = re.findall(r"```html\n(.*?)```", DOC.read_text(), re.DOTALL)
    body = "".join(snippets).replace("https://example.org/mines", "SITE")
    page, requests = embedding(f"{'<br>' * 50}{body}", host="localhost")
    page.wait_for_load_state("networkidle")
    assert not [path for path in requests if path.endswith(".wasm")]
    for selector in ("mine-duel iframe", "body > iframe"):
        player = game_in(page, selector)
        closed = player.states().count("closed")
        player.click(player.states().index("closed"))
        assert player.states().count("closed") < closed
        expect(player["#notices"]).to_contain_text("blocks storage")


def test_the_demo_page_shows_both_ways(new_context, site_url):
    page = new_context(service_workers="block").new_page()
    page.goto(f"{site_url}demo.html")
    expect(page.locator("pre").first).to_contain_text(f'src="{site_url}embed.js"')
    game_in(page, "mine-duel iframe")
    expect(page.locator("output")).to_contain_text("mineduel-start")
    page.locator("main > iframe").scroll_into_view_if_needed()
    expect(page.frame_locator("main > iframe").get_by_role("gridcell")).to_have_count(81)
