"""Plays the page as a person would. It peeks at the saved record to know where the mines are."""

import json

from playwright.sync_api import expect

from mineduel.playthrough import played_through, read_playthrough
from mineduel.referee import Move
from mineduel.storage.store import PREFIX
from support.device import texts_of
from support.records import closed_safe, hidden_mines, options

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = PHONE | {"viewport": {"width": 640, "height": 360}}
DESKTOP = {"viewport": {"width": 1280, "height": 720}}

_SEED_STORAGE = """
try {
  if (!localStorage.getItem("seeded")) {
    localStorage.setItem("seeded", "yes");
    for (const [key, text] of Object.entries(%s)) localStorage.setItem(key, text);
  }
} catch {} // a blank page, or a frame whose storage is blocked
"""

# Holds the playing worker's replies back while `window.gate` is an array. What a press foresees is
# held only behind another reply.
_GATE_REPLIES = """
const RealWorker = Worker;
window.Worker = class extends RealWorker {
  constructor(address, options) {
    super(address, options);
    if (options.name === "play") window.worker = this;
  }
  set onmessage(listener) {
    super.onmessage = listener && ((event) =>
      window.gate && this === window.worker && event.data.type === "reply"
        && (window.gate.length || !event.data.text.startsWith('{"answer":{"pressed"'))
        ? window.gate.push(() => listener(event))
        : listener(event));
  }
};"""

STACK = """JSON.parse((() => {
  const place = Array.from({ length: parent.length }, (_, at) => parent[at]).indexOf(window);
  const own = `mineduel.v1.tab.${name}${place < 0 ? "" : `@${place}`}`;
  const playing = location.search.replace(/&(theme|accent|lang)=[^&]*/g, "");
  return sessionStorage.getItem(own + playing) ?? sessionStorage.getItem(own);
})()).tab.stack"""
OWN_GAME = f"{STACK}.findLast((each) => each.kind === 'play').game"

FILL_STORAGE = """() => {
  for (let size = 1 << 22, n = 0; size; n++) {
    try { localStorage.setItem(n, "x".repeat(size)); } catch { size >>= 1; }
  }
}"""

_SET_VISIBILITY = """state => {
  Object.defineProperty(document, "visibilityState", { value: state, configurable: true });
  Object.defineProperty(document, "hidden", { value: state === "hidden", configurable: true });
  document.dispatchEvent(new Event("visibilitychange"));
}"""

_PREFER_LANGUAGE = """(tag) => new Promise((done) => {
  const root = document.documentElement;
  new MutationObserver(() => root.lang === tag && done()).observe(root, { attributes: true });
  Object.defineProperty(navigator, "languages", { value: [tag], configurable: true });
  dispatchEvent(new Event("languagechange"));
})"""


def winning_square(state):
    return (hidden_mines(state) if state.setup.game == "duel" else closed_safe(state))[0]


def nearly_won(record, moves_left=1, ms=100):
    """The game as `Player.finish` would play it, but for its last moves."""
    played = played_through(record)
    while not played.state.over:
        played = played.after(Move("dig", winning_square(played.state), ms))
    return played.record._replace(moves=played.record.moves[:-moves_left])


def prepare(context, stored=None):
    """Fill storage once, before the first page. Text is stored as it is."""
    texts = texts_of(options(pace=0) | (stored or {}))
    context.add_init_script(_SEED_STORAGE % json.dumps(texts))
    context.add_init_script(_GATE_REPLIES)
    return context


def remove_from_worker(context, name):
    """Make the engine's worker run in a browser that lacks something."""

    def without(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=f"delete {name};{reply.text()}")

    context.route("**/worker.js", without)


