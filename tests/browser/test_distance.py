"""Duels between two browsers, through real relays on loopback."""

import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.far import chances
from support.player import DESKTOP, PHONE, Player, prepare
from support.records import options
from support.relay import Scripted, addresses
from support.rival import Rival, play_on

MARKUP = "<img src=x>Bo"
SHIFT_CLOCK = "{ const now = Date.now; Date.now = () => now() + %d * 60_000; }"

NOTE_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    sockets.push(this);
    this.addEventListener("message", ({ data, isTrusted }) => {
      if (isTrusted && data.startsWith('["EVENT"')) this.event = JSON.parse(data)[2];
    });
  }
  send(text) {
    const [type, subscription] = JSON.parse(text);
    if (type === "REQ") this.subscription = subscription;
    super.send(text);
  }
};"""

# As if the relay had sent them. Each forgery has a true id, so only its signature gives it away.
FLOOD = """async (count) => {
  const socket = sockets.at(-1);
  const { pubkey, kind, tags, content } = socket.event;
  const frames = ["{", "null", '["EVENT"]', '["OK", {}, 1, 2]', "x".repeat(1e6)];
  const embedded = (event) => JSON.stringify(["EVENT", socket.subscription, event]);
  frames.push(embedded(7), embedded({ pubkey }), embedded({ pubkey, kind, tags: 7 }));
  for (let at = 0; at < count; at++) {
    const text = JSON.stringify([0, pubkey, at, kind, tags, content]);
    const hash = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
    const id = [...new Uint8Array(hash)].map((byte) => byte.toString(16).padStart(2, 0)).join("");
    frames.push(embedded({ ...socket.event, created_at: at, id }));
  }
  const start = performance.now();
  for (const data of frames) socket.dispatchEvent(new MessageEvent("message", { data }));
  for (const _ of [1, 2, 3]) await new Promise((done) => setTimeout(done));
  return performance.now() - start;
}"""

SPY_ON_SUMMONS = """() => {
  window.told = [];
  navigator.setAppBadge = async (count) => count && told.push(count);
  window.Notification = class {
    static requestPermission = async () => "granted";
    constructor(_, { body }) { told.push(body); }
  };
}"""


@pytest.fixture
def visit(new_profile, site_url):
    """Open the game, or an invitation, in a new browser profile."""

    def open_page(relays, link="", name="", device=DESKTOP, minutes_fast=0):
        context = new_profile(**device)
        prepare(context, options(pace=0, ownName=name))
        context.add_init_script(NOTE_SOCKETS)
        context.add_init_script(SHIFT_CLOCK % minutes_fast)
        address = f"{site_url}?field=small&relays={addresses(*relays)}#{urlsplit(link).fragment}"
        return Rival(context.new_page()).visit(address)

    return open_page


def sockets(side):
    return side.frame.evaluate("sockets.length")


def assert_same_ending(host, guest):
    for side in (host, guest):
        expect(side.field).to_have_attribute("data-phase", "over")
    assert host.played.record == guest.played.record
    assert host.states() == guest.states()


@pytest.mark.tour
def test_a_duel_outlasts_bad_relays_wrong_clocks_and_reloads(visit, new_relay):
    dead, doomed, late = new_relay(), new_relay().start(), new_relay().start()
    stingy = new_relay(rate_limits={"ip": {"EVENT": "6/minute"}}).start()
    relays = dead, doomed, stingy, late
    host = visit(relays, name="Ann", minutes_fast=4)
    assert not sockets(host)
    doomed.ready(), stingy.ready(), late.ready()
    link = host.invite()
    expect(host["#invite .code svg"]).to_be_visible()
    late.kill()

    guest = visit([dead], link, MARKUP, PHONE, minutes_fast=-5)
    expect(guest["#join"]).to_contain_text("Ann invites you to a duel on 10×10")
    expect(guest["#join"]).to_contain_text(f"127.0.0.1:{doomed.port}")
    expect(guest["#join"]).not_to_contain_text(f"127.0.0.1:{dead.port}")
    assert not sockets(guest)
    late.start()
    guest.join().seated()
    expect(host.seated()["dialog"]).to_be_hidden()
    expect(host["#name-1"]).to_have_text(MARKUP)
    assert not host["img"].count()
    play_on(host, guest, moves=4)
    mover, other = (host, guest) if host.played.state.turn == 0 else (guest, host)
    expect(mover.page).to_have_title(re.compile("Your turn"))
    expect(other.page).not_to_have_title(re.compile("Your turn"))
    assert not violations(guest.page)

    late.ready()
    doomed.kill()
    play_on(host, guest, moves=2)
    host.reload().seated()
    play_on(host, guest, moves=2)
    guest.page.goto("about:blank")
    expect(host["#side-1"]).to_contain_text("away")
    guest.page.go_back()
    guest.ready().seated()
    expect(host["#side-1"]).to_contain_text("connected")
    play_on(host, guest, moves=2)
    assert not violations(guest.page)


@pytest.mark.tour
def test_one_relay_serves_through_its_death_a_flood_and_a_second_guest(visit, new_relay):
    relay = new_relay()
    host = visit([relay], name="Ann")
    host.go("friends")['[data-action="invite"]'].click()
    expect(host["#invite"]).to_contain_text("No relay can be reached", timeout=10_000)
    relay.start().ready()
    host["#invite"].get_by_role("button", name="Retry").click()
    guest = visit([relay], host.link, "Bob")
    second = visit([relay], host.link)
    guest.join().seated()
    second.join()
    expect(second["#notices"]).to_contain_text("used by somebody else")
    second.page.close()

    play_on(host.seated(), guest, moves=1)
    # Checking them all would take a few milliseconds each.
    assert host.frame.evaluate(FLOOD, 3000) < 2000
    play_on(host, guest, moves=1)

    relay.kill()
    for side in (host, guest):
        expect(side["#notices"]).to_contain_text("No relay can be reached", timeout=10_000)
    relay.start().ready()
    guest.frame.evaluate("dispatchEvent(new Event('online'))")
    play_on(host, guest, moves=1)

    guest.button("Wow!").click()
    expect(host["#notices"]).to_contain_text("Bob: 😮 Wow!")
    guest['[data-action="resign"]'].click()
    assert_same_ending(host, guest)
    assert host.played.state.winner == 0
    for side in (host, guest):
        side['[data-action="again"]'].click()
    for side in (host, guest):
        expect(side.field).not_to_have_attribute("data-phase", "over")
    play_on(host, guest, moves=1)


@pytest.mark.tour
def test_three_matches_and_a_classic_game_are_finished_across_a_reload(visit, new_relay):
    relay = new_relay().start()
    host = visit([relay], name="Ann")
    own = Player(host.page).choose(game="classic", field="medium").click(0)
    relay.ready()
    guests = {name: visit([relay], name=name) for name in ("Bob", "Cy", "Di")}
    for guest in guests.values():
        host.invite()
        host['#invite [value="small"]'].click()
        expect(host['#invite .chosen [value="small"]']).to_be_attached()
        link = host.link
        host.button("Close").click()
        guest.go("friends")["#paste input"].fill(f"Duel me! {link}")
        guest.page.keyboard.press("Enter")
        guest.join().seated()
    expect(host["[data-match][data-your-turn]"]).to_have_count(3)
    expect(host['[data-place="friends"] .marked']).to_have_text("3")
    assert not violations(host.page)
    for name, guest in guests.items():
        play_on(host.open_match(name), guest, moves=2)
    host.reload()
    for name, guest in guests.items():
        play_on(host.open_match(name), guest, moves=999 if name == "Bob" else 1)
        if name != "Bob":
            guest['[data-action="resign"]'].click()
        assert_same_ending(host, guest)
    assert sockets(host) == 1
    expect(host.go("play")["#chip"]).to_contain_text("Classic")
    own.idle().click(own.hidden_mines()[0]).from_menu("Past games")
    expect(host["#games button"].filter(has_not_text="Unfinished")).to_have_count(4)
    host.button("Close").click()
    won = 2 + (guests["Bob"].played.state.winner == 0)
    expect(host.go("friends")["[data-match]"].filter(has_text="You won")).to_have_count(won)


def test_a_second_tab_plays_here_and_a_hidden_one_is_told_of_its_turn(visit, new_relay):
    relay = new_relay().start()
    old = visit([relay], name="Ann")
    relay.ready()
    guest = visit([relay], old.invite(), "Bob").join().seated()
    play_on(old.seated(), guest, moves=1)
    host = Rival(old.page.context.new_page()).visit(old.page.url).open_match("Bob")
    host.button("Play here").click()
    expect(old["#notices"]).to_contain_text("open in another tab")
    while host.played.state.turn == 0:
        play_on(host, guest, moves=1)

    host.page.evaluate(SPY_ON_SUMMONS)
    host.go("friends").page.get_by_label("Notify me of my turn").check()
    host.go("play").set_visibility("hidden")
    while (state := guest.played.state).turn == 1:
        closed = state.view().closed_squares()
        guest.idle().cell(min(closed, key=chances(state.view()).__getitem__)).click()
        guest.await_fewer_closed(len(closed))
    expect(host.page).to_have_title(re.compile("Your turn"))
    expect(host["link[rel=icon]"]).to_have_attribute("href", "icon-turn.svg")
    host.page.wait_for_function("() => told.length === 2")
    assert host.page.evaluate("told") == [1, "Your duel with Bob is waiting."]
    expect(host["#app"]).to_have_attribute("data-mode", "play")


def test_an_invitation_waits_for_a_relay_that_works_and_a_limit_is_told(new_profile, site_url):
    relays = [Scripted(withholds=True), Scripted("restricted: pay first")]
    addresses = [f"ws://127.0.0.1:{port}" for port in (7, 9)]

    def open_page(link=""):
        page = prepare(new_profile()).new_page()
        for address, relay in zip(addresses, relays, strict=True):
            page.route_web_socket(re.compile(address), relay.serve)
        return Rival(page).visit(
            f"{site_url}?relays={','.join(addresses)}#{urlsplit(link).fragment}"
        )

    host = open_page()
    host.go("friends")['[data-action="invite"]'].click()
    expect(host["#invite"]).to_contain_text(re.compile("does not give them back.*refuses these"))
    expect(host["[data-invitation]"]).to_have_count(0)
    relays[1].refusal, relays[1].a_minute = "", 3
    host["#invite"].get_by_role("button", name="Retry").click()
    guest = open_page(host.link).join().seated()
    for _ in range(3):
        host.seated().button("Wow!").click()
    expect(host["#notices"]).to_contain_text("The relay is slow")
    relays[1].a_minute = None
    play_on(host, guest, moves=1)
    assert {event["kind"] for event in relays[1].events} == {36463}
    expect(host["#side-1"]).not_to_contain_text("away")


def test_an_embed_invites_only_when_it_is_given_relays(new_profile, site_url, new_relay):
    page = prepare(new_profile()).new_page()
    markup = '<script src="embed.js"></script><mine-duel></mine-duel>'
    page.route("**/host.html", lambda route: route.fulfill(body=markup, content_type="text/html"))
    page.goto(f"{site_url}host.html")
    game = page.frame_locator("mine-duel iframe")
    expect(game.locator("html[data-ready]")).to_be_attached()
    expect(game.locator('[data-action="invite"]')).to_have_count(0)
    page.locator("mine-duel").evaluate(
        "(element, url) => element.setAttribute('relays', url)", new_relay().url
    )
    expect(game.locator('[data-action="invite"]')).to_be_visible()
