"""Whole pages on relays that drop, repeat, reorder, limit and withhold."""

import pytest

from mineduel.locales import english
from mineduel.rng import Rng
from support.device import DAY
from support.far import chances, likeliest
from support.network import Network, Page, Relay
from support.rough import rough_match


def test_rough_matches_end_the_same_on_both_sides():
    """`build.py bench rough` plays ten thousand."""
    assert {*map(rough_match, range(30))} >= {"found", "resigned", "left", "late"}


def seated(*relays, field="medium", **terms):
    network = Network(*relays)
    host, guest = (Page(network, network.device(name), field=field) for name in ("Ann", "Bob"))
    guest.join(host.invite(**terms))
    network.run(3000)
    for page in (host, guest):
        page.tab.notices.clear()
    return network, host, guest


def mover(*pages):
    return next((page for page in pages if "move" in page.tab.screen["may"]), None)


def said(*pages):
    return {notice["text"][0]["id"] for page in pages for notice in page.tab.notices}


def guess(page, rng):
    """A move that needs a draw, and so an event from each side."""
    each = chances(view := page.view())
    unsure = [square for square in view.closed_squares() if each[square] < 1]
    page.do("move", gesture="tap", square=rng.choice(unsure or view.closed_squares()))


def test_a_game_through_one_relay_that_allows_ten_a_minute_is_slow_and_blames_nobody():
    network, *pages = seated(relay := Relay(a_minute=10))
    while not all(page.tab.panel["result"] for page in pages):
        if page := mover(*pages):
            page.do("move", gesture="tap", square=likeliest(page.view()))
        network.run(1000)
        assert not any(seat["absent"] for page in pages for seat in page.tab.bar["seats"])
    assert relay.refused
    assert said(*pages) == {"relays-slow"}


def test_through_three_such_relays_a_move_every_three_seconds_is_not_slowed():
    network, *pages = seated(*(Relay(a_minute=10) for _ in range(3)), field="big")
    for _ in range(70):
        guess(page := mover(*pages), network.rng)
        network.run(200)
        assert not page.tab.board["pending"]
        network.run(2800)
    assert not said(*pages)


def test_a_quick_run_of_sure_mines_goes_as_one_and_is_not_echoed():
    network, *pages = seated(Relay())
    rng, sure = Rng(1), []
    while len(sure) < 4:
        guess(mover(*pages), rng)
        network.run(200)
        view = (page := mover(*pages)).view()
        sure = [square for square in view.closed_squares() if chances(view)[square] == 1]
    before = len(network.sent)
    for square in sure[:4]:
        page.do("move", gesture="tap", square=square)
        network.run(200)
    network.run(2000)
    assert len(network.sent) == before + 1
    assert pages[0].tab.board["cells"] == pages[1].tab.board["cells"]


def test_nothing_is_sent_while_nobody_is_waiting():
    network, host, guest = seated(Relay())
    for page in (host, guest):
        page.do("to_game")
    before = len(network.sent)
    network.run(DAY // 24)
    assert len(network.sent) == before


def test_a_relay_that_begins_to_withhold_is_passed_over():
    network, *pages = seated(Relay(), bad := Relay())
    bad.withholds, waits = True, []
    for _ in range(30):
        guess(page := mover(*pages), network.rng)
        start = network.now
        network.run(60_000, lambda page=page: not page.tab.board["pending"])
        waits.append(network.now - start)
    assert max(waits) < 10_000
    assert max(waits[-8:]) < 200


def test_one_message_from_a_fast_clock_does_not_date_the_later_ones():
    network, host, guest = seated(Relay())
    host.device.skew = DAY
    guess(host, network.rng)
    network.run(1000)
    host.device.skew = 0
    for _ in range(6):
        guess(page := mover(host, guest), network.rng)
        network.run(1000)
        assert not page.tab.board["pending"]
    assert max(event["at"] for event in network.sent[-8:]) < network.now // 1000 + 10


@pytest.mark.parametrize(("limit", "ms"), [(60, 60_000), (3 * 86_400, 3 * DAY)])
def test_a_win_can_be_claimed_once_the_limit_is_up_and_the_other_is_told_on_return(limit, ms):
    network, host, guest = seated(Relay(), limit=limit)
    name = host.tab.panel["match"]
    guest.close()
    guess(host, network.rng)
    network.run(1000)
    host.close()
    network.run(ms - 20_000)
    host = Page(network, host.device)
    network.run(15_000)
    assert (host.tab.panel["claim"], host.tab.refuses("claim", match=name)) == (
        None,
        "refused-not-now",
    )
    network.run(5000)
    host.do("claim", **host.tab.panel["claim"]["call"]["args"])
    assert host.tab.result.startswith("You won Bob ran out of time.")
    guest = Page(network, guest.device)
    network.run(1000)
    assert english(guest.tab.bar["headline"]) == "Your time ran out"
    assert (host.tab.row("Bob"), guest.tab.row("Ann")) == ([1, 0], [0, 1])


def test_the_rivals_time_does_not_run_until_a_relay_has_taken_the_move():
    network, host, guest = seated(relay := Relay(), limit=60)
    guest.close()
    relay.take = lambda *_: ("rate-limited: no", False)
    guess(host, network.rng)
    network.run(600_000)
    assert host.tab.panel["claim"] is None


def test_a_move_that_came_while_storage_was_full_is_fetched_again():
    network, host, guest = seated(Relay())
    guest.device.fill()
    guess(host, network.rng)
    network.run(1000)
    host.close()
    guest.device.free()
    network.run(10_000)
    assert guest.tab.board["last"] == host.tab.board["pending"]


def test_a_guest_who_came_on_the_last_day_is_seated_by_a_host_who_comes_after_it():
    network = Network(Relay(delay=3000))
    link = (host := Page(network, network.device())).invite()
    host.close()
    network.run(7 * DAY)
    (guest := Page(network, network.device())).join(link)
    network.run(1000)
    guest.close()
    network.run(DAY)
    host = Page(network, host.device)
    network.run(20_000)
    assert host.tab.panel["kind"] == "match"


def test_a_refusing_relay_is_left_alone_while_another_works():
    network, host, _ = seated(Relay(), bad := Relay())
    bad.take = lambda *_: ("blocked: no", False)
    host.do("react", reaction="wow")
    for page in network.pages:
        page.do("to_game")
    network.run(60_000)
    before = len(network.sent)
    network.run(600_000)
    assert len(network.sent) == before


def test_a_move_refused_for_a_slow_clock_goes_once_the_clock_is_right():
    network, host, _ = seated(relay := Relay())
    network.run(7_200_000)
    take, host.device.skew = relay.take, -3_600_000
    too_old = ("invalid: created_at too old", False)
    relay.take = lambda event, now: too_old if event["at"] < now / 1000 - 600 else take(event, now)
    guess(host, network.rng)
    network.run(10_000)
    host.device.skew = 0
    host.do("reconnect")
    network.run(2000)
    assert not host.tab.board["pending"]


def test_a_reload_keeps_the_match_from_another_tab():
    network, host, _ = seated(Relay())
    Page(network, host.device)
    host.reload()
    network.run(3000)
    assert "move" in host.tab.screen["may"]
