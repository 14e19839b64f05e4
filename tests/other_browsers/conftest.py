"""Firefox and WebKit, driven by Selenium. WebKit needs a display, such as xvfb-run gives."""

import shutil

import pytest
from selenium import webdriver

from mineduel.site import write_site
from support.driven import Driven
from support.server import Server


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.fail(f"{names[0]} is not on PATH. `.ci/run` shows how to install it.")


@pytest.fixture(scope="session")
def firefox_driver():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        driver.set_window_size(1100, 900)
        yield driver


@pytest.fixture(scope="session")
def webkit_driver():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
        driver.set_window_size(1100, 900)
        yield driver


@pytest.fixture
def page_in(request, tmp_path):
    """A browser's one tab, by name. An uncaught error in it fails the test."""
    pages = {}

    def take(browser):
        pages[browser] = Driven(request.getfixturevalue(f"{browser}_driver"))
        return pages[browser]

    yield take
    for browser, page in pages.items():
        page.driver.save_screenshot(tmp_path / f"{browser}.png")
    assert not [error for page in pages.values() for error in page.leave()]


@pytest.fixture(scope="session", params=["firefox", "webkit"])
def browser(request):
    return request.param


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    directory = tmp_path_factory.mktemp("site")
    write_site(directory)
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
    return lambda query="": page_in(browser).visit(f"{site_url}?relays=none&{query}")
