"""Two devices and the relay between them, with no browser."""

from contextlib import suppress

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.errors import IllegalMoveError
from mineduel.solver.estimate import chances_or_estimate
from mineduel.storage.store import MATCH
from support.device import Device


class Side:
    """A tab, and the page's part in carrying its messages."""

    def __init__(self, seed, name="", device=None, **address):
        self.device = device or Device(seed=seed)
        self.tab = self.device.open(**address).configure(ownName=name)
        self.keys = {"secret": f"{seed + 1:064x}", "public": f"{seed + 1:02x}".ljust(64, "f")}

    def connect(self):
        if wire := self.tab.reply["wire"]:
            self.tab.holds = wire["match"]
            self.tab.do("connection", relays="up")
        return self

    def invite(self):
        self.tab.do("invite", keys=self.keys)
        return self.connect().tab.home["friend"]["sheet"]["link"]

    def join(self, link):
        self.tab.do("follow", link=link).do("join", keys=self.keys)
        return self.connect()

    def reload(self):
        self.tab.holds = ""
        self.tab.reload()
        return self.connect()

    @property
    def post(self):
        wire = self.tab.reply["wire"]
        return wire["post"] if wire and wire["after"] not in self.tab.unsaved else None

    def deliver(self, post, sender, live=True):
        text = post["text"] if post["to"] == self.keys["public"] else None
        self.tab.do("hear", sender=sender.keys["public"], text=text, live=live)

    @property
    def match(self):
        return self.device.stored(MATCH + self.tab.reply["wire"]["match"])["match"]

    @property
    def played(self):
        return games.standing(protocol.current(self.match))

    @property
    def notice(self):
        return self.tab.notice and self.tab.notice["text"][0]["id"]

    def wait(self, ms):
        self.device.now += ms
        self.tab.do("refresh")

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
            for other in sides:
                if other is not sender and sender.post:
                    other.deliver(sender.post, sender)


def seated(seed=0, field="small"):
    host, guest = Side(2 * seed, "Ann", field=field), Side(2 * seed + 1, "Bob")
    guest.join(host.invite())
    exchange(host, guest)
    return host, guest


def play(host, guest, moves=999):
    for _ in range(moves):
        if (state := host.played.state).over:
            break
        (host, guest)[state.turn].tab.move(likeliest(state.view()), "tap")
        exchange(host, guest)
