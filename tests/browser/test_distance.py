"""Duels between two browsers, through real relays on loopback."""

import json
import re
import time
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from support.axe import violations
from support.player import DESKTOP, PHONE, prepare
from support.records import options
from support.relay import addresses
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


def test_a_duel_outlasts_bad_relays_wrong_clocks_and_reloads(visit, new_relay):
    dead, doomed, late = new_relay(), new_relay().start(), new_relay()
    stingy = new_relay(rate_limits={"ip": {"EVENT": "6/minute"}}).start()
    relays = dead, doomed, stingy, late
    host = visit(relays, name="Ann", minutes_fast=4)
    assert not sockets(host)
    doomed.ready(), stingy.ready()
    link = host.invite()
    expect(host["#invite .code svg"]).to_be_visible()
    late.start()

    guest = visit([dead], link, MARKUP, PHONE, minutes_fast=-5)
    expect(guest["#join"]).to_contain_text("Ann invites you to a duel on 10×10")
    expect(guest["#join"]).to_contain_text(f"127.0.0.1:{doomed.port}")
    assert not sockets(guest)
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
    play_on(host, guest)
    assert_same_ending(host, guest)
    assert "Rate limiting" in stingy.log.read_text()
    assert not violations(guest.page)


def test_one_relay_serves_through_its_death_a_flood_and_a_second_guest(visit, new_relay):
    relay = new_relay()
    host = visit([relay], name="Ann")
    host.go("friends")['[data-action="invite"]'].click()
    expect(host["#invite"]).to_contain_text("No relay can be reached", timeout=10_000)
    relay.start()
    guest = visit([relay], host.link, "Bob")
    relay.ready()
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


def test_a_silent_relay_is_given_up_in_ten_seconds_and_a_refusal_is_sent_again(visit, new_relay):
    """The relay is a script here, since a real one cannot be told when to do these."""
    unused, frames, answering = new_relay(), [], []

    def serve(socket):
        def answer(text):
            kind, body, *_ = json.loads(text)
            if kind == "REQ" and answering:
                socket.send(json.dumps(["EOSE", body]))
            elif kind == "EVENT" and body["kind"] >= 30_000:
                frames.append(body)
                socket.send(json.dumps(["OK", body["id"], len(frames) > 2, "rate-limited: wait"]))

        socket.on_message(answer)

    host = visit([unused])
    host.page.route_web_socket(re.compile(re.escape(unused.url)), serve)
    host.reload().go("friends")['[data-action="invite"]'].click()
    expect(host["#invite"]).to_contain_text("No relay can be reached", timeout=10_000)
    answering.append(True)
    host["#invite"].get_by_role("button", name="Retry").click()
    expect(host["#invite"]).to_contain_text("Waiting for your friend")

    host.button("Withdraw the invitation").click()  # its one message is never repeated by Python
    deadline = time.monotonic() + 20
    while len(frames) < 3 and time.monotonic() < deadline:
        host.page.wait_for_timeout(50)
    assert frames == [frames[0]] * 3
    tags = dict(frames[0]["tags"])
    assert int(tags["expiration"]) > frames[0]["created_at"]
    assert "closed" not in frames[0]["content"]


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
