"""Two devices and the relay between them, with no browser."""

from contextlib import suppress

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.errors import IllegalMoveError
from mineduel.solver.estimate import chances_or_estimate
from mineduel.storage.store import MATCH
from support.device import Device


def keys_of(number):
    return {"secret": f"{number + 1:064x}", "public": f"{number + 1:04x}"[::-1].ljust(64, "f")}


class Side:
    """One match in a tab, and the page's part in carrying its messages by a perfect relay."""

    def __init__(self, seed, name="", device=None, tab=None, **address):
        self.device = tab.device if tab else device or Device(seed=seed)
        self.tab = tab or self.device.open(**address).configure(ownName=name)
        self.keys, self.name = keys_of(seed), ""

    def connect(self):
        """Take the locks that are free, and reach the relays."""
        taken = {match for tab in self.device.tabs if tab is not self.tab for match in tab.holds}
        self.tab.holds = [match for match in self.tab.do("gather").wires if match not in taken]
        for match, wire in self.tab.do("refresh").wires.items():
            for relay in wire["relays"]:
                self.tab.do("connection", matches=[match], relay=relay, refusal="")
        return self

    @property
    def sheet(self):
        return self.tab.home["friends"]["sheet"]

    def invite(self, **terms):
        for relay in self.tab.do("invite", keys=self.keys).reply["wiring"]["trial"]["relays"]:
            self.tab.do("proved", relay=relay, refusal="")
        self.name = self.connect().sheet["match"]
        self.do("set_terms", **{"field": self.sheet["field"], "limit": 0, "bombs": "off"} | terms)
        return self.sheet["link"]

    def join(self, link):
        self.name = self.tab.do("follow", link=link).do("join", keys=self.keys).panel["match"]
        return self.connect()

    def do(self, op, **args):
        self.tab.do(op, match=self.name, **args)
        return self

    def reload(self):
        self.tab.reload()
        return self.connect()

    @property
    def post(self):
        return self.tab.wires.get(self.name, {}).get("post")

    def deliver(self, post, sender, live=True):
        text = post["text"] if post["to"] == self.keys["public"] else None
        relay = self.match["relays"][0]
        self.do("hear", relay=relay, sender=sender.keys["public"], text=text, live=live)

    @property
    def match(self):
        return self.device.stored(MATCH + self.name)["match"]

    @property
    def row(self):
        return next((row for row in self.tab.ask("friends") if row["match"] == self.name), None)

    @property
    def played(self):
        return games.standing(protocol.current(self.match))

    @property
    def notice(self):
        return self.tab.notice and self.tab.notice["text"][0]["id"]

    def wait(self, ms):
        """Awake, so that the tab's alarms ring."""
        end = self.device.now + ms
        while self.tab.do("refresh") and self.device.now < end:
            self.device.now += min(self.tab.reply["wake"], end - self.device.now)

    def try_move(self, square):
        with suppress(IllegalMoveError):
            self.tab.move(square, "tap")


def chances(view):
    return chances_or_estimate(view)[0]


def likeliest(view):
    each = chances(view)
    return max(view.closed_squares(), key=lambda square: each[square])


def exchange(*sides):
    """Carry messages both ways until nobody has anything new."""
    seen = None
    while seen != (posts := [side.post for side in sides]):
        seen = posts
        for sender in sides:
            if post := sender.post:
                sender.do(
                    "receipt", relay=sender.match["relays"][0], serial=post["serial"], refusal=""
                )
                for other in sides:
                    if other is not sender and other.name == sender.name:
                        other.deliver(post, sender)


def seated(seed=0, field="small", **terms):
    host, guest = Side(2 * seed, "Ann", field=field), Side(2 * seed + 1, "Bob")
    guest.join(host.invite(**terms))
    exchange(host, guest)
    return host, guest


def play(host, guest, moves=999):
    for _ in range(moves):
        if (state := host.played.state).over:
            break
        (host, guest)[state.turn].tab.move(likeliest(state.view()), "tap")
        exchange(host, guest)
