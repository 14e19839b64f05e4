"""A whole game of each mode, by real clicks. The saved record tells where the mines are."""

import re

import pytest
from selenium.webdriver.support.wait import WebDriverWait

from mineduel.session.playthrough import read_playthrough
from support.bare_page import bare_folder
from support.player import OWN_GAME
from support.records import MODES
from support.server import Server

TIMEOUT = 60  # seconds; only a failing test waits this long
IDLE = 'html[data-ready] [role="grid"]:not([data-phase="wait"])'

SAVED_RECORD = f"return {OWN_GAME}.record"

LOAD_NUMPY = "outcome(engine.loadNumpy().then(() => 'loaded')).then(arguments[0])"


def find(driver, selector):
    return driver.find_elements("css selector", selector)


def until(driver, condition):
    return WebDriverWait(driver, TIMEOUT, poll_frequency=0.05).until(lambda _: condition())


def record(driver):
    return driver.execute_script(SAVED_RECORD)


def state_when_idle(driver):
    until(driver, lambda: find(driver, IDLE))
    return read_playthrough(record(driver)).state


def dig(driver, state, square):
    before = record(driver)
    x, y = state.grid.xy(square)
    find(driver, f'[data-x="{x}"][data-y="{y}"]')[0].click()
    until(driver, lambda: record(driver) != before)
    return state_when_idle(driver)


def closed(state, squares):
    return state.grid.members(squares & state.view().closed)


@pytest.mark.parametrize(("game", "players"), MODES)
def test_a_whole_game(driver, site_url, tmp_path, game, players):
    duel = game == "duel"
    driver.get(f"{site_url}?game={game}&players={players}&field={'small' if duel else 'easy'}")
    state = state_when_idle(driver)
    # A duel begins with a miss, so that both sides get a turn.
    first = closed(state, state.layout.safe & ~state.layout.blanks)[0] if duel else 0
    state = dig(driver, state, first)
    while not state.over:
        wanted = state.layout.mines if duel else state.layout.safe
        state = dig(driver, state, closed(state, wanted)[0])

    assert find(driver, '[role="grid"][data-phase="over"]')
    assert len(find(driver, '[role="gridcell"][data-state="open"]')) == state.opened.bit_count()
    # WebKit's driver gives no `text` for an element that clips its overflow.
    (title,) = find(driver, "#message[data-tone]")
    assert until(driver, title.is_displayed)
    assert re.search("won|lost|A draw|Cleared|Best time", title.get_property("innerText"))
    assert find(driver, '#result [data-action="again"]')
    driver.save_screenshot(tmp_path / "result.png")


def test_numpy_loads(driver):
    server = Server(bare_folder())
    try:
        driver.get(f"{server.url}?uncached")
        until(driver, lambda: find(driver, "html[data-ready]"))
        driver.set_script_timeout(TIMEOUT)
        assert driver.execute_async_script(LOAD_NUMPY) == "loaded"
        assert not find(driver, "#needs:not([hidden])")
    finally:
        server.stop()
