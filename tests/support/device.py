"""A browser in miniature: it carries storage to and from the engine just as the page does."""

import base64
import json

from mineduel.api import respond
from mineduel.errors import IllegalMoveError
from mineduel.locales import english
from mineduel.playthrough import read_playthrough
from mineduel.rng import Rng
from mineduel.session.choices import PARTS
from mineduel.storage.importing import EXPORT_VERSION
from mineduel.storage.kinds import KINDS, PAST
from mineduel.storage.store import PREFIX, kind_at
from support.records import closed_safe, hidden_mines

ADDRESSED = [*PARTS, "board", "puzzle", "kind"]
DAY = 86_400_000
CHRISTMAS = 20_812 * DAY


def advice(op, **args):
    return respond(json.dumps({"op": op, "args": args}))["answer"]


def encoded(data):
    return base64.b64encode(data if isinstance(data, bytes) else data.encode()).decode()


def time_in(dated):
    return dated["args"].get("time", dated)


def calls_in(value):
    """Every call that a screen or a sheet offers."""
    if isinstance(value, dict) and value.keys() == {"op", "args"}:
        return [value]
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else []
    return [call for part in parts for call in calls_in(part)]


def texts_of(values):
    """Values as storage holds them, in today's version. Text is stored as it is."""
    return {
        key if key.startswith("mineduel.") else PREFIX + key: (
            value
            if isinstance(value, str)
            else json.dumps({"version": kind_at(key, KINDS).version} | value)
        )
        for key, value in values.items()
    }


class Device:
    def __init__(self, stored=None, now=CHRISTMAS, seed=0, door=respond):
        self.storage = texts_of(stored or {})
        self.now, self.rng, self.tabs = now, Rng(seed), []
        self.relays = "wss://relay.test"
        self.sends_all = False
        """Saves a long simulation the requests that ask for more."""
        self.door, self.refuses = door, lambda _key: False

    def fill(self):
        self.refuses = lambda _key: True

    def free(self):
        self.refuses = lambda _key: False

    def open(self, embedded=False, **address):
        self.tabs.append(Tab(self, embedded))
        return self.tabs[-1].visit(**address)

    def stored(self, key):
        return json.loads(self.storage.get(PREFIX + key, "null"))

    def export(self):
        entries = {key: text for key, text in self.storage.items() if ".match." not in key}
        return json.dumps(
            {"format": "mineduel-data", "version": EXPORT_VERSION, "entries": entries}
        )


