"""Plays the page through Selenium, by real clicks, as `player.py` does through Playwright."""

import json
import os

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.playthrough import read_playthrough
from mineduel.storage.store import MATCH, PREFIX
from support.device import texts_of
from support.player import OWN_GAME, STACK, winning_square
from support.records import options

# In seconds. Only a failing test waits this long.
TIMEOUT = int(os.environ.get("MINEDUEL_TIMEOUT_MS", "120000")) / 1000
IDLE = 'html[data-ready] #field:not([data-phase="wait"])'

# WebKit's driver has no console and no scripts that run first, so this is built into the page.
WITNESS = b"""
window.errors = [];
addEventListener("error", ({ message }) => errors.push(message));
addEventListener("unhandledrejection", ({ reason }) => errors.push(`${reason}`));
window.Worker = class extends Worker {
  constructor(...given) {
    super(...given);
    this.addEventListener("message", ({ data }) => {
      if (data?.type === "crashed") errors.push("The lean runtime trapped, or Python crashed.");
    });
  }
};"""

_RESET = """sessionStorage.clear();
localStorage.clear();
localStorage.setItem(...arguments);"""

_BUTTON = """return [...document.querySelectorAll("button")].find((button) =>
  (button.getAttribute("aria-label") ?? button.textContent).trim() === arguments[0])"""


class Driven:
    def __init__(self, driver):
        self.driver = driver
        self.run = driver.execute_script

    def forget(self, site):
        """Make the site forget all but its offline copy, and the computer move without a pause."""
        self.driver.get(f"{site}licenses.txt")
        self.run(_RESET, *texts_of(options(pace=0)).popitem())
        return self

    def visit(self, url):
        self.driver.get(url)
        return self.ready()

    def ready(self):
        self.find("html[data-ready]")
        return self

    def errors(self):
        return self.run("return window.errors ?? []")

    def until(self, condition, what=""):
        wait = WebDriverWait(self.driver, TIMEOUT, 0.05, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), what)

    def count(self, selector):
        return self.run("return document.querySelectorAll(arguments[0]).length", selector)

    def find(self, selector):
        script = "return document.querySelector(arguments[0])"
        return self.until(lambda: self.run(script, selector), selector)

    def text(self, selector):
        """WebKit's driver gives no `text` for an element that clips its overflow."""
        return self.find(selector).get_property("innerText")

    def await_text(self, selector, text):
        self.until(lambda: text in self.text(selector), text)

    def press(self, name):
        self.until(lambda: self.run(_BUTTON, name), name).click()

    def click(self, grid, square):
        x, y = grid.xy(square)
        self.find(f'{IDLE} [data-x="{x}"][data-y="{y}"]').click()

    def stored(self, key):
        return json.loads(self.run("return localStorage[arguments[0]] ?? 'null'", PREFIX + key))

    @property
    def record(self):
        return self.run(f"return {OWN_GAME}.record")

    @property
    def study(self):
        return self.run(f"return {STACK}.at(-1)")

    @property
    def played(self):
        self.find(IDLE)
        return read_playthrough(self.record)

    @property
    def match(self):
        """The one duel at a distance, as it stands."""
        stored = self.run("return { ...localStorage }")
        [text] = (text for key, text in stored.items() if key.startswith(PREFIX + MATCH))
        return games.standing(protocol.current(json.loads(text)["match"]))

    def dig(self, state, square):
        before = self.record
        self.click(state.grid, square)
        self.until(lambda: self.record != before, "the move")
        return self.played.state

    def finish(self):
        """Play to the end. A duel begins with a miss, so that both sides get a turn."""
        state = self.played.state
        if state.setup.game == "duel":
            numbers = state.layout.safe & ~state.layout.blanks & ~state.opened
            state = self.dig(state, state.grid.members(numbers)[0])
        elif not state.layout:
            state = self.dig(state, 0)
        while not state.over:
            state = self.dig(state, winning_square(state))
        self.find('#field[data-phase="over"]')
        return state
