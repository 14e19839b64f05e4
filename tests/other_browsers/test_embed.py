"""<mine-duel> in a page of another origin."""

from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest

HOST = """<!doctype html><title>Host</title>
<script src="%sembed.js"></script>
<mine-duel game="classic" field="easy" theme="dark" accent="crimson"></mine-duel>
<script>
  window.winners = [];
  addEventListener("mineduel-end", ({ detail }) => winners.push(detail.winner));
</script>"""
FRAME = "return document.querySelector('mine-duel').shadowRoot.querySelector('iframe')"
FITS = "return Math.abs(document.body.getBoundingClientRect().height - innerHeight) <= 1"
TILE = "return getComputedStyle(document.querySelector('[role=gridcell]')).backgroundColor"


@pytest.fixture
def host_url(site_url, tmp_path):
    (tmp_path / "index.html").write_text(HOST % site_url)
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield f"http://localhost:{server.server_port}/"
        server.shutdown()


def test_it_fits_takes_the_hosts_colour_and_reports_a_win(page_in, browser, host_url):
    page = page_in(browser)
    page.driver.get(host_url)
    frame = page.until(lambda: (it := page.run(FRAME)).get_attribute("src") and it)
    page.driver.switch_to.frame(frame)
    page.ready().until(lambda: page.run(FITS), "a frame as tall as the game")
    red, green, blue = map(int, page.run(TILE).strip("rgb()").split(","))
    assert red > max(green, blue)

    page.finish()
    assert not page.errors()
    page.driver.switch_to.default_content()
    assert page.until(lambda: page.run("return winners")) == [0]
