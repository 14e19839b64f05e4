"""A duel between Firefox and WebKit, through a real relay on loopback."""

from urllib.parse import urlsplit

import pytest

from support.far import likeliest
from support.relay import Relay

CLOSED = '#field [data-state="closed"]'


@pytest.fixture
def relay(tmp_path):
    relay = Relay(tmp_path).start()
    yield relay
    relay.kill()


def play_a_move(sides):
    """The likeliest mine, which both screens must show."""
    state = sides[0].match.state
    view = state.view()
    sides[state.turn].click(view.grid, likeliest(view))
    for side in sides:
        side.until(lambda side=side: side.count(CLOSED) < len(view.closed_squares()))


def test_a_whole_duel(page_in, new_server, relay):
    # A new origin, since a page from the offline copy has the policy that allows no relay.
    address = f"{new_server.url}?field=small&relays={relay.url}"
    host = page_in("webkit").visit(address)
    relay.ready()
    host.press("Friends")
    host.find('[data-action="invite"]').click()
    host.await_text("#invite", "Waiting for your friend")
    link = host.find("[data-invitation]").get_attribute("data-invitation")
    guest = page_in("firefox").visit(f"{address}#{urlsplit(link).fragment}")
    guest.find('[data-action="join"]').click()
    host.find('#field[data-seat="0"]')
    guest.find('#field[data-seat="1"]')

    while not host.match.state.over:
        play_a_move([host, guest])
    for side in (host, guest):
        side.find('#field[data-phase="over"]')
    assert host.match.record == guest.match.record
