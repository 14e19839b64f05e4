"""Firefox and WebKit, driven by Selenium. WebKit needs a display, such as xvfb-run gives."""

import shutil

import pytest
from selenium import webdriver

from mineduel.site import write_site
from support.server import Server


def program(*names):
    path = next(filter(None, map(shutil.which, names)), None)
    return path or pytest.fail(f"{names[0]} is not on PATH. `.ci/run` shows how to install it.")


def start_firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("--headless")
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def start_webkit():
    service = webdriver.WebKitGTKService(program("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="session")
def site_url(tmp_path_factory):
    directory = tmp_path_factory.mktemp("site")
    write_site(directory)
    server = Server(directory)
    yield server.url
    server.stop()


@pytest.fixture(scope="session", params=[start_firefox, start_webkit], ids=["firefox", "webkit"])
def driver(request):
    """One profile for all of a browser's games, so that the later ones are later visits."""
    with request.param() as started:
        started.set_window_size(1100, 900)
        yield started
