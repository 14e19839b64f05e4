"""Pages and relays in miniature, on a clock of their own. A page sends what Python tells it to."""

import heapq
from collections import defaultdict
from contextlib import suppress
from functools import partial
from itertools import count

from mineduel.distance.game import standing
from mineduel.distance.match import current
from mineduel.errors import IllegalMoveError
from mineduel.rng import Rng
from mineduel.storage.store import MATCH
from support.device import CHRISTMAS, Device
from support.far import keys_of

TRAVEL_MS = 20


class Relay:
    """Rates are in percent. It keeps the latest event of each author and topic."""

    def __init__(self, drops=0, repeats=0, delay=0, a_minute=None, withholds=False):
        self.drops, self.repeats, self.delay = drops, repeats, delay
        self.a_minute, self.withholds = a_minute, withholds
        self.kept, self.taken, self.refused = {}, defaultdict(list), 0

    def take(self, event, now):
        """Gives its refusal, and whether to pass the event on."""
        times = self.taken[event["sender"]]
        if self.a_minute and sum(now - time < 60_000 for time in times) >= self.a_minute:
            self.refused += 1
            return "rate-limited: slow down", False
        times.append(now)
        if event["topic"]:
            if self.kept.get(key := (event["sender"], event["topic"]), event)["at"] > event["at"]:
                return "", False
            self.kept[key] = event
        return "", not self.withholds


class Network:
    def __init__(self, *relays, seed=0):
        self.relays = {f"wss://{at}.test": relay for at, relay in enumerate(relays)}
        self.rng, self.now, self.pages = Rng(seed, 7), CHRISTMAS, []
        self.sent = []
        """Every event that any page has let out."""
        self._due, self._order, self._keys = [], count(), count()

    def device(self, name=""):
        device = Device(seed=self.rng.seed())
        device.relays, device.skew, device.name = ",".join(self.relays), 0, name
        device.sends_all = True
        return device

    def keys(self):
        return keys_of(next(self._keys))

    def after(self, ms, deed):
        heapq.heappush(self._due, (self.now + ms, next(self._order), deed))

    def run(self, ms, until=lambda: False):
        end = self.now + ms
        while self._due and self._due[0][0] <= end and not until():
            self.now, _, deed = heapq.heappop(self._due)
            deed()
        self.now = self.now if until() else end

    def publish(self, address, event, receipt=lambda **_: None):
        relay = self.relays[address]
        refusal, passes = relay.take(event, self.now)
        self.sent.append(event)
        self.after(TRAVEL_MS, lambda: receipt(refusal=refusal))
        for page in self.pages if passes else ():
            self.serve(page, address, event, live=True)

    def serve(self, page, address, event, live):
        relay, rng = self.relays[address], self.rng
        copies = (rng.below(100) >= relay.drops) + (rng.below(100) < relay.repeats)
        for _ in range(copies * (not relay.withholds)):
            ms = TRAVEL_MS + rng.below(relay.delay + 1)
            self.after(ms, lambda: page.receive(address, event, live))


