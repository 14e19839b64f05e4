"""Every operation in any order, in two tabs on each of two devices."""

from collections import Counter
from contextlib import suppress
from copy import copy

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from mineduel.api.operations import ADVICE, every_operation, parameters
from mineduel.errors import MineDuelError
from mineduel.formats.record import read_record
from mineduel.storage.counting import subject_of
from support.device import DAY, Device, calls_in, encoded
from support.far import Side, exchange, likeliest

OPS = {name: [*parameters(function)] for name, function in every_operation()}
OPS = {name: given for name, given in OPS.items() if name not in " ".join(ADVICE.values()).split()}
GAMES = [
    {"game": "classic", "players": "1", "field": "6x5/5"},
    {"game": "classic", "players": "2", "field": "easy", "firstName": "Ann", "secondName": "Bo"},
    {"game": "duel", "players": "1", "field": "small", "level": "easy", "bombs": "off"},
    {"game": "duel", "players": "2", "field": "small", "firstName": "Cy", "secondName": "Di"}
    | {"bombs": "on"},
    {"game": "classic", "players": "1", "field": "daily"},
]
POSITION = "#position=2x2x1-0-0-cc11&kind=guess"
TRIPS = [
    ("review", {}),
    ("lesson", {"name": "chord", "step": 0}),
    ("set_puzzle", {}),
    ("follow", {"link": POSITION}),
]
ON_A_TRIP = ["step", "retry", "retry", "again", "review", "give_answer", "edit", "finish_editing"]

tabs, dice = st.integers(0, 3), st.randoms(use_true_random=True)


def glimpse(tab):
    """A copy of a tab and its device, in which to look around without leaving a trace."""
    other, device = copy(tab), copy(tab.device)
    device.storage, device.rng = dict(device.storage), copy(device.rng)
    device.tabs = [other if each is tab else each for each in device.tabs]
    other.device, other.events, other.notices = device, [], []
    return other


def play(tab, how):
    if tab.wait().panel["kind"] == "play" and "move" in tab.screen["may"]:
        getattr(tab, how)()


