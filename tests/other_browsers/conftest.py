"""Firefox and WebKit, driven by Selenium. WebKit needs a display, such as xvfb-run gives."""

import os
import shutil

import pytest
from selenium import webdriver

from mineduel.site.assemble import assemble
from mineduel.site.publish import publish
from mineduel.site.runtime import build_runtime
from mineduel.site.sources import read_web
from support.driven import WITNESS, Driven
from support.server import Server

WINDOW = 900, 720


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.fail(f"{names[0]} is not on PATH. `.ci/run` shows how to install it.")


@pytest.fixture(scope="session")
def firefox_driver():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    # It answers yes for the player when a site asks to keep its storage.
    options.set_preference("dom.storageManager.prompt.testing", True)
    options.set_preference("dom.storageManager.prompt.testing.allow", True)
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        driver.set_window_size(*WINDOW)
        yield driver


@pytest.fixture(scope="session")
def webkit_driver():
    # With two cores it has one thread for compiling, where numpy would wait behind the optimiser.
    frugal = {"JSC_useOMGJIT": "false", "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | frugal)
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        driver.set_window_size(*WINDOW)
        yield driver


@pytest.fixture
def page_in(request, tmp_path):
    """A browser's one tab, by name. An uncaught error in it fails the test."""
    pages, failures = {}, request.session.testsfailed

    def take(browser):
        pages[browser] = Driven(request.getfixturevalue(f"{browser}_driver"))
        return pages[browser]

    yield take
    errors = []
    for browser, page in pages.items():
        # Only then, as WebKit's driver sometimes never delivers one.
        if request.session.testsfailed > failures:
            page.driver.save_screenshot(tmp_path / f"{browser}.png")
        errors += page.errors()
        page.driver.get("about:blank")
    assert not errors


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def browser(request):
    return request.param


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    directory = tmp_path_factory.mktemp("site")
    web = read_web()
    web |= {"witness.js": WITNESS, "app.js": b'import "./witness.js";' + web["app.js"]}
    # Each test's address names its own relay, or none.
    publish(assemble(web, build_runtime(), relays="wss://relay.invalid"), directory)
    return directory


@pytest.fixture(scope="session")
def site_url(site_dir):
    """One origin for all of a browser's games, so that the later ones are later visits."""
    server = Server(site_dir)
    yield server.url
    server.stop()


@pytest.fixture
def new_server(site_dir):
    """An origin at which nothing is stored."""
    server = Server(site_dir)
    yield server
    server.stop()


@pytest.fixture
def play(page_in, browser, site_url):
    """Open the game, and wait until it is ready."""
    return lambda query="": (
        page_in(browser).forget(site_url).visit(f"{site_url}?relays=none&{query}")
    )