class Player:
    def __init__(self, page, frame=None):
        self.page = page
        self.frame = frame or page.main_frame
        self.field = self.frame.get_by_role("grid", include_hidden=True)
        self._touch = None

    def visit(self, url):
        self.page.goto(url)
        return self.ready()

    def reload(self):
        self.page.reload()
        return self.ready()

    def ready(self):
        self.frame.wait_for_selector("html[data-ready]", state="attached")
        return self.idle()

    def idle(self):
        self['#field:not([data-phase="wait"])'].wait_for(state="attached")
        return self

    def __getitem__(self, selector):
        return self.frame.locator(selector)

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def draft(self, **choices):
        """Pick in the New game sheet, which is open."""
        for name, value in choices.items():
            self[f'#new-game [name="{name}"][value="{value}"]'].check()
        return self

    def open_choices(self, players=None):
        """Open the New game sheet. Outside an embed, a game for two is found in Friends."""
        if players == 2 and self["#places"].count():
            self.go("friends")["#for-two"].click()
        else:
            self["#chip"].click()
        expect(self["#new-game"]).to_be_visible()
        if players and self['#new-game [name="players"]'].count():
            self.draft(players=players)
        return self

    def go(self, place):
        self[f'[data-place="{place}"]'].click()
        return self

    def back_to_game(self):
        """From a sheet that lies over a place."""
        self.button("Close").click()
        return self.go("play")

    def start_daily(self):
        self.go("daily")['[data-action="daily"]'].click()
        return self.idle()

    def choose(self, **choices):
        """Deal through the New game sheet."""
        self.open_choices(choices.pop("players", None)).draft(**choices)["#confirm"].click()
        expect(self["dialog"]).to_be_hidden()
        return self.idle()

    def stored(self, key):
        return json.loads(
            self.frame.evaluate("key => localStorage.getItem(key) ?? 'null'", PREFIX + key)
        )

    def everything_stored(self):
        return self.frame.evaluate("({...localStorage})")

    @property
    def game(self):
        return self.frame.evaluate(OWN_GAME)

    @property
    def played(self):
        return read_playthrough(self.game["record"])

    @property
    def state(self):
        return self.played.state

    def hidden_mines(self):
        return hidden_mines(self.state)

    def closed_safe(self):
        return closed_safe(self.state)

    def start_puzzles(self):
        self.go("learn")["#start-puzzles"].click()
        return self.idle()

    def open_board(self, text):
        self.from_menu("Open a board or position")
        self["#open-text"].fill(text)
        self.button("Open").click()
        return self.idle()

    def offers_invitations(self):
        expect(self.go("friends")["#for-two"]).to_be_visible()
        offered = self['[data-action="invite"]'].is_visible()
        self.go("play")
        return offered

    def from_menu(self, *names):
        """From You, which an embed calls Menu."""
        self['[data-place="you"]'].or_(self.button("Menu")).click()
        for name in names:
            if name == "Advanced":
                self["summary"].click()
            else:
                self.button(name).click()

    def cell(self, square):
        return self['[role="gridcell"]'].nth(square)

    def states(self):
        return self['[role="gridcell"]'].evaluate_all("all => all.map(c => c.dataset.state)")

    def centre(self, square):
        box = self.cell(square).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def click(self, square, **options):
        self.cell(square).click(**options)
        return self.idle()

    def tap(self, square):
        self.cell(square).tap()
        return self.idle()

    def key_to(self, square):
        """Walk the focus to a square with the arrow keys."""
        x, y = self.frame.evaluate("({x, y} = document.activeElement.dataset, [+x, +y])")
        to_x, to_y = self.state.grid.xy(square)
        keys = ["ArrowRight"] * (to_x - x) + ["ArrowLeft"] * (x - to_x)
        for key in keys + ["ArrowDown"] * (to_y - y) + ["ArrowUp"] * (y - to_y):
            self.page.keyboard.press(key)

    def touch(self, kind, *points):
        """Send a real touch event: Start, Move, End or Cancel."""
        self._touch = self._touch or self.page.context.new_cdp_session(self.page)
        fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
        self._touch.send(
            "Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers}
        )

    def set_visibility(self, state):
        self.frame.evaluate(_SET_VISIBILITY, state)

    def prefer_language(self, tag):
        """Change the browser's language to another, and wait for the page to follow."""
        self.frame.evaluate(_PREFER_LANGUAGE, tag)

    def hold_replies(self):
        self.frame.evaluate("window.gate = []")

    def await_held_reply(self):
        self.frame.wait_for_function("() => window.gate.length")

    def release_replies(self):
        self.frame.evaluate("() => { const held = gate; gate = null; held.forEach(f => f()); }")

    def finish(self, press=None):
        """Play to the end. A new duel begins with a miss, so that both sides get a turn."""
        press = press or self.click
        record, state, _ = self.played
        if state.setup.game == "duel" and not record.moves:
            press(state.grid.members(state.layout.safe & ~state.layout.blanks & ~state.opened)[0])
        elif not state.layout:
            press(0)
        while not (state := self.state).over:
            press(winning_square(state))
        expect(self.field).to_have_attribute("data-phase", "over")
        return self
