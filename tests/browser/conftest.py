import os
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect, sync_playwright

from mineduel.site import write_site
from support.chromium import find_chromium, launch_frugally
from support.fonts import font_environment
from support.player import DESKTOP, Player, prepare
from support.relay import Relay
from support.server import Server
from support.shared_python import SharedPython

# Only a failing test waits this long. Python starts slowly on a busy machine.
TIMEOUT_MS = int(os.environ.get("MINEDUEL_TIMEOUT_MS", "60000"))
expect.set_options(timeout=TIMEOUT_MS / 2)


@pytest.fixture(scope="session")
def site_dir(tmp_path_factory):
    """The built site: copy it before changing it. Parallel workers share one compilation."""
    directory = tmp_path_factory.mktemp("site")
    write_site(directory)
    return directory


@pytest.fixture(scope="session")
def site_url(site_dir):
    server = Server(site_dir)
    yield server.url
    server.stop()


@pytest.fixture
def start_server():
    """Start a `Server` on a folder. It stops with the test, or earlier on `stop()`."""
    servers = []

    def start(folder, *handler):
        servers.append(Server(folder, *handler))
        return servers[-1]

    yield start
    for server in servers:
        server.stop()


@pytest.fixture(scope="session")
def browser(tmp_path_factory):
    with sync_playwright() as playwright:
        path = find_chromium(playwright)
        if not path:
            pytest.fail("No Chromium found: `python3 build.py test` installs one.")
        fonts = font_environment(tmp_path_factory.mktemp("fonts"))
        browser = launch_frugally(playwright, path, fonts)
        yield browser
        browser.close()


def watched(context, faults, may_trap=False):
    """Notes an uncaught error, a trap or a second origin in `faults`."""
    context.set_default_timeout(TIMEOUT_MS)
    origins = []

    def check_origin(request):
        url = urlsplit(request.url)
        if url.netloc:
            origins.append((url.scheme, url.netloc))
            if origins[-1] != origins[0]:
                faults.append(f"request to another origin: {request.url}")

    def check_console(message):
        # The policy stops such a request before it is made, and only the console tells.
        if message.type == "error" and "Content Security Policy" in message.text:
            faults.append(message.text)
        if "lean runtime trapped" in message.text and not may_trap:
            faults.append(f"{message.text} Renew its plan: python3 build.py lean")

    context.on("request", check_origin)
    context.on("console", check_console)
    context.on("weberror", lambda event: faults.append(f"uncaught error: {event.error}"))
    return context


@pytest.fixture
def new_context(browser):
    """Open contexts whose faults fail the test."""
    contexts, faults = [], []

    def open_context(may_trap=False, **options):
        contexts.append(browser.new_context(**options))
        return watched(contexts[-1], faults, may_trap)

    yield open_context
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(scope="session")
def shared_python(browser):
    """With the faults that no test has yet been failed for."""
    faults = []
    python = SharedPython(watched(browser.new_context(), faults))
    yield python, faults
    python.stop()


@pytest.fixture
def share_python(request, shared_python):
    """Spare a context's pages the start of Python, unless the test is marked `own_python`."""
    python, faults = shared_python

    def share(context):
        if not request.node.get_closest_marker("own_python"):
            python.serve(context)
        return context

    yield share
    found, faults[:] = faults[:], []
    assert not found


@pytest.fixture
def new_profile(share_python, new_context):
    """Open contexts for a test of the page itself: with the shared Python and no offline copy."""
    return lambda **options: share_python(new_context(service_workers="block", **options))


@pytest.fixture
def play(new_profile, site_url):
    """Open the game in a new browser profile, and wait until it is ready."""

    def open_game(query="", device=DESKTOP, stored=None, **options):
        context = prepare(new_profile(**device, **options), stored)
        return Player(context.new_page()).visit(f"{site_url}?{query}")

    return open_game


@pytest.fixture
def new_relay(tmp_path_factory):
    """Make a `Relay`, which is killed with the test."""
    relays = []

    def make(**settings):
        relays.append(Relay(tmp_path_factory.mktemp("relay"), **settings))
        return relays[-1]

    yield make
    for relay in relays:
        relay.kill()