class Tab:
    def __init__(self, device, embedded):
        self.device, self.embedded = device, embedded
        self.reply, self.unsaved, self.address, self.clock = None, {}, {}, 0
        self.events, self.notices, self.holds, self.link = [], [], [], ""
        self.wires, self.outbox = {}, []
        """By match, and those with a message that is still to be carried."""
        self.requests = []
        """Those that the last call took."""

    def send(self, op, **args):
        """Gives what `accept` takes, so that another tab can act in between."""
        device, reply = self.device, self.reply
        device.now += 1
        keys = [*(reply["reads"] if reply else []), *self.unsaved]
        others = [tab.reply["game"] for tab in device.tabs if tab is not self and tab.reply]
        others += [match for tab in device.tabs if tab is not self for match in tab.holds]
        page = {
            "tab": reply and reply["tab"],
            "unsaved": self.unsaved,
            "embedded": self.embedded,
            "parameters": self.address,
            "relays": device.relays,
            "holds": self.holds,
            "secret": f"{device.rng.seed():032x}{device.rng.seed():032x}",
            "now": device.now,
            "clock": self.clock,
            "seed": f"{device.rng.seed():032x}",
        }
        survey, self.requests = op == "start" or device.sends_all, []
        while True:
            seen = {
                key: len(text) if key.startswith(PREFIX + PAST.key) else text
                for key, text in (device.storage.items() if survey else ())
            } | {key: device.storage.get(key, "") for key in keys}
            page |= {"stored": seen, "held": others if survey else None}
            self.requests.append(json.dumps({"op": op, "args": args, "page": page}))
            reply = device.door(self.requests[-1])
            if not (wanted := reply.get("wanted")):
                return json.loads(json.dumps(reply)), seen
            assert {*wanted["keys"]} - {*keys} or (wanted["survey"] and not survey)
            keys, survey = keys + wanted["keys"], survey or wanted["survey"]

    def accept(self, reply, seen):
        storage, failed, raced = self.device.storage, set(), False
        self.unsaved = dict(reply["withheld"])
        for key, text, after in (write.values() for write in reply["writes"]):
            moved = storage.get(key, "") != seen.get(key, "")
            raced |= moved
            if moved or failed.intersection(after) or (text and self.device.refuses(key)):
                failed.add(key)
                self.unsaved |= {key: text} if text else {}
            elif text:
                storage[key] = text
            else:
                storage.pop(key, None)
        if not self.reply or self.screen["id"] != reply["screen"]["id"]:
            self.clock = 0
        shown = self.screen["notices"] if self.reply else []
        self.notices += [notice for notice in reply["screen"]["notices"] if notice not in shown]
        self.notices += [{"text": [reply["trouble"]]}] * bool(reply["trouble"])
        self.reply, self.link = reply, reply["link"]
        if reply["address"]:
            others = {name: value for name, value in self.address.items() if name not in ADDRESSED}
            self.address = others | reply["address"]
        self._rewire(reply["wiring"] or {"matches": [], "wires": []})
        self.events += [event["type"] for event in reply["events"]]
        if raced:
            self.ask("refresh")
        return reply["answer"]

    def _rewire(self, wiring):
        for wire in wiring["wires"]:
            stored = wire["after"] not in self.unsaved
            self.wires[wire["match"]] = wire if stored else wire | {"post": None}
            self.outbox += [wire] * bool(stored and wire["post"] and wire["post"]["via"])
        self.wires = {match: self.wires[match] for match in wiring["matches"]}
        self.holds = [match for match in self.holds if match in self.wires]

    def ask(self, op, **args):
        return self.accept(*self.send(op, **args))

    def do(self, op, **args):
        self.ask(op, **args)
        return self

    def obey(self, call):
        return self.do(call["op"], **call["args"])

    def visit(self, link="", **address):
        self.address, self.clock, self.events, self.notices = address, 0, [], []
        self.holds, self.wires, self.outbox = [], {}, []
        return self.do("start", link=link)

    def reload(self):
        return self.visit(self.link, **self.address)

    def close(self):
        self.device.tabs.remove(self)

    def choose(self, **wishes):
        return self.do("choose", wishes={part: str(value) for part, value in wishes.items()})

    def configure(self, **changes):
        return self.do("configure", changes=changes)

    def import_data(self, data, agreed=False):
        return self.do("import_data", size=len(data), content=encoded(data), agreed=agreed)

    def open_board(self, data):
        return self.do("open_board", content=encoded(data))

    @property
    def screen(self):
        return self.reply["screen"]

    board = property(lambda self: self.screen["board"])
    bar = property(lambda self: self.screen["bar"])
    panel = property(lambda self: self.screen["panel"])
    home = property(lambda self: self.screen["home"])
    stack = property(lambda self: self.reply["tab"]["stack"])

    @property
    def game(self):
        """The one being played: practice if there is any, and else the one on the table."""
        return [each["game"] for each in self.stack if each["kind"] == "play"][-1]

    @property
    def id(self):
        return self.game["id"]

    @property
    def notice(self):
        """The first that stands for as long as its cause."""
        return next((each for each in self.screen["notices"] if each["standing"]), None)

    @property
    def record(self):
        return read_playthrough(self.game["record"]).record

    @property
    def state(self):
        return read_playthrough(self.game["record"]).state

    @property
    def told(self):
        """The ids of all that notices have said since the page was opened."""
        return [message["id"] for notice in self.notices for message in notice["text"]]

    @property
    def result(self):
        card = self.panel["result"]
        return english(card["title"], *card["lines"])

    def wait(self):
        """Let the computer move, or a search end."""
        while self.screen["next"]:
            self.obey(self.screen["next"]["call"])
        return self

    def move(self, square, gesture="dig"):
        return self.do("move", gesture=gesture, square=square)

    def dig(self, mine=False):
        state = self.wait().state
        return self.move((hidden_mines if mine else closed_safe)(state)[0] if state.layout else 0)

    def begin(self):
        """Make one move that keeps the turn and ends nothing."""
        self.dig(mine=self.state.setup.game == "duel")
        return self.do("new").begin() if self.state.over else self

    def win(self, ms=1000):
        while not self.wait().state.over:
            self.clock = ms if self.state.started else 0
            self.dig(mine=self.state.setup.game == "duel")
        return self

    def lose(self):
        if not self.state.layout:
            self.begin()
        while not self.wait().state.over:
            duel = self.state.setup.game == "duel"
            self.dig(mine=not duel or not closed_safe(self.state))
        return self

    def shares(self):
        return {share["kind"]: share for share in self.ask("share")}

    def take_help(self):
        question = self.screen["question"]
        return self.do("take_help", position=question["position"] if question else "")

    def refuses(self, op, **args):
        """The id of the refusal."""
        try:
            self.ask(op, **args)
        except IllegalMoveError as error:
            return error.message["id"]
        raise AssertionError(f"{op} was not refused")

    def past_games(self):
        """The entries of every page."""
        pages = range(self.ask("past_games", page=0)["pages"])
        return [entry for page in pages for entry in self.ask("past_games", page=page)["entries"]]

    def listed(self, op):
        """The ids of the past games that this operation opens."""
        calls = [entry["call"] for entry in self.past_games()]
        return [call["args"]["game"] for call in calls if call["op"] == op]

    def card(self, name):
        """A Classic field's figures, and its best times."""
        for card in self.ask("statistics")["cards"]:
            if english(card["name"]) == name:
                figures = {english(f["name"]): english(f["value"]) for f in card["figures"]}
                return figures | {"bests": [english(time_in(b["text"])) for b in card["bests"]]}
        return None

    def row(self, name):
        """The counts against a rival, or of a game's daily boards. Noughts are not shown."""
        tables = {
            each["heads"][0]["id"]: each["rows"] for each in self.ask("statistics")["listings"]
        }
        if name in (games := ["Duel", "Classic"]):
            days = tables.get("head-dailies", [])
            return [row["counts"][games.index(name)] for row in days] or [0] * 4
        rivals = {english(row["name"]): row["counts"] for row in tables.get("head-duels", [])}
        return rivals.get(name, [0, 0])
