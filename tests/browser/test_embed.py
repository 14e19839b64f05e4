"""The game inside another origin's page. Neither host sends any special header."""

import os
import re
from functools import partial
from html import escape
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from mineduel.bots import LEVELS
from support.axe import violations
from support.chromium import partitioning_context
from support.player import DESKTOP, Player, prepare

DOC = Path(__file__).parents[2] / "docs/embedding.md"
HOSTILE_CSS = """
* { box-sizing: content-box !important; font-size: 40px !important; line-height: 4 !important; }
iframe, div { display: none !important; height: 3px !important; }
mine-duel { display: inline !important; height: 10px !important; direction: rtl; }
"""
LISTEN = """
window.events = [];
for (const type of ["mineduel-start", "mineduel-end", "mineduel-solved"])
  addEventListener(type, (event) => events.push([event.target.id, type, event.detail]));
"""
SET_ATTRIBUTES = "(it, all) => Object.entries(all).forEach((pair) => it.setAttribute(...pair))"
LIES_BETWEEN = """([selector, least, most]) => {
  const { top, bottom, height } = document.querySelector(selector).getBoundingClientRect();
  return height && top >= least && bottom <= most;
}"""
CONTAINERS = (
    "display: flex",
    "display: flex; flex-direction: column; align-items: center",
    "display: grid; place-items: center",
    "display: grid; place-content: center",
    "display: block",
)
SHARING = "clipboard-write; web-share"
BOARD = "4x3:0,2,u401"