class Page:
    """A tab with its locks, sockets and alarm."""

    def __init__(self, network, device, **address):
        self.network, self.device, self.frozen = network, device, False
        self._listening, self._seizures, self._tried, self._alarm = {}, {}, 0, 0
        device.now = network.now + device.skew
        self.tab = device.open(**address).configure(ownName=device.name)
        network.pages.append(self)
        self.do("gather")

    def do(self, op, **args):
        if self in self.network.pages and not self.frozen:
            self.device.now = max(self.network.now + self.device.skew - 1, 0)
            answer = self.tab.ask(op, **args)
            self._follow()
            return answer
        return None

    def attempt(self, op, **args):
        with suppress(IllegalMoveError):
            self.do(op, **args)

    def invite(self, **terms):
        self.do("invite", keys=self.network.keys())
        self.network.run(30_000, lambda: self.tab.home["friends"]["sheet"]["link"])
        sheet = self.tab.home["friends"]["sheet"]
        self.do(
            "set_terms",
            match=sheet["match"],
            **{"field": sheet["field"], "limit": 0, "bombs": "off"} | terms,
        )
        return self.tab.home["friends"]["sheet"]["link"]

    def join(self, link):
        self.do("follow", link=link)
        self.do("join", keys=self.network.keys())
        return self.tab.panel["match"]

    def view(self):
        match = self.device.stored(MATCH + self.tab.panel["match"])["match"]
        return standing(current(match)).state.view()

    def close(self, parting=True):
        for wire in self._held() if parting and not self.frozen else ():
            post = wire["post"] or {"urgent": False, "farewell": ""}
            for relay in wire["relays"]:
                if post["urgent"]:
                    self.network.publish(relay, self._event(wire))
                if post["farewell"]:
                    self.network.publish(relay, self._event(wire, text=post["farewell"], topic=""))
        self.network.pages.remove(self)
        self.tab.close()
        for other in self.network.pages:
            if other.device is self.device:
                other.do("refresh")

    def reload(self):
        self.close()
        self.frozen, self._listening, self._seizures = False, {}, {}
        self.device.tabs.append(self.tab)
        self.network.pages.append(self)
        self.tab.reload()
        self.do("gather")

    def receive(self, relay, event, live):
        for wire in self._held():
            if self._is_for(wire, event) and relay in wire["relays"]:
                text = event["text"] if event["to"] == wire["public"] else None
                heard = {"sender": event["sender"], "text": text, "live": live}
                self.do("hear", match=wire["match"], relay=relay, **heard)

    def _held(self):
        return [self.tab.wires[match] for match in self.tab.holds]

    @staticmethod
    def _event(wire, **changes):
        return wire["post"] | {"sender": wire["public"]} | changes

    @staticmethod
    def _is_for(wire, event):
        return event["sender"] == wire["peer"] if wire["peer"] else event["to"] == wire["public"]

    def _follow(self):
        tab, network = self.tab, self.network
        outbox, tab.outbox = tab.outbox, []
        for wire in outbox:
            for relay in wire["post"]["via"]:
                about = {"match": wire["match"], "relay": relay, "serial": wire["post"]["serial"]}
                network.publish(relay, self._event(wire), partial(self.do, "receipt", **about))
        alarm = self._alarm = self._alarm + 1
        network.after(tab.reply["wake"], lambda: alarm == self._alarm and self.do("refresh"))
        if (trial := (tab.reply["wiring"] or {}).get("trial")) and trial["attempt"] != self._tried:
            self._tried = trial["attempt"]
            for relay in trial["relays"]:
                about = {"relay": relay, "refusal": "withholds" * network.relays[relay].withholds}
                network.after(TRAVEL_MS, partial(self.do, "proved", **about))
        if self._take_locks():
            self.do("refresh")
        self._listen()

    def _take_locks(self):
        tab, before = self.tab, len(self.tab.holds)
        for match, wire in tab.wires.items():
            holders = [other for other in self.device.tabs if match in other.holds]
            steals = wire["seizures"] > self._seizures.get(match, 0)
            self._seizures[match] = wire["seizures"]
            if tab not in holders and (steals or not holders):
                for other in holders:
                    other.holds.remove(match)
                tab.holds.append(match)
        return len(tab.holds) > before

    def _listen(self):
        before, self._listening = self._listening, {}
        for wire in self._held():
            now = self._listening[wire["match"]] = wire["peer"], wire["rereads"]
            for address in wire["relays"] if before.get(wire["match"]) != now else ():
                for event in reversed(self.network.relays[address].kept.values()):
                    if self._is_for(wire, event):
                        self.network.serve(self, address, event, live=False)
                about = {"matches": [wire["match"]], "relay": address, "refusal": ""}
                self.network.after(TRAVEL_MS, partial(self.do, "connection", **about))