class TwoDevices(RuleBasedStateMachine):
    @initialize(number=st.integers(0, 999))
    def open_tabs(self, number):
        self.devices = [Device(seed=2 * number), Device(seed=2 * number + 1)]
        self.sides = [Side(n, device=self.devices[n // 2], **GAMES[n]) for n in range(4)]
        self.begun = {device: set() for device in self.devices}
        self.cleared, self.links, self.keys = set(), [POSITION], 4

    def arguments(self, tab, op, rng):
        self.keys += 1
        known = sorted(self.begun[tab.device]) or ["gone"]
        values = {
            "link": rng.choice(self.links),
            "wishes": rng.choice(GAMES),
            "game": rng.choice(["classic", None] if op == "daily" else known),
            "changes": rng.choice([{"firstName": "Eve"}, {"ownName": "Flo"}, {"helpForTwo": True}]),
            "content": encoded("4x3:0,2,u401" if op == "open_board" else self.export(rng)),
            "gesture": rng.choice(["tap", "dig", "flag", "chord"]),
            "square": rng.randrange(20),
            "index": rng.choice([None, 0, 1, 3]),
            "position": (tab.screen["question"] or {}).get("position", ""),
            "record": tab.game["record"],
            "keys": {"secret": f"{self.keys:064x}", "public": f"{self.keys:x}".ljust(64, "e")},
            "match": rng.choice([*tab.wires] or [""]),
            "kind": "safe",
            "subject": "6x5/5",
            "name": "wait",
            "moves": [0],
            "brush": "2",
            "field": "small",
            "sender": "f" * 64,
            "text": "hello" if op == "paste_invitation" else None,
            "day": tab.device.now // 86_400_000 - 1,
            "relay": "wss://relay.test",
            "matches": [*tab.wires],
            "refusal": rng.choice(["", "unreachable"]),
            "reaction": "wow",
            "topic": "previous",
            "pattern": "one",
            "bombs": rng.choice(["on", "off"]),
        }
        values |= dict.fromkeys(("step", "place", "page", "rank", "size", "limit", "serial"), 0)
        values |= dict.fromkeys(("cols", "rows", "mines"), 3)
        values |= dict.fromkeys(("paused", "playing", "live", "agreed"), rng.random() < 0.5)
        return {name: values[name] for name in OPS[op]}

    def export(self, rng):
        return rng.choice(self.devices).export()

    def attempt(self, tab, op, args):
        with suppress(MineDuelError):
            answer = tab.ask(op, **args)
            if op == "share":
                self.links += [each["link"] for each in answer if each["link"].startswith("#")]
            if op == "clear_statistics" or (op == "import_data" and self.cleared):
                self.cleared.add(tab.device)

    @rule(n=tabs, rng=dice)
    def any_operations(self, n, rng):
        tab = self.sides[n].tab
        for op in rng.sample(sorted(OPS.keys() - {"start"}), 8):
            self.attempt(tab, op, self.arguments(tab, op, rng))
            self.note_begun_games()

    @rule(n=tabs, rng=dice)
    def press_something(self, n, rng):
        tab = self.sides[n].tab
        call = rng.choice(calls_in([tab.screen, tab.past_games()]) or [{"op": "new", "args": {}}])
        self.attempt(tab, call["op"], call["args"])

    @rule(n=tabs, how=st.sampled_from(["dig", "win", "lose"]), game=st.sampled_from([None, *GAMES]))
    def play(self, n, how, game):
        tab = self.sides[n].tab.do("refresh")
        if game:
            self.attempt(tab, "choose", {"wishes": game})
        play(tab, how)
        self.attempt(tab, "share", {})

    @rule(n=tabs, afresh=st.booleans())
    def reload(self, n, afresh):
        side = self.sides[n]
        if afresh:
            side.tab.close()
            side.tab = side.device.open()
        side.reload()

    @rule(hours=st.sampled_from([1, 24]))
    def time_passes(self, hours):
        for device in self.devices:
            device.now += hours * DAY // 24

    @rule(n=tabs)
    def clear(self, n):
        self.attempt(self.sides[n].tab, "clear_statistics", {})

    @rule(n=tabs)
    def import_own_export(self, n):
        tab = self.sides[n].tab
        before = tab.ask("statistics"), tab.past_games()
        tab.import_data(tab.device.export())
        assert (tab.ask("statistics"), tab.past_games()) == before

    @rule(n=tabs)
    def import_the_other_device(self, n):
        tab, other = self.sides[n].tab, self.devices[1 - n // 2]
        self.attempt(
            tab, "import_data", {"size": 0, "content": encoded(other.export()), "agreed": False}
        )

    @rule(n=st.integers(0, 1), moves=st.integers(0, 3))
    def meet(self, n, moves):
        host, guest = self.sides[n], self.sides[n + 2]
        if not (host.name or guest.name):
            self.keys += 2
            for side, key in ((host, self.keys), (guest, self.keys - 1)):
                side.keys = {"secret": f"{key:064x}", "public": f"{key:x}".ljust(64, "d")}
            guest.join(host.invite())
        for _ in range(moves + 1):
            exchange(*(side for side in (host, guest) if side.name in side.tab.holds))
            for side in (host, guest):
                if side.tab.panel.get("match") == side.name and "move" in side.tab.screen["may"]:
                    side.try_move(likeliest(side.played.state.view()))

    @rule(n=tabs, trip=st.sampled_from(TRIPS), rng=dice)
    def a_side_trip_leaves_all_as_it_was(self, n, trip, rng):
        tab = self.sides[n].tab
        if tab.home["depth"] > 4 or "study" in [each["kind"] for each in tab.stack]:
            return  # one lesson or puzzle takes the place of another
        tab.do("refresh")  # whatever has fallen due is no part of the trip
        before = tab.ask("statistics"), tab.stack, tab.screen, tab.device.stored("series")
        depth = tab.home["depth"]
        self.attempt(tab, *trip)
        for op in rng.choices(ON_A_TRIP, k=4):
            if tab.home["depth"] > depth:
                self.attempt(tab, op, self.arguments(tab, op, rng))
                play(tab, rng.choice(["dig", "win", "lose"]))
        while tab.home["depth"] > depth:
            tab.do("leave")
        assert (tab.ask("statistics"), tab.stack, tab.screen, tab.device.stored("series")) == before

    def note_begun_games(self):
        for side in self.sides:
            game = side.tab.stack[0]["game"]
            record = read_record(game["record"])
            if len(record.moves) > 1 and not record.level:
                self.begun[side.device].add(game["id"])

    @invariant()
    def no_begun_game_is_lost(self):
        self.note_begun_games()
        for side in self.sides[::2]:
            tab = glimpse(side.tab)
            listed = {entry["call"]["args"].get("game") for entry in tab.past_games()}
            assert self.begun[side.device] <= {*listed, tab.reply["game"]}

    @invariant()
    def card_past_games_and_statistics_agree(self):
        for side in self.sides:
            tab = glimpse(side.tab)
            past = {e["call"]["args"].get("game"): e for e in tab.past_games()}
            if (card := tab.panel.get("result")) and card["tone"] != "best":
                assert past[tab.screen["id"]]["standing"][0] == card["title"]
            games = [tab.device.stored(f"past.{game}") for game in past]
            won = Counter(
                subject_of(record)
                for game in filter(None, games)
                if (record := read_record(game["record"])).standing != "practice"
                and record.setup.players == 1
                and game["outcome"]["winner"] == 0
            )
            shown = [tab.row("Rabbit")[0], wins_on(tab.card("6×5/5"))]
            listed = [won["against easy"], won["6x5/5"]]
            if side.device in self.cleared:
                assert all(map(int.__le__, shown, listed))
            else:
                assert shown == listed

    @invariant()
    def every_screen_has_a_way_back_to_play(self):
        for side in self.sides:
            tab = glimpse(side.tab)
            while "leave" in tab.screen["may"]:
                tab.do("leave")
            if tab.do("refresh").panel["paused"]:
                tab.do("pause", paused=False)
            if tab.wait().panel["result"]:
                tab.obey(tab.panel["result"]["again"]["call"])
            assert "move" in tab.wait().screen["may"]


def wins_on(card):
    return round(int(card["Games"]) * int(card["Won"].strip("%–") or 0) / 100) if card else 0


TestTwoDevices = seed(0)(TwoDevices).TestCase
TestTwoDevices.settings = settings(
    max_examples=7,
    stateful_step_count=40,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