class PlainHandler(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        self.server.requests.append(self.path)


def serve(folder):
    server = ThreadingHTTPServer(("127.0.0.1", 0), partial(PlainHandler, directory=folder))
    server.requests = []
    Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    return server


@pytest.fixture
def embedding(browser, share_python, site_dir, tmp_path):
    """Open a host page with this body, in which SITE stands for the game's address."""
    servers = [serve(site_dir), serve(tmp_path)]
    site = f"http://127.0.0.1:{servers[0].server_port}"
    context, errors = share_python(browser.new_context(**DESKTOP)), []
    context.set_default_timeout(int(os.environ.get("MINEDUEL_TIMEOUT_MS", "60000")))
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


def test_an_element_follows_its_pages_language_unless_it_has_its_own(embedding):
    page, _ = embedding("""<script src="SITE/embed.js"></script>
        <main lang="fr-CA"><mine-duel></mine-duel></main>""")
    player = game_in(page, "mine-duel iframe")
    expect(player["html"]).to_have_attribute("lang", "fr")
    before = player.click(player.hidden_mines()[0]).states()
    player.frame.evaluate("window.unreloaded = true")
    for selector, tag in (("main", "ko"), ("mine-duel", "es")):
        page.locator(selector).evaluate(SET_ATTRIBUTES, {"lang": tag})
        expect(player["html"]).to_have_attribute("lang", tag)
    assert player.frame.evaluate("unreloaded")
    assert player.states() == before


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


@pytest.mark.own_python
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
    expect(page.frame_locator("iframe").get_by_role("gridcell")).to_have_count(480)


@pytest.mark.own_python
def test_the_documented_snippets_play_with_storage_blocked(embedding):
    """A private window blocks the storage of a frame from another site."""
    snippets = re.findall(r"```html\n(.*?)```", DOC.read_text(), re.DOTALL)
    body = "".join(snippets).replace("https://example.org/mines", "SITE")
    page, requests = embedding(f"{'<br>' * 50}{body}", host="localhost")
    page.wait_for_load_state("networkidle")
    assert not [path for path in requests if path.endswith("-lean.bin")]
    for selector in ("mine-duel iframe", "body > iframe"):
        player = game_in(page, selector)
        expect(page.locator(selector)).to_have_attribute("allow", SHARING)
        closed = player.states().count("closed")
        player.click(player.states().index("closed"))
        assert player.states().count("closed") < closed
        expect(player["#notices"]).to_contain_text("blocks storage")


def test_an_element_fills_its_container_and_changes_in_place(embedding):
    """Storage is blocked here, so a reload would lose the game."""
    page, _ = embedding(
        """<script src="SITE/embed.js"></script>
        <main><mine-duel game="classic" accent="navy"></mine-duel></main>""",
        host="localhost",
    )
    player, element = game_in(page, "iframe"), page.locator("mine-duel")
    expect(page.locator("iframe")).to_have_attribute("allow", SHARING)
    for layout in CONTAINERS:
        page.locator("main").evaluate("(it, css) => it.style = `width: 700px; ${css}`", layout)
        assert page.locator("iframe").bounding_box()["width"] == 700, layout

    def change(**attributes):
        element.evaluate(SET_ATTRIBUTES, attributes)

    entries, states = page.evaluate("history.length"), player.click(40).states()
    player["#bar"].dispatch_event("pointerdown", {"pointerType": "touch"})
    chosen, root = player["#tool span"].first, player["html"]
    expect(chosen).to_have_css("background-color", "rgb(0, 0, 128)")
    expect(chosen).to_have_css("color", "rgb(255, 255, 255)")
    change(accent="color(srgb 1 1 0)", theme="dark")
    expect(chosen).to_have_css("background-color", "rgb(255, 255, 0)")
    expect(chosen).to_have_css("color", "rgb(0, 0, 0)")
    expect(root).to_have_attribute("data-theme", "dark")
    assert not violations(player.frame)
    for junk in ("url(x.png)", "var(--ink)", "red; top: 0", "inherit", "currentColor", "#0000", ""):
        change(accent="red")
        expect(root).to_have_attribute("data-accent", "")
        change(accent=junk)
        expect(root).not_to_have_attribute("data-accent", "")
        assert not root.get_attribute("style")
    assert player.states() == states

    change(board=BOARD, controls="none", hints="off")
    expect(page.locator("iframe")).to_have_attribute("src", re.compile("hints=off"))
    player = game_in(page, "iframe")
    assert len(player.states()) == 12
    expect(player['#chip, [data-action="new"], [data-action="hint"]']).to_have_count(0)
    assert page.evaluate("history.length") == entries


def test_an_element_has_the_defaults_and_keeps_its_own_game(embedding):
    page, _ = embedding("""<script src="SITE/embed.js"></script><mine-duel id="a"></mine-duel>""")
    first = game_in(page, "#a iframe").choose(game="classic", field="medium")
    kept = first.click(0).played.record
    page.evaluate("document.body.insertAdjacentHTML('beforeend', '<mine-duel id=b></mine-duel>')")
    second = game_in(page, "#b iframe")
    assert page.evaluate("events.at(-1)[2]") == {"game": "duel", "players": 1, "field": "medium"}
    begun = second.click(second.hidden_mines()[0]).played.record

    page.locator("#b").evaluate(SET_ATTRIBUTES, {"hints": "off"})
    expect(page.locator("#b iframe")).to_have_attribute("src", re.compile("hints=off"))
    assert game_in(page, "#b iframe").played.record == begun
    assert first.played.record == kept


def test_a_plain_frame_shows_its_dialogs_and_fits_the_least_sizes(embedding):
    address = "SITE/?game=duel&field=small&level=easy"
    page, _ = embedding(f"""<iframe src="{address}&accent=teal" width="400" height="1800"
        frameborder="0"></iframe>{"<br>" * 60}""")
    iframe = page.locator("iframe")
    player = Player(page, iframe.element_handle().content_frame()).ready()
    player["#chip"].click()
    assert page.evaluate("scrollY") == 0
    for scroll in (0, 300, 700, 1400):
        page.evaluate("y => scrollTo(0, y)", scroll)
        top = -iframe.bounding_box()["y"]
        player.frame.wait_for_function(
            LIES_BETWEEN, arg=["dialog", top, top + page.viewport_size["height"]]
        )
    player.button("Close").click()

    states = player.click(player.states().index("closed")).states()
    with player.frame.expect_navigation():
        iframe.evaluate("frame => frame.src = frame.src.replace('&accent=teal', '')")
    assert player.ready().states() == states

    player.finish()
    for width, height in ((320, 420), (540, 280)):
        iframe.evaluate(SET_ATTRIBUTES, {"width": width, "height": height})
        player.frame.wait_for_function("height => innerHeight === height", arg=height)
        for button in player["#result button"].all():
            button.scroll_into_view_if_needed()
            assert player.frame.evaluate("scrollY + panel.scrollTop") == 0
        player.frame.wait_for_function(LIES_BETWEEN, arg=["#result .row", 0, height])
        assert player.frame.evaluate("document.documentElement.scrollWidth") == width


def test_the_demo_page_builds_both_snippets(new_profile, site_url):
    permissions = ["clipboard-read", "clipboard-write"]
    narrow = {"width": 320, "height": 900}
    page = new_profile(permissions=permissions, viewport=narrow).new_page()
    page.goto(f"{site_url}demo.html")
    element, plain = page.locator("pre").all()
    entries = page.evaluate("history.length")
    expect(element).to_contain_text(f'src="{site_url}embed.js"')
    expect(page.locator("#level option")).to_have_count(len(LEVELS))
    page.select_option("#level", "hard")
    expect(element).to_contain_text('<mine-duel game="duel" level="hard">')
    page.select_option("#field", "daily")
    expect(element).to_contain_text('<mine-duel game="duel" field="daily">')

    text = '"><img src=x>&amp;'
    page.fill("#board", text)
    page.fill("#accent", "url(x)")
    expect(page.locator("mine-duel")).to_have_attribute("board", text)
    expect(element).to_contain_text('<mine-duel board="&quot;&gt;&lt;img src=x&gt;&amp;amp;">')
    expect(page.locator("#about-accent")).to_contain_text("not a colour")
    page.fill("#board", "")

    wishes = {"game": "classic", "players": "2", "field": "custom", "boards": "no-guess"}
    wishes |= {"theme": "dark", "controls": "none", "hints": "off"}
    for name, value in wishes.items():
        page.select_option(f"#{name}", value)
    page.fill("#custom", "8x7/6")
    page.get_by_label("Pick a colour").fill("#aa3366")
    wishes |= {"field": "8x7/6", "accent": "#aa3366"}
    expect(element).to_contain_text(" ".join(f'{name}="{wishes[name]}"' for name in wishes))
    address = f"{site_url}play.htm?{urlencode(wishes)}"
    expect(plain).to_contain_text(f'src="{escape(address)}"')
    expect(plain).to_contain_text(f'allow="{SHARING}"')
    expect(page.locator("#plain iframe")).to_have_attribute("src", address)
    assert len(game_in(page, "mine-duel iframe").states()) == 56
    expect(page.locator("output")).to_contain_text(re.compile("mineduel-start.*8x7/6"))

    page.get_by_role("button", name="Copy the element").click()
    expect(page.get_by_text("Copied.")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == element.text_content()
    assert page.evaluate("history.length") == entries
    assert page.evaluate("document.documentElement.scrollWidth") == 320
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert not violations(page)


def test_the_documented_iframe_pasted_twice_keeps_two_games(embedding):
    [snippet] = re.findall(r"```html\n(<iframe.*?)```", DOC.read_text(), re.DOTALL)
    page, _ = embedding(2 * snippet.replace("https://example.org/mines", "SITE"))

    def both():
        return [game_in(page, f"iframe:nth-of-type({n})") for n in (1, 2)]

    records = [player.click(40).game["record"] for player in both()]
    page.reload()
    first, second = both()
    assert [first.game["record"], second.game["record"]] == records != records[::-1]
    first.click(first.hidden_mines()[0])
    page.reload()
    assert [player.state.over for player in both()] == [True, False]


def test_a_cross_site_embed_keeps_its_game_apart_from_the_games_own_page(
    browser, site_dir, tmp_path
):
    """A profile on disk, with partitioning on: Playwright's own contexts block such storage."""
    site, host = serve(site_dir), serve(tmp_path)
    game = f"http://127.0.0.1:{site.server_port}/play.htm?game=classic"
    (tmp_path / "index.html").write_text(f'<iframe src="{game}" width="400" height="600"></iframe>')
    with partitioning_context(browser.browser_type, tmp_path / "profile") as context:
        page = context.new_page()
        page.goto(f"http://localhost:{host.server_port}/")
        states = game_in(page, "iframe").click(40).states()
        again = context.new_page()
        page.close()
        again.goto(f"http://localhost:{host.server_port}/")
        assert game_in(again, "iframe").states() == states
        assert set(Player(context.new_page()).visit(game).states()) == {"closed"}
    for server in (site, host):
        server.shutdown()
        server.server_close()


def test_an_embedded_puzzle_stays_and_tells_of_its_first_answer(embedding):
    page, _ = embedding("""<script src="SITE/embed.js"></script>
        <mine-duel id="a" puzzle="#position=4x2x2-0-0-cccc1221&amp;kind=safe"></mine-duel>""")
    player = game_in(page, "iframe")
    expect(player.button("Done")).to_have_count(0)
    player.click(1).click(0)
    page.wait_for_function("() => events.length")
    assert page.evaluate("events") == [["a", "mineduel-solved", {"right": False}]]
    page.reload()
    expect(game_in(page, "iframe")["#message"]).to_have_text("That’s right!")
    assert page.evaluate("events") == []


def test_the_demo_page_builds_a_puzzle_in_the_visitors_language(new_profile, site_url):
    page = new_profile(locale="zh-HK").new_page()
    page.goto(f"{site_url}demo.html")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hant")
    page.fill("#puzzle", "4x2 2 0:0 ..../1221")
    page.select_option("#kind", "mine")
    element, plain = page.locator("pre").all()
    expect(element).to_contain_text('puzzle="4x2 2 0:0 ..../1221" lang="zh-Hant" kind="mine"')
    expect(plain).to_contain_text("lang=zh-Hant")
    expect(page.frame_locator("mine-duel iframe").get_by_role("gridcell")).to_have_count(8)
