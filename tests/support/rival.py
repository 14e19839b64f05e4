"""A player of a duel at a distance, in a browser. There are no mines to peek at."""

from playwright.sync_api import expect

from mineduel.distance import game as games
from mineduel.distance import match as protocol
from mineduel.storage.store import MATCH
from support.far import likeliest
from support.player import STACK, Player

_LOOKS_SO = """(count) => {
  const field = document.querySelector("#field");
  return field.querySelectorAll('[data-state="closed"]').length < count
    && !field.querySelector(".pending");
}"""


class Rival(Player):
    def invite(self):
        """The link, once a relay has been proved."""
        self.go("friends")['[data-action="invite"]'].click()
        expect(self["#invite"]).to_contain_text("Waiting for your friend")
        return self.link

    @property
    def link(self):
        return self["[data-invitation]"].get_attribute("data-invitation")

    def join(self):
        self['[data-action="join"]'].click()
        return self

    def ready(self):
        self.frame.wait_for_selector("html[data-ready]", state="attached")
        return self

    def seated(self):
        self.frame.wait_for_selector("#field[data-seat]", state="attached")
        return self

    @property
    def played(self):
        """The match that has the field."""
        [name] = (each["match"] for each in self.frame.evaluate(STACK) if each["kind"] == "match")
        return games.standing(protocol.current(self.stored(MATCH + name)["match"]))

    def open_match(self, rival):
        self.go("friends")["[data-match]"].filter(has_text=rival).click()
        expect(self["#counts"]).to_contain_text(rival)
        return self.seated()

    def await_fewer_closed(self, count):
        self.frame.wait_for_function(_LOOKS_SO, arg=count)


def play_on(host, guest, moves=999):
    """Each plays the likeliest mine, and both screens must show it."""
    for _ in range(moves):
        if (state := host.played.state).over:
            break
        mover, view = (host, guest)[state.turn], state.view()
        mover.idle().cell(likeliest(view)).click()
        for side in (host, guest):
            side.await_fewer_closed(len(view.closed_squares()))
