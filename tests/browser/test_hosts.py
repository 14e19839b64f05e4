"""The game, its links and its embeds work on the kinds of host that people use."""

import gzip
import zipfile
from dataclasses import replace
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from mineduel.cli import main
from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.runtime import WASM, build_runtime
from mineduel.site.sources import read_engine, read_web
from support.bare_page import runtime, wait_for
from support.hosts import (
    NGINX,
    STOCK_TYPES,
    CleanUrls,
    Itch,
    Nginx,
    NoIndex,
    NoLength,
    neocities_takes,
)
from support.player import DESKTOP, Player, prepare, winning_square

pytestmark = pytest.mark.tour

EMBEDS = """<!doctype html><link rel="icon" href="icon.svg"><script src="embed.js"></script>
<table width="100%"><td><mine-duel game="classic"></mine-duel>
<td><mine-duel field="small"></mine-duel></table>"""


@pytest.fixture
def nginx(site_dir, tmp_path):
    if not (NGINX and STOCK_TYPES.is_file()):
        pytest.skip("nginx is not installed")
    server = Nginx(site_dir, tmp_path)
    yield server
    server.stop()


def shared_link(player):
    square = winning_square(player.state) if player.state.layout else 0
    player.click(square).from_menu("Share this position")
    return player["dialog textarea"].last.input_value().splitlines()[-1]


def assert_leads_to_the_game(context, address):
    """Asked with no service worker in the way, as a friend's browser would."""
    response = context.request.get(address, max_redirects=0)
    assert (response.status, 'id="page"' in response.text()) == (200, True), address


def assert_installs(player):
    context, manifest = player.page.context, player["link[rel=manifest]"].evaluate("it => it.href")
    start = context.request.get(manifest).json()["start_url"]
    assert_leads_to_the_game(context, urljoin(manifest, start))


def test_stock_nginx_plays_and_then_opens_offline_without_the_last_slash(nginx, new_context):
    player = Player(prepare(new_context(**DESKTOP)).new_page()).visit(nginx.url)
    states = player.click(0).states()
    wait_for(player.page, "offline")
    nginx.await_redirect()
    nginx.stop()
    assert player.visit(nginx.url.rstrip("/")).states() == states
    assert player.page.url == nginx.url


def test_a_host_with_no_directory_index_has_live_links(site_dir, start_server, new_context):
    url = start_server(site_dir, NoIndex).url
    context = prepare(new_context(**DESKTOP, service_workers="block"))
    player = Player(context.new_page()).visit(f"{url}index.html?field=small")
    link = shared_link(player)
    assert link.startswith(f"{url}index.html#")
    assert_leads_to_the_game(context, link)
    assert_installs(player)
    player.page.goto(f"{url}demo.html")
    for selector, part in (("mine-duel iframe", "src"), ("#plain iframe", "src"), ("h1 a", "href")):
        address = player[f"{selector}[{part}]"].evaluate(f"element => element.{part}")
        assert_leads_to_the_game(context, address)


def test_a_host_with_clean_urls_keeps_an_embeds_choices(site_dir, start_server, new_context):
    server = start_server(site_dir, CleanUrls)
    page = prepare(new_context(**DESKTOP)).new_page()
    page.goto(f"{server.url}demo.html")
    page.select_option("#game", "classic")
    iframe = page.locator("mine-duel iframe[src*=classic]")
    player = Player(page, iframe.element_handle().content_frame()).ready()
    assert len(player.states()) == 81
    assert_leads_to_the_game(page.context, shared_link(player))
    assert_installs(player)

    player.frame.wait_for_selector("html[data-offline]", state="attached")
    server.stop()
    page.reload()
    assert page.url == f"{server.url}demo"
    expect(page.locator("#game")).to_be_visible()


def test_two_embeds_start_at_once_from_a_host_that_sends_no_length(
    tmp_path, start_server, new_context
):
    """Chromium cuts one off if their shared download outgrows its cache, as the whole wasm does."""
    built = runtime()
    whole = gzip.compress((built.packages / "pyodide" / WASM).read_bytes(), compresslevel=0)
    large = replace(built, interpreter=built.interpreter | {"python-lean.bin": whole})
    publish(assemble(read_web(), large) | {"two.html": EMBEDS.encode()}, tmp_path)
    page = new_context(**DESKTOP).new_page()
    page.goto(start_server(tmp_path, NoLength).url + "two.html")
    for index, squares in enumerate((81, 100)):
        iframe = page.locator("mine-duel").nth(index).locator("iframe[src]")
        assert (
            len(Player(page, iframe.element_handle().content_frame()).ready().states()) == squares
        )


def test_neocities_takes_every_file(site_dir):
    files = [path for path in site_dir.rglob("*") if path.is_file()]
    assert len(files) > 30
    assert [path.name for path in files if not neocities_takes(path.name, path.read_bytes())] == []


@pytest.mark.own_python
def test_the_zip_is_the_whole_game_in_a_portals_frame(tmp_path, start_server, new_context):
    assert not main(["site", "--zip", str(tmp_path / "game.zip"), "--portal"])
    zipfile.ZipFile(tmp_path / "game.zip").extractall(tmp_path)
    frames = '<iframe src="index.html" width="600" height="600"></iframe><iframe src="play.htm">'
    (tmp_path / "portal.html").write_text(frames)
    page = prepare(new_context(**DESKTOP)).new_page()
    page.goto(start_server(tmp_path, Itch).url + "portal.html")
    whole, embed = (Player(page, frame).ready() for frame in page.frames[1:])
    expect(whole["#mute"]).to_have_attribute("aria-pressed", "false")
    expect(embed["#mute"]).to_have_attribute("aria-pressed", "true")
    assert whole.offers_invitations()
    whole.choose(game="classic", field="medium")
    other = page.context.new_page()
    other.goto(page.url)
    assert len(Player(other, other.frames[1]).ready().states()) == 256


def test_a_host_that_adds_to_pages_still_updates_and_plays_offline(
    tmp_path, start_server, new_context
):
    """Between two real builds, of which the later has another engine."""
    publish(assemble(read_web(), runtime()), tmp_path)
    server = start_server(tmp_path, Itch)
    player = Player(prepare(new_context(**DESKTOP)).new_page()).visit(f"{server.url}?game=classic")
    states, page = player.click(0).states(), player.page
    wait_for(page, "offline")

    engine, web = read_engine(), read_web()
    engine["mineduel/fields.py"] += b"LATER = True\n"
    web["index.html"] = web["index.html"].replace(b"<html ", b"<html data-later ")
    publish(assemble(web, build_runtime(engine)), tmp_path)
    player.set_visibility("visible")
    expect(player["#notices"]).to_contain_text("new version")
    assert player.states() == states
    player.finish()['[data-action="again"]'].click()
    wait_for(page, "later")
    wait_for(page, "offline")
    server.stop()
    assert player.reload().click(0).state.started
    assert len(player.stored("profile")["results"]) >= 1
