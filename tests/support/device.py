"""A browser in miniature: it carries storage to and from the engine just as the page does."""

import base64
import json

from mineduel.api import respond
from mineduel.api.operations import QUICK
from mineduel.errors import IllegalMoveError
from mineduel.locales import english
from mineduel.rng import Rng
from mineduel.session.choices import PARTS
from mineduel.session.playthrough import read_playthrough
from mineduel.session.store import PREFIX, VERSION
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


class Device:
    def __init__(self, stored=None, now=CHRISTMAS, seed=0, door=respond):
        self.storage = {
            key if key.startswith("mineduel.") else PREFIX + key: (
                value if isinstance(value, str) else json.dumps({"version": VERSION} | value)
            )
            for key, value in (stored or {}).items()
        }
        self.now, self.rng, self.tabs = now, Rng(seed), []
        self.relays = "wss://relay.test"
        self.door, self.refuses = door, lambda _key: False

    def fill(self):
        self.refuses = lambda _key: True

    def free(self):
        self.refuses = lambda _key: False

    def open(self, framed=False, **address):
        self.tabs.append(Tab(self, framed))
        return self.tabs[-1].visit(**address)

    def stored(self, key):
        return json.loads(self.storage.get(PREFIX + key, "null"))

    def export(self):
        return json.dumps({"format": "mineduel-data", "version": VERSION, "entries": self.storage})


class Tab:
    def __init__(self, device, framed):
        self.device, self.framed = device, framed
        self.reply, self.unsaved, self.address, self.clock = None, {}, {}, 0
        self.events, self.notices, self.holds = [], [], ""

    def send(self, op, **args):
        """Gives what `accept` takes, so that another tab can act in between."""
        device, reply = self.device, self.reply
        device.now += 1
        keys = [*reply["reads"], *self.unsaved] if op in QUICK else device.storage
        seen = {key: device.storage[key] for key in keys if key in device.storage}
        others = [tab.reply["game"] for tab in device.tabs if tab is not self and tab.reply]
        others += [tab.holds for tab in device.tabs if tab is not self and tab.holds]
        page = {
            "tab": reply and reply["tab"],
            "stored": seen,
            "unsaved": self.unsaved,
            "held": [] if op in QUICK else others,
            "framed": self.framed,
            "parameters": self.address,
            "relays": device.relays,
            "holds": self.holds,
            "secret": f"{device.rng.seed():032x}{device.rng.seed():032x}",
            "now": device.now,
            "clock": self.clock,
            "seed": f"{device.rng.seed():032x}",
        }
        reply = device.door(json.dumps({"op": op, "args": args, "page": page}))
        return json.loads(json.dumps(reply)), seen

    def accept(self, reply, seen):
        storage, failed, raced = self.device.storage, set(), False
        self.unsaved = dict(reply["withheld"])
        for key, text, after in (write.values() for write in reply["writes"]):
            moved = storage.get(key) != seen.get(key)
            raced |= moved
            if moved or failed.intersection(after) or (text and self.device.refuses(key)):
                failed.add(key)
                self.unsaved |= {key: text} if text else {}
            elif text:
                storage[key] = text
            else:
                storage.pop(key, None)
        if not self.reply or self.reply["game"] != reply["game"]:
            self.clock = 0
        self.reply = reply
        if reply["address"]:
            others = {name: value for name, value in self.address.items() if name not in ADDRESSED}
            self.address = others | reply["address"]
        self.events += [event["type"] for event in reply["events"]]
        self.notices += reply["notices"]
        if raced:
            self.ask("refresh")
        return reply["answer"]

    def ask(self, op, **args):
        return self.accept(*self.send(op, **args))

    def do(self, op, **args):
        self.ask(op, **args)
        return self

    def obey(self, call):
        return self.do(call["op"], **call["args"])

    def visit(self, **address):
        self.address, self.clock, self.events, self.notices = address, 0, [], []
        return self.do("start")

    def reload(self):
        return self.visit(**self.address)

    def close(self):
        self.device.tabs.remove(self)

    def choose(self, **wishes):
        return self.do("choose", wishes={part: str(value) for part, value in wishes.items()})

    def configure(self, **changes):
        return self.do("configure", changes=changes)

    def import_data(self, data):
        return self.do("import_data", content=encoded(data))

    def open_board(self, data):
        return self.do("open_board", content=encoded(data))

    @property
    def screen(self):
        return self.reply["screen"]

    @property
    def id(self):
        return self.reply["game"]

    @property
    def record(self):
        return read_playthrough(self.reply["tab"]["game"]["record"]).record

    @property
    def state(self):
        return read_playthrough(self.reply["tab"]["game"]["record"]).state

    @property
    def told(self):
        """The ids of all that notices have said since the page was opened."""
        return [message["id"] for notice in self.notices for message in notice["text"]]

    @property
    def result(self):
        card = self.screen["result"]
        return english(card["title"], *card["lines"])

    def wait(self):
        """Let the computer move, or a search end."""
        while self.reply["next"]:
            self.obey(self.reply["next"]["call"])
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

    def listed(self, op):
        """The ids of the past games that this operation opens."""
        calls = [entry["call"] for entry in self.ask("past_games")["entries"]]
        return [call["args"]["game"] for call in calls if call["op"] == op]

    def card(self, name):
        """A Classic field's figures, and its best times."""
        for card in self.ask("statistics")["cards"]:
            if english(card["name"]) == name:
                figures = {english(f["name"]): english(f["value"]) for f in card["figures"]}
                return figures | {"bests": [english(time_in(b["text"])) for b in card["bests"]]}
        return None

    def row(self, name):
        """The counts of a level, or of a game's daily boards."""
        rivals, days = self.ask("statistics")["listings"]
        if name in (games := [english(head) for head in days["heads"][1:]]):
            return [row["counts"][games.index(name)] for row in days["rows"]]
        return next(row["counts"] for row in rivals["rows"] if english(row["name"]) == name)
